#pragma once

#include "gui/comparing/chain_list.hpp"
#include "gui/comparing/chart_view.hpp"
#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"
#include "scene/validation.hpp"

#include <QComboBox>
#include <QPlainTextEdit>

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
    QComboBox* m_source = new QComboBox;
    QComboBox* m_against = new QComboBox;
    QSpinBox* m_most = named("sweepMost", spinBox(10, mostShapes, 30'000));
    ChartView* m_chart = named("sweepChart", new ChartView(m_preferences));
    QPlainTextEdit* m_findings = new QPlainTextEdit;
    std::optional<Subject> m_subject;
    bool m_sweptScene = false; ///< Whether it swept the open scene, and not a generated one.
    Job m_sweeping;
};

} // namespace colisa
