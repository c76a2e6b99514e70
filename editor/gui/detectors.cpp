#include "gui/detectors.hpp"

#include "runner/host/locations.hpp"
#include "runner/protocol/runtimes.hpp"

#include <QDateTime>
#include <QDir>

namespace colisa {
namespace {

/// Polling sees what a file watcher loses: folders that do not exist yet, and replaced files.
constexpr int pollMs = 250;

/// A library that is still incomplete after this long with no change is taken to be broken.
constexpr int patienceMs = 10'000;

} // namespace

Detectors::Detectors(QStringList added) : m_added(std::move(added)) {
    connect(&m_searching, &Job::failed, this, &Detectors::failed);
    connect(&m_polling, &QTimer::timeout, this, &Detectors::poll);
    m_polling.start(pollMs);
    search();
}

void Detectors::search() {
    m_searched = m_seen = stampsNow();
    m_searching.start([places = pluginFolders() + m_added](
                          Progress& progress) { return discoverPlugins(places, progress); },
                      [this](Catalogue found) {
                          m_found = std::move(found);
                          publish(m_assumed);
                      });
}

void Detectors::publish(std::map<std::string, std::string> assumed) {
    Catalogue catalogue = m_found;
    for (const auto& [name, conventions] : assumed) {
        catalogue.assume(name, conventions);
    }
    m_catalogue = std::move(catalogue);
    m_assumed = std::move(assumed);
    ++m_generation;
    Q_EMIT changed();
}

void Detectors::assume(const std::string& name, const std::string& conventions) {
    if (conventions != assumedFor(name) && m_found.find(name)) {
        std::map<std::string, std::string> assumed = m_assumed;
        assumed[name] = conventions;
        publish(std::move(assumed));
    }
}

std::string Detectors::assumedFor(const std::string& name) const {
    return m_assumed.contains(name) ? m_assumed.at(name) : "";
}

void Detectors::setAdded(const QStringList& added) {
    if (m_added != added) {
        m_added = added;
        search();
    }
}

void Detectors::watchAlso(const QString& path) {
    const Stamps before = stampsNow();
    m_watched.append(QFileInfo(path).absoluteFilePath());
    m_watched.removeDuplicates();
    if (before == m_searched) {
        m_searched = m_seen = stampsNow();
    }
}

void Detectors::noteOutput(const Row& row) const {
    if (!row.output.empty()) {
        Q_EMIT printed(QString::fromStdString(row.name), QString::fromStdString(row.output));
    }
}

Detectors::Stamps Detectors::stampsNow() const {
    QFileInfoList files;
    for (const QString& place : pluginFolders() + m_added + m_watched) {
        files << QFileInfo(place) << QDir(place).entryInfoList(QDir::Files);
        if (const Runtime* runtime = runtimeFor(place.toStdString())) { // it may import neighbours
            for (const std::string& suffix : runtime->suffixes) {
                files << QFileInfo(place).dir().entryInfoList(
                    {QString::fromStdString('*' + suffix)}, QDir::Files);
            }
        }
    }
    Stamps stamps;
    for (const QFileInfo& file : files) {
        if (file.isFile() &&
            (isPluginFile(file.fileName().toStdString()) || m_watched.contains(file.filePath()))) {
            stamps[file.filePath()] = {file.size(), file.lastModified().toMSecsSinceEpoch(),
                                       file.metadataChangeTime().toMSecsSinceEpoch()};
        }
    }
    return stamps;
}

void Detectors::poll() {
    if (Stamps now = stampsNow(); now != m_seen) {
        m_seen = std::move(now);
        m_sinceChange.start();
        return;
    }
    const auto isBeingWritten = [this](const Stamps::value_type& entry) {
        const std::string path = entry.first.toStdString();
        const auto old = m_searched.find(entry.first);
        return (old == m_searched.end() || old->second != entry.second) && !runtimeFor(path) &&
               platform::isUnfinishedLibrary(path);
    };
    if (m_seen != m_searched &&
        (m_sinceChange.hasExpired(patienceMs) || std::ranges::none_of(m_seen, isBeingWritten))) {
        search();
    }
}

} // namespace colisa
