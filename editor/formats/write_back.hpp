// Putting a scene's edits into the file that it was imported from.
#pragma once

#include "formats/formats.hpp"

namespace colisa {

struct Patch {
    std::vector<Message> changes{};  ///< A sentence for each edit that it writes.
    std::vector<Message> problems{}; ///< And for each that it cannot. Then nothing may be written.
    QStringList tilesets{};          ///< The files in which some of those could be made instead.
    std::vector<Message> notes{};    ///< What may surprise, but does not stop the write.
    QByteArray before{}, after{};
    Source source{}; ///< What the scene's should be, once this has been written.
};

/// Works out the patch, and writes nothing. `options` are for a scene that does not record where
/// its shapes came from, and are those that it was imported with. Throws Error if the target cannot
/// be read, or is not what the scene came from.
Patch planWriteBack(const Scene& scene, const QString& target, Progress& progress,
                    const ImportOptions& options = {});

/// All or nothing. Throws Error if the patch has problems, or the file has changed since it was
/// made.
void applyPatch(const Patch& patch, const QString& target);

} // namespace colisa
