#include "host/catalogue.hpp"

#include "host/locations.hpp"
#include "host/worker.hpp"

#include <QDir>

namespace colisa {
namespace {

QStringList librariesIn(const QStringList& folders) {
    QStringList paths;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(
                 {QString("*") + platform::librarySuffix()}, QDir::Files, QDir::Name)) {
            paths.append(file.canonicalFilePath());
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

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

std::vector<DetectorInfo> describePlugin(const QString& path, Progress& progress) {
    // A worker each, so that one library's damage is never blamed on the next.
    const SharedScene noShapes;
    return Worker(noShapes, 0, progress).describe(path.toStdString());
}

Catalogue discoverPlugins(const QStringList& folders, Progress& progress) {
    progress.begin(Message::tr("Looking for detectors"));
    Catalogue catalogue;
    for (const QString& path : librariesIn(folders)) {
        try {
            for (DetectorInfo& detector : describePlugin(path, progress)) {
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
    }
    return catalogue;
}

bool isBuiltIn(const DetectorInfo& detector) {
    return QFileInfo(QString::fromStdString(detector.path)).dir() == QDir(builtInFolder());
}

} // namespace colisa
