// Works out a map's or a tileset's text with a scene's edits in it.
#include "formats/text_encoding.hpp"
#include "formats/tiled/deleted_objects.hpp"
#include "formats/tiled/map_reader.hpp"
#include "formats/tiled/patch_checks.hpp"
#include "formats/tiled/tiled_format.hpp"

namespace colisa::tiled {
namespace {

/// Returns the options with which to read the file for comparing. A scene that records its origins
/// needs all the file's objects, so the given options are dropped. A scene with no origins comes
/// from an older release, which made no boxes for marked cells, so those are off unless
/// --auto-solid is given.
ImportOptions optionsForComparing(const Scene& scene, const ImportOptions& given) {
    ImportOptions options = scene.source.file.empty() ? given : ImportOptions();
    if (!options.has("--auto-solid")) {
        options.add("--no-auto-solid");
    }
    return options;
}

/// One version of the file's text, and what is in it.
struct FileVersion {
    FileVersion(QByteArray bytes, const Input& like)
        : text(std::move(bytes)), root(parseDocument(text, like.path)),
          reading(readDocument(root, {text, like.path, like.options, like.progress})) {}

    QByteArray text;
    Element root;
    Reading reading;
};

} // namespace

Patch patchTiled(const Scene& scene, const Input& input) {
    const ImportOptions options = optionsForComparing(scene, input.options);
    const Input plain{input.bytes, input.path, options, input.progress};
    auto theirs = std::make_unique<FileVersion>(input.bytes, plain);
    checkResemblance(scene, theirs->reading, input.path);
    Source base = scene.source.file.empty() ? theirs->reading.loaded.scene.source : scene.source;

    std::optional<ObjectEditor> editor(std::in_place, viewOf(theirs->text), theirs->root,
                                       theirs->reading);
    const auto keys = putBackObjects(scene, *base.origins, theirs->reading, *editor);
    std::set<std::string> putBack;
    for (const auto& [index, key] : keys) {
        if (!theirs->reading.objects.contains(key)) {
            putBack.insert(key);
        }
    }
    if (!keys.empty()) {
        theirs =
            std::make_unique<FileVersion>(QByteArray::fromStdString(editor->finish().text), plain);
        base.origins = withObjectsBack(*base.origins, keys, theirs->reading);
        editor.emplace(viewOf(theirs->text), theirs->root, theirs->reading);
    }

    Plan plan = Planner(scene, base, *editor, theirs->reading, putBack).makePlan(input.progress);
    const FileVersion after(QByteArray::fromStdString(plan.written.text), plain);
    Origins origins{verifyPlan(plan, after.reading), base.origins->cells, base.origins->layout,
                    after.reading.loaded.scene.source.origins->backdrop};
    noteLostReferences(scene, theirs->reading, after.reading, plan.patch);
    plan.patch.after = after.text;
    plan.patch.source = {absolutePath(input.path).toStdString(), base.tilesets, std::move(origins)};
    return std::move(plan.patch);
}

} // namespace colisa::tiled
