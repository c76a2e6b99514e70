#pragma once

#include "compare/comparison.hpp"
#include "gui/detectors.hpp"
#include "gui/documents/document.hpp"
#include "paint/camera.hpp"

#include <QElapsedTimer>

namespace colisa {

/// What one pane's chain made of the scene's pairs.
struct Inspection {
    std::optional<Message> refusal; ///< If the chain could not be run at all.
    bool answersPairs = true;
    Row row{};
};

/// Keeps the panes' results, and the document's moment, up to date in the background. The shapes
/// of a new moment are shown together with its results, so that playback never shows them apart.
class Inspector : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostPanes = 4;

    Inspector(Document& document, const Detectors& detectors);

    /// The chains of the panes on show.
    std::vector<std::string> chains() const;

    void seek(double time);

    /// On a large scene, only what is near the view is sketched.
    void setView(const Camera& camera);

    /// One for each pane.
    const std::vector<Inspection>& results() const { return m_results; }
    bool isCurrent() const { return m_shownFor == wanted(); }
    double wantedTime() const { return m_time; }

    /// As isCurrent, but a later moment may be on its way.
    bool describesWhatIsShown() const {
        return m_shownFor == Subject{m_document.revision(), m_document.time(), chains(),
                                     m_detectors.generation()};
    }
    Job& job() { return m_job; }

Q_SIGNALS:
    /// The results have been replaced, or have become stale.
    void changed();

private:
    struct Subject {
        std::uint64_t revision = 0;
        double time = 0;
        std::vector<std::string> chains;
        std::uint64_t generation = 0;
        bool operator==(const Subject&) const = default;
    };

    Subject wanted() const {
        return {m_document.revision(), m_time, chains(), m_detectors.generation()};
    }
    void update();
    void start();

    Document& m_document;
    const Detectors& m_detectors;
    double m_time = 0;
    Camera m_view;
    std::optional<Subject> m_shownFor;
    std::vector<Inspection> m_results;
    QElapsedTimer m_runningFor;
    QTimer m_viewSettling;
    Job m_job;
};

} // namespace colisa
