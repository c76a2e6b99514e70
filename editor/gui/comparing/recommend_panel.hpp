#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/tables.hpp"

namespace colisa {

/// Finds the fastest chain that is exact on the scene, and shows the evidence.
class RecommendPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit RecommendPanel(Workspace& workspace);

    void run();

protected:
    void refresh(unsigned changed) override;

private:
    QSpinBox* m_budget = spinBox(1, 3600, static_cast<int>(defaultBudget));
    QLabel* m_advice;
    TableWidget* m_evidence = new TableWidget("evidence");
    std::optional<Subject> m_subject;
    Job m_trying;
};

} // namespace colisa
