#include "gui/detectors.hpp"

#include "host/locations.hpp"

namespace colisa {

Detectors::Detectors() {
    connect(&m_searching, &Job::failed, this, &Detectors::failed);
    search();
}

void Detectors::search() {
    m_searching.start([](Progress& progress) { return discoverPlugins(pluginFolders(), progress); },
                      [this](Catalogue found) {
                          m_catalogue = std::move(found);
                          Q_EMIT changed();
                      });
}

} // namespace colisa
