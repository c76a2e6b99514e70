#pragma once

#include "runner/host/worker.hpp"

#include <QStringList>

#include <map>

namespace colisa {

struct PluginProblem {
    std::string path;
    Message cause;
};

/// The detectors that can be named in a chain.
struct Catalogue {
    std::vector<DetectorInfo> detectors;
    std::vector<PluginProblem> problems;
    std::map<std::string, std::string> printed{}; ///< While loading, by path.
    Placement placement = Placement::Separate;    ///< Of the chains that are made from it.
    std::uint32_t threads = 1;                    ///< Likewise.
    std::map<std::string, std::string> assumed{}; ///< What `assume` was given, by detector.

    /// Treats the detector of that name, if there is one, as having declared those conventions.
    /// Throws Error for bad text.
    void assume(const std::string& name, const std::string& conventions);

    const DetectorInfo* find(std::string_view name) const;
    std::vector<std::string> names() const { return mapped(detectors, &DetectorInfo::name); }
};

/// Whether the name ends as a library's or a script's does.
bool isPluginFile(std::string_view name);

/// Whether it is a script whose text shows that it is no plugin.
bool isStrayScript(const QString& path);

/// Every plugin in those folders or files, each loaded in a worker. Where two detectors have one
/// name, the first found keeps it, unless that is one of colisa's newer ones. The search ends early
/// once all of `wanted`, if there are any, have been found.
Catalogue discoverPlugins(const QStringList& places, Progress& progress,
                          const std::vector<std::string>& wanted = {});

/// The detectors of one plugin. Throws WorkerFault if it does not load.
std::vector<DetectorInfo> describePlugin(const QString& path, Progress& progress,
                                         Placement placement = Placement::Separate);

} // namespace colisa
