// Putting a scene's edits into the file that it was imported from.
#pragma once

#include "formats/formats.hpp"

namespace colisa {

struct Patch {
    std::vector<Message> changes{}; ///< A sentence for each edit that it writes.
    /// There is a sentence here for each edit that cannot be written. If there is any, nothing may
    /// be written.
    std::vector<Message> problems{};
    /// These are tiles in which some of the refused edits could be made instead, one for each
    /// tileset.
    std::vector<SourceTile> tiles{};
    std::vector<Message> notes{}; ///< What may surprise, but does not stop the write.
    QByteArray before{}, after{};
    /// The scene should take this as its source once the patch has been written.
    Source source{};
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
