#include "runner/host/catalogue.hpp"

#include "files/files.hpp"
#include "runner/host/locations.hpp"
#include "runner/protocol/runtimes.hpp"

#include <QDir>
#include <QRegularExpression>

namespace colisa {
namespace {

/// Whether this detector of ours yields its name to a user's of the same name. All do but the
/// earliest, since a user may have chosen a name before colisa did.
bool givesWay(const DetectorInfo& detector) {
    static const QStringList first{"aabb",        "sphere",         "obb-sat", "capsule",
                                   "exact",       "quadtree",       "bsp",     "reference",
                                   "boost-rtree", "example-circles"};
    return isShipped(QString::fromStdString(detector.path)) &&
           !first.contains(QString::fromStdString(detector.name));
}

std::vector<DetectorInfo> detectorsIn(const QString& path, Worker& worker) {
    std::vector<DetectorInfo> detectors = worker.describe(path.toStdString());
    for (DetectorInfo& detector : detectors) {
        detector.isBuiltIn = QFileInfo(path).dir() == QDir(builtInFolder());
    }
    return detectors;
}

void addDetector(DetectorInfo detector, Catalogue& catalogue) {
    const DetectorInfo* holder = catalogue.find(detector.name);
    if (!holder) {
        catalogue.detectors.push_back(std::move(detector));
        return;
    }
    if (givesWay(*holder) && !isShipped(QString::fromStdString(detector.path))) {
        std::swap(
            detector,
            catalogue.detectors[static_cast<std::size_t>(holder - catalogue.detectors.data())]);
        catalogue.problems.push_back(
            {detector.path, Message::tr("its %1 gives way to yours, %2; rename yours to have both")
                                .arg(inQuotes(detector.name), holder->path)});
        return;
    }
    catalogue.problems.push_back(
        {detector.path,
         Message::tr("the name %1 is already taken by %2; rename this one, or give its path")
             .arg(inQuotes(detector.name), holder->path)});
}

/// The canonical paths of the plugins in those folders. A place may also be one plugin's file.
QStringList pluginFilesIn(const QStringList& places) {
    QStringList paths;
    for (const QString& place : places) {
        if (isFile(place)) {
            paths.append(canonicalPath(place));
        }
        for (const QString& file : filesIn(place)) {
            // A leading underscore marks a module that scripts import.
            const std::string name = QFileInfo(file).fileName().toStdString();
            if (isPluginFile(name) && !(runtimeFor(name) && name.starts_with('_'))) {
                paths.append(canonicalPath(file));
            }
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

const DetectorInfo* Catalogue::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        detectors, [&](const DetectorInfo& detector) { return detector.name == name; });
    return found == detectors.end() ? nullptr : &*found;
}

void Catalogue::assume(const std::string& name, const std::string& conventions) {
    const auto found = std::ranges::find_if(
        detectors, [&](const DetectorInfo& detector) { return detector.name == name; });
    if (found != detectors.end()) {
        applyConventions(conventions, found->conventions);
        assumed[name] = conventions;
    }
}

bool isPluginFile(std::string_view name) {
    return name.ends_with(platform::librarySuffix()) || runtimeFor(name);
}

bool isStrayScript(const QString& path) {
    const Runtime* runtime = runtimeFor(path.toStdString());
    const auto file = runtime ? openToRead(path) : nullptr;
    return file && !QString::fromUtf8(file->readAll())
                        .contains(QRegularExpression(QString::fromStdString(runtime->pluginPattern),
                                                     QRegularExpression::MultilineOption));
}

std::vector<DetectorInfo> describePlugin(const QString& path, Progress& progress,
                                         Placement placement) {
    const SharedScene noShapes;
    Worker worker(noShapes, 0, progress, placement);
    return detectorsIn(path, worker);
}

Catalogue discoverPlugins(const QStringList& places, Progress& progress,
                          const std::vector<std::string>& wanted) {
    progress.begin(Message::tr("Looking for detectors"));
    Catalogue catalogue;
    const SharedScene noShapes;
    for (const QString& path : pluginFilesIn(places)) {
        const auto isSettled = [&](const std::string& name) {
            const DetectorInfo* found = catalogue.find(name);
            return found && (isShipped(path) || !givesWay(*found));
        };
        if (!wanted.empty() && std::ranges::all_of(wanted, isSettled)) {
            continue;
        }
        const bool isNamed = std::ranges::any_of(
            places, [&](const QString& place) { return isSameFile(place, path); });
        if (!isNamed && isStrayScript(path)) {
            catalogue.problems.push_back(
                {path.toStdString(), Message::tr("it defines none of a plugin's functions, such as "
                                                 "collide, pairs or ray, so it was not run")});
            continue;
        }
        // A worker each, so that one library's damage is never blamed on the next.
        Worker worker(noShapes, 0, progress);
        try {
            for (DetectorInfo& detector : detectorsIn(path, worker)) {
                addDetector(std::move(detector), catalogue);
            }
        } catch (const WorkerFault& fault) {
            catalogue.problems.push_back({path.toStdString(), fault.message()});
        }
        catalogue.printed[path.toStdString()] = worker.output();
    }
    return catalogue;
}

} // namespace colisa
