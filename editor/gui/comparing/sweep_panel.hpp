#pragma once

#include "gui/comparing/chain_list.hpp"
#include "gui/comparing/chart_view.hpp"
#include "gui/documents/document_panel.hpp"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace colisa {

/// Charts the ticked chains' times against the number of shapes, or against a parameter.
class SweepPanel : public DocumentPanel {
    Q_OBJECT

public:
    SweepPanel(Workspace& workspace, const ChainList& chains);

    void run();

protected:
    void refresh(unsigned changed) override;

private:
    void offerParameters();

    const ChainList& m_chains;
    QComboBox* m_source;
    QComboBox* m_against;
    QSpinBox* m_most;
    ChartView* m_chart;
    QPlainTextEdit* m_findings;
    std::optional<Subject> m_subject;
    bool m_sweptScene = false; ///< Whether it swept the open scene, and not a generated one.
    Job m_sweeping;
};

} // namespace colisa
