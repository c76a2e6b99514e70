#include "gui/documents/disk_watch.hpp"

#include <QFileInfo>

namespace colisa {

DiskWatch::DiskWatch() {
    // Wait for the changes to stop, so that the other program has finished writing.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(250);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive()) {
            m_quiet.start();
        }
    });
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatch::checkFile);
}

DiskWatch::Stamp DiskWatch::stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? Stamp{file.lastModified(), file.size()} : Stamp{};
}

void DiskWatch::watch(const QString& path, const Stamp& known) {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    m_path = path;
    m_known = known;
    m_quiet.start();
}

void DiskWatch::checkFile() {
    if (m_path.isEmpty()) {
        return;
    }
    // Qt stops watching a file that is replaced by renaming, so its folder is watched too.
    for (const QString& path : {m_path, QFileInfo(m_path).absolutePath()}) {
        if (QFileInfo::exists(path) &&
            !(m_watcher.files() + m_watcher.directories()).contains(path)) {
            m_watcher.addPath(path);
        }
    }
    if (const Stamp now = stampOf(m_path); now != m_known) {
        m_known = now;
        if (now.size < 0) {
            Q_EMIT removed();
        } else {
            Q_EMIT changed();
        }
    }
}

} // namespace colisa
