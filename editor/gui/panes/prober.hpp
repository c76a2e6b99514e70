#pragma once

#include "gui/canvas/overlay.hpp"
#include "gui/panes/inspector.hpp"

namespace colisa {

/// Puts the document's probes to each pane's chain and to the referee, in the background: those
/// that the scene keeps, those just dragged out, and the two selected shapes. With no panes, it
/// asks the default chain.
class Prober : public QObject {
    Q_OBJECT

public:
    Prober(const Document& document, const Inspector& inspector, const Detectors& detectors);

    /// One for each canvas, or none if there are no probes. They may be a step behind a drag.
    const std::vector<ProbeOverlay>& results() const { return m_results; }
    bool isCurrent() const { return m_shownFor == wanted(); }

Q_SIGNALS:
    void changed();

private:
    struct Subject {
        std::uint64_t revision = 0; ///< It covers the probes that the scene keeps.
        double time = 0;
        std::vector<std::string> chains;
        std::vector<Probe> dragged;
        std::vector<Slot> pair;
        std::uint64_t generation = 0;
        bool operator==(const Subject&) const = default;
    };

    Subject wanted() const;
    void update();
    void show(const Subject& subject, std::vector<ProbeOverlay> results);

    const Document& m_document;
    const Inspector& m_inspector;
    const Detectors& m_detectors;
    std::optional<Subject> m_shownFor;
    std::optional<Subject> m_startedFor;
    std::vector<ProbeOverlay> m_results;
    QElapsedTimer m_runningFor;
    Job m_job;
};

} // namespace colisa
