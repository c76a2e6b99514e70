#include "gui/preferences.hpp"

#include <QSettings>

namespace colisa {
namespace {

template <class Visit>
void forEachSetting(Preferences::Values& values, Visit&& visit) {
    visit("view/dark", values.dark);
    visit("view/grid", values.showGrid);
    visit("view/art", values.showArt);
    visit("view/dimArt", values.dimArt);
    visit("view/collisions", values.showCollisions);
    visit("view/contacts", values.showContacts);
    visit("snap/grid", values.snapToGrid);
    visit("snap/shapes", values.snapToShapes);
    visit("snap/gridSize", values.gridSize);
    visit("motion/frameRate", values.frameRate);
    visit("files/recent", values.recentFiles);
    visit("files/plugins", values.pluginFiles);
}

} // namespace

Preferences::Preferences() {
    const QSettings settings;
    forEachSetting(m_values, [&]<class Value>(const char* key, Value& value) {
        value = settings.value(key, value).template value<Value>();
    });
    m_values.gridSize = isGridSize(m_values.gridSize) ? m_values.gridSize : 1;
    m_values.frameRate = std::clamp(m_values.frameRate, 1, highestFrameRate);
}

void Preferences::addRecentFile(const QString& path) {
    QStringList files = QStringList{path} + m_values.recentFiles;
    files.removeDuplicates();
    set(&Values::recentFiles, files.mid(0, 10));
}

void Preferences::store() {
    QSettings settings;
    forEachSetting(m_values,
                   [&](const char* key, const auto& value) { settings.setValue(key, value); });
    Q_EMIT changed();
}

} // namespace colisa
