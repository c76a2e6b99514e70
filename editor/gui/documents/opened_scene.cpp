#include "gui/documents/opened_scene.hpp"

#include "formats/under_recording.hpp"

namespace colisa {

OpenedScene OpenedScene::read(const QString& path, Progress& progress, const ImportOptions& options,
                              const std::optional<Scene>& level) {
    const FileStamp stamp = stampOf(path);
    LoadedScene loaded = loadScene(path, progress, options);
    OpenedScene opened = from(
        level ? withLevel(std::move(loaded), {*level, {}}, progress) : std::move(loaded), progress);
    opened.stamp = stamp;
    opened.options = options;
    return opened;
}

OpenedScene OpenedScene::from(LoadedScene loaded, Progress& progress) {
    const auto images = std::make_shared<ArtImages>();
    progress.begin(Message::tr("Reading the art"));
    std::ranges::copy(images->load(loaded.scene.info.art, progress),
                      std::back_inserter(loaded.notes));
    progress.begin(Message::tr("Indexing the shapes"));
    return {.live = LiveScene(std::move(loaded.scene)),
            .notes = loaded.notes,
            .layers = loaded.layers,
            .columns = loaded.columns,
            .otherFiles = loaded.otherFiles,
            .images = images};
}

} // namespace colisa
