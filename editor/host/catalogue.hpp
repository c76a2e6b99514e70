#pragma once

#include "protocol/messages.hpp"
#include "support/progress.hpp"

#include <QStringList>

namespace colisa {

struct PluginProblem {
    std::string path;
    Message cause;
};

/// The detectors that can be named in a chain. Libraries are only ever loaded in a worker.
struct Catalogue {
    std::vector<DetectorInfo> detectors;
    std::vector<PluginProblem> problems;

    const DetectorInfo* find(std::string_view name) const;
    std::vector<std::string> names() const;
};

/// Every plugin in the folders. Where two detectors have one name, the first found keeps it.
Catalogue discoverPlugins(const QStringList& folders, Progress& progress);

/// The detectors of one library. Throws WorkerFault if it does not load.
std::vector<DetectorInfo> describePlugin(const QString& path, Progress& progress);

bool isBuiltIn(const DetectorInfo& detector);

} // namespace colisa
