#include "gui/documents/disk_watch.hpp"

namespace colisa {

DiskWatch::DiskWatch() {
    connect(&m_timer, &QTimer::timeout, this, &DiskWatch::look);
}

void DiskWatch::watch(const FileStamps& known) {
    m_known = m_lastSeen = known;
    if (known.empty()) {
        m_timer.stop();
    } else {
        m_timer.start(300);
    }
}

void DiskWatch::look() {
    FileStamps now = m_known;
    for (auto& [path, stamp] : now) {
        stamp = stampOf(path);
    }
    // Wait for the changes to stop, so that the other program has finished writing.
    const bool isQuiet = std::exchange(m_lastSeen, now) == now;
    if (isQuiet && now != m_known) {
        const QString path = std::ranges::mismatch(now, m_known).in1->first;
        m_known = std::move(now);
        Q_EMIT changed(path);
    }
}

} // namespace colisa
