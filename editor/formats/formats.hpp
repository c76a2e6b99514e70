// Scenes to and from files, by extension.
#pragma once

#include "formats/files.hpp"
#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

struct LoadedScene {
    Scene scene;
    std::vector<Message> notes; ///< Anything that the user should know about how it was read.
};

/// Both throw Error, with the file, the place in it and the cause. A save is all or nothing.
LoadedScene loadScene(const QString& path, Progress& progress);
void saveScene(const Scene& scene, const QString& path, Progress& progress);

struct Format {
    Message name;
    std::vector<std::string> extensions; ///< In lower case, without the dot.
    LoadedScene (*read)(const QByteArray& bytes, const QString& path, Progress& progress);
    void (*write)(const Scene& scene, const Output& output, Progress& progress);
};

/// Our own comes first.
std::vector<Format> allFormats();

} // namespace colisa
