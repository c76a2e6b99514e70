#include "formats/formats.hpp"

#include "formats/colisa_format.hpp"
#include "formats/import_checks.hpp"
#include "formats/table/table_format.hpp"
#include "formats/text_encoding.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "formats/wkt_format.hpp"

#include <QFileInfo>

#include <set>

namespace colisa {
namespace {

std::optional<Format> formatNamedBy(const QString& path) {
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    for (const Format& format : allFormats()) {
        if (std::ranges::count(format.extensions, extension) > 0) {
            return format;
        }
    }
    return std::nullopt;
}

Format formatOf(std::string_view text, const QString& path) {
    const std::vector<Format> formats = allFormats();
    if (!path.endsWith(".colisa", Qt::CaseInsensitive)) {
        for (const Format& format : formats) {
            if (format.recognises && format.recognises(text)) {
                return format;
            }
        }
    }
    return formatNamedBy(path).value_or(formats.front());
}

/// For every format but Tiled's, whose reader does this itself because it also knows groups.
void applyLayerOptions(const Input& input, Scene& scene) {
    if (!input.options.solidLayers.empty()) {
        throw Error(Message::tr("%1 is no Tiled map, so it has no tile layer to make solid")
                        .arg(input.path.toStdString()));
    }
    const std::vector<std::string>& wanted = input.options.staticLayers;
    if (wanted.empty()) {
        return;
    }
    std::set<std::string> layers;
    scene.forEach([&](Slot slot, const Shape& shape) {
        layers.insert(shape.layer);
        if (std::ranges::count(wanted, shape.layer) > 0) {
            Shape taken = scene.exchange(slot, Shape::none());
            taken.isStatic = true;
            scene.exchange(slot, std::move(taken));
        }
    });
    checkLayerNames(input.path, wanted, layers);
}

} // namespace

std::vector<Format> allFormats() {
    return {{Message::tr("colisa scene"), {"colisa"}, readColisa, writeColisa, isColisa, true},
            {Message::tr("Tiled map"), {"tmx"}, tiled::readTiled, tiled::writeTmx, tiled::isTiled},
            {Message::tr("Tiled map, as JSON"), {"tmj", "json"}, tiled::readTiled, nullptr},
            {Message::tr("Table, with commas"), {"csv"}, table::readTable, table::writeCsv},
            {Message::tr("Table, with tabs"), {"tsv", "txt"}, table::readTable, table::writeTsv},
            {Message::tr("Well-known text"), {"wkt"}, readWkt, writeWkt, isWkt}};
}

LoadedScene readScene(const Input& input) {
    QByteArray text = unicodeToUtf8(input.bytes, input.path);
    const Format format = formatOf(viewOf(text), input.path);
    if (!format.mustBeUnicode) {
        text = legacyToUtf8(text, input.path);
    }
    LoadedScene loaded = format.read({text, input.path, input.options, input.progress});
    if (loaded.source != LoadedScene::Tiled) {
        applyLayerOptions(input, loaded.scene);
    }
    if (loaded.source != LoadedScene::Colisa) {
        loaded.scene.info.name = QFileInfo(shownName(input.path)).completeBaseName().toStdString();
    }
    return loaded;
}

LoadedScene loadScene(const QString& path, Progress& progress, const ImportOptions& options) {
    progress.begin(Message::tr("Reading %1").arg(QFileInfo(path).fileName().toStdString()));
    return readScene({readFile(path), path, options, progress});
}

std::vector<Message> saveScene(const Scene& scene, const QString& path, Progress& progress) {
    const std::optional<Format> format = formatNamedBy(path);
    if (!format || !format->write) {
        std::vector<std::string> known;
        for (const Format& each : allFormats()) {
            for (const std::string& extension : each.extensions) {
                if (each.write) {
                    known.push_back("." + extension);
                }
            }
        }
        throw Error(
            Message::tr("Cannot write %1: its extension names no format that colisa writes. "
                        "Choose from: %2")
                .arg(path.toStdString(), listOf(known)));
    }
    progress.begin(Message::tr("Writing %1").arg(QFileInfo(path).fileName().toStdString()));
    std::vector<Message> notes;
    writeFile(path, [&](const Output& output) { notes = format->write(scene, output, progress); });
    return notes;
}

} // namespace colisa
