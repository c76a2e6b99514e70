#pragma once

#include "gui/comparing/chain_list.hpp"
#include "gui/comparing/chart_view.hpp"
#include "gui/comparing/table_widget.hpp"
#include "gui/documents/document_panel.hpp"

#include <QLabel>
#include <QSpinBox>

namespace colisa {

/// Tick chains, compare them, and see a row's disagreements on the canvas.
class ComparePanel : public DocumentPanel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { ChainColumn, VerdictColumn, PairsColumn, MissedColumn };

    explicit ComparePanel(Workspace& workspace);

    ChainList& chains() { return *m_chains; }
    void compareTicked();
    Job& comparing() { return m_comparing; }

    /// Asks for a file, and writes the current results there.
    void exportReport();

    /// Writes HTML, or CSV if the path ends in ".csv".
    bool writeReport(const QString& path);

protected:
    void refresh(unsigned changed) override;

private:
    struct Result {
        Comparison comparison;
        Scene scene; ///< As it was compared.
        Subject subject;
        bool usesPlugins; ///< Whether any of its detectors is not built in.
    };

    /// The current document's result, or null.
    const Result* result() const;
    bool isCurrent() const;
    void compareChains(const std::vector<std::string>& texts, const CompareOptions& options);
    void compareAgainIfReloaded();
    void showResult();
    void showChosenRow();
    void showProblem(const QString& text);

    Job m_comparing;
    ChainList* m_chains;
    QSpinBox* m_frames;
    QSpinBox* m_threads;
    TableWidget* m_table;
    TableWidget* m_links;
    ChartView* m_times;
    ChartView* m_perFrame;
    QLabel* m_summary;
    QLabel* m_findings;
    bool m_showsCurrent = false;
    std::optional<Subject> m_lastAsked;
    std::map<const QObject*, Result> m_results; ///< By document.
};

} // namespace colisa
