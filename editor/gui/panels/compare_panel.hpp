#pragma once

#include "gui/panels/chain_list.hpp"
#include "gui/panels/document_panel.hpp"
#include "gui/panels/result_table.hpp"

class QLabel;

namespace colisa {

/// Tick chains, compare them, and see a row's disagreements on the canvas.
class ComparePanel : public DocumentPanel {
    Q_OBJECT

public:
    ComparePanel(Workspace& workspace, Detectors& detectors, const Preferences& preferences);

    void compareTicked();
    Job& comparing() { return m_comparing; }

protected:
    void refresh(unsigned changed) override;

private:
    struct Result {
        Comparison comparison;
        Scene scene; ///< As it was compared.
        std::uint64_t revision;
    };

    /// The current document's, or null.
    const Result* result() const;
    bool isStale() const { return result() && result()->revision != document().revision(); }
    void showResult();
    void showChosenRow();
    void say(const QString& text, const QColor& color = {});

    Detectors& m_detectors;
    const Preferences& m_preferences;
    Job m_comparing;
    ChainList* m_chains;
    ResultTable* m_table;
    QLabel* m_summary;
    QLabel* m_findings;
    std::map<const QObject*, Result> m_results; ///< By document.
};

} // namespace colisa
