#pragma once

#include "gui/job.hpp"
#include "host/catalogue.hpp"

namespace colisa {

/// The window's catalogue of detectors, found in the background.
class Detectors : public QObject {
    Q_OBJECT

public:
    Detectors();

    /// Empty until the first search ends.
    const Catalogue& catalogue() const { return m_catalogue; }
    void search();

Q_SIGNALS:
    void changed();
    void failed(const QString& cause);

private:
    Catalogue m_catalogue;
    Job m_searching;
};

} // namespace colisa
