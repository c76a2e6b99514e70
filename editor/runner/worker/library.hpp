// Loading a plugin, and checking what it says about itself. Faults throw Error.
#pragma once

#include "runner/protocol/messages.hpp"

namespace colisa {

std::vector<DetectorInfo> describeLibrary(const std::string& path);

/// The table of the detector that `info` describes.
const colisa_detector& findDetector(const DetectorInfo& info);

template <class Table>
const Table* extensionOf(const colisa_detector& detector, const char* name) {
    return detector.extension ? static_cast<const Table*>(detector.extension(&detector, name))
                              : nullptr;
}

} // namespace colisa
