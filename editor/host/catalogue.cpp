#include "host/catalogue.hpp"

#include "host/locations.hpp"
#include "protocol/python.hpp"

#include <QDir>

namespace colisa {

const DetectorInfo* Catalogue::find(std::string_view name) const {
    const auto found =
        std::find_if(detectors.begin(), detectors.end(),
                     [&](const DetectorInfo& detector) { return detector.name == name; });
    return found == detectors.end() ? nullptr : &*found;
}

std::vector<std::string> Catalogue::names() const {
    std::vector<std::string> all;
    all.reserve(detectors.size());
    for (const DetectorInfo& detector : detectors) {
        all.push_back(detector.name);
    }
    return all;
}

bool isPluginFile(std::string_view name) {
    return name.ends_with(platform::librarySuffix()) || isPythonFile(name);
}

QStringList pluginFilesIn(const QStringList& places) {
    QStringList paths;
    for (const QString& place : places) {
        if (QFileInfo(place).isFile()) {
            paths.append(QFileInfo(place).canonicalFilePath());
        }
        for (const QFileInfo& file : QDir(place).entryInfoList(QDir::Files, QDir::Name)) {
            // A leading underscore marks a module that Python plugins import.
            const std::string name = file.fileName().toStdString();
            if (isPluginFile(name) && !(isPythonFile(name) && name.starts_with('_'))) {
                paths.append(file.canonicalFilePath());
            }
        }
    }
    paths.removeDuplicates();
    return paths;
}

std::vector<DetectorInfo> describePlugin(const QString& path, Progress& progress,
                                         Placement placement) {
    const SharedScene noShapes;
    return Worker(noShapes, 0, progress, placement).describe(path.toStdString());
}

Catalogue discoverPlugins(const QStringList& places, Progress& progress,
                          const std::vector<std::string>& wanted) {
    progress.begin(Message::tr("Looking for detectors"));
    Catalogue catalogue;
    const SharedScene noShapes;
    for (const QString& path : pluginFilesIn(places)) {
        if (!wanted.empty() &&
            std::all_of(wanted.begin(), wanted.end(),
                        [&](const std::string& name) { return catalogue.find(name); })) {
            break;
        }
        // A worker each, so that one library's damage is never blamed on the next.
        Worker worker(noShapes, 0, progress);
        try {
            for (DetectorInfo& detector : worker.describe(path.toStdString())) {
                if (const DetectorInfo* holder = catalogue.find(detector.name)) {
                    catalogue.problems.push_back(
                        {detector.path, Message::tr("the name %1 is already taken by %2; rename "
                                                    "this one, or give its path")
                                            .arg(inQuotes(detector.name), holder->path)});
                } else {
                    catalogue.detectors.push_back(std::move(detector));
                }
            }
        } catch (const WorkerFault& fault) {
            catalogue.problems.push_back({path.toStdString(), fault.message()});
        }
        catalogue.printed[path.toStdString()] = worker.output();
    }
    return catalogue;
}

bool isBuiltIn(const DetectorInfo& detector) {
    return QFileInfo(QString::fromStdString(detector.path)).dir() == QDir(builtInFolder());
}

} // namespace colisa
