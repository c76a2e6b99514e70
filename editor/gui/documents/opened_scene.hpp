#pragma once

#include "formats/formats.hpp"
#include "paint/art_images.hpp"
#include "scene/live_scene.hpp"

namespace colisa {

/// A scene, read and indexed off the window's thread.
struct OpenedScene {
    LiveScene live;
    std::vector<Message> notes{};
    FileStamp stamp{};
    std::vector<SourceLayer> layers{};
    std::vector<SourceColumn> columns{};
    FileStamps otherFiles{};
    ImportOptions options{};
    std::shared_ptr<ArtImages> images = std::make_shared<ArtImages>();

    /// Those that ImportDialog starts with.
    static ImportOptions suggestedOptions() { return {{"--suggest"}}; }

    /// Any `level` goes under the recording that the file holds.
    static OpenedScene read(const QString& path, Progress& progress,
                            const ImportOptions& options = {},
                            const std::optional<Scene>& level = {});

    /// Reads the scene's art, and indexes it.
    static OpenedScene from(LoadedScene loaded, Progress& progress);
};

} // namespace colisa
