#include "formats/write_back.hpp"

#include "formats/level/level.hpp"
#include "formats/text_encoding.hpp"
#include "formats/tiled/tiled_format.hpp"

namespace colisa {

Patch planWriteBack(const Scene& scene, const QString& target, Progress& progress,
                    const ImportOptions& options) {
    progress.begin(Message::tr("Comparing with %1").arg(shownName(target).toStdString()));
    const QByteArray bytes = readFile(target);
    const QByteArray text = anyToUtf8(bytes, target);
    const std::optional<Format> format = formatOf(viewOf(text), target);
    if (!format || !format->patch) {
        throw Error(Message::tr("Cannot write back to %1: only a Tiled map or tileset can take a "
                                "scene's edits. Open a world's maps one by one")
                        .arg(target.toStdString()));
    }
    Patch patch = format->patch(scene, {text, target, options, progress});
    patch.before = bytes;
    patch.after = patch.changes.empty() ? bytes : encodedLike(bytes, patch.after, target);
    return patch;
}

void applyPatch(const Patch& patch, const QString& target) {
    if (!patch.problems.empty()) {
        throw Error(
            Message::tr("Nothing was written to %1, because it cannot take some of the edits")
                .arg(target.toStdString()));
    }
    if (patch.after == patch.before) {
        return;
    }
    writeFile(target, [&](const Output& output) {
        output(viewOf(patch.after));
        if (readFile(target) != patch.before) { // as late as can be
            throw Error(
                Message::tr("%1 has just changed on disk, so nothing was written. Try again")
                    .arg(target.toStdString()));
        }
    });
}

std::optional<Aabb> areaOnSheet(const SourceTile& tile, Progress& progress) {
    const QString path = QString::fromStdString(tile.tileset);
    return tiled::areaOfTile(tile.id, {Level::textOf(path), path, ImportOptions(), progress});
}

} // namespace colisa
