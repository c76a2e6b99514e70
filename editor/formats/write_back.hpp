// Putting a scene's edits into the file that it was imported from.
#pragma once

#include "formats/formats.hpp"

namespace colisa {

struct Patch {
    std::vector<Message> changes{};  ///< A sentence for each edit that it writes.
    std::vector<Message> problems{}; ///< And for each that it cannot. Then nothing may be written.
    std::vector<SourceTile> tiles{}; ///< Where some of those could be made: one in each tileset.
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

/// Where a tile is on the sheet that its tileset opens as. None if the tileset no longer has it.
std::optional<Aabb> areaOnSheet(const SourceTile& tile, Progress& progress);

} // namespace colisa
