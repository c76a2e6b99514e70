#pragma once

#include "gui/comparing/chain_list.hpp"
#include "gui/comparing/chart_view.hpp"
#include "gui/comparing/compare_request.hpp"
#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/widgets/result_table.hpp"

#include <QThread>

namespace colisa {

/// Tick chains, compare them, and see a row's disagreements on the canvas.
class ComparePanel : public DocumentPanel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { ChainColumn, VerdictColumn, PairsColumn, MissedColumn };

    explicit ComparePanel(Workspace& workspace);

    ChainList& chains() { return *m_chains; }
    void compareTicked() { compareTickedWith({}); }

    /// The same, against the times in an earlier export as JSON, if `baseline` names one.
    void compareTickedWith(const QString& baseline);
    void askForBaseline();

    /// Judges the pairs that a game logged, in every frame, and goes to the first that is wrong.
    void audit(const QString& pairLog, const std::string& assumed);
    void askForAudit();
    Job& comparing() { return m_comparing; }

    /// Asks for a file, and writes the current results there.
    void exportReport();

    /// Writes HTML, unless the path ends in ".csv" or ".json".
    bool writeReport(const QString& path);

protected:
    void refresh(unsigned changed) override;

private:
    struct Result {
        CompareRequest request;
        CompareRequest::Outcome outcome;
        Scene scene; ///< As it was compared.
        Subject subject;
    };

    /// The current document's result, or null.
    const Result* result() const;
    bool isCurrent() const;
    void start(const CompareRequest& request);
    void fitToScene();
    std::uint32_t framesWanted() const;
    void goToFirstWrongFrame();
    void compareAgainIfDue();
    void showResult();
    void showChosenRow();
    void showProblem(const QString& text);

    Job m_comparing;
    ChainList* m_chains = new ChainList(m_detectors);
    QSpinBox* m_frames = described(tr("How many frames to check, from the moment on show"),
                                   named("frames", spinBox(1, Recording::mostFrames, 1)));
    QSpinBox* m_threads = described(tr("The most threads that a detector may use"),
                                    spinBox(1, QThread::idealThreadCount(), 1));
    ResultTable* m_table = new ResultTable("results", tr("Verdicts"), m_preferences);
    ResultTable* m_links = new ResultTable("links", tr("Links"), m_preferences);
    ChartView* m_perFrame = new ChartView(m_preferences);
    Invitation* m_invitation;
    QLabel* m_summary = named("summary", plainLabel());
    QLabel* m_timingNote = named("timingNote", plainLabel());
    QLabel* m_findings = named("findings", plainLabel());
    QWidget* m_findingsArea = scrolling(tr("What was found"), m_findings);
    bool m_showsCurrent = false;
    bool m_goesToWrongFrame = false; ///< When the audit that is under way ends.
    std::optional<Subject> m_lastAsked;
    std::map<const QObject*, Result> m_results; ///< By document.
};

} // namespace colisa
