#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/tables.hpp"

namespace colisa {

/// The disagreements of the panes and of the chosen row of a comparison, and the touches that
/// frames tunnel through. Choosing one goes to its moment, and selects and zooms to its shapes.
class PairsPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit PairsPanel(Workspace& workspace);

    /// Writes the chosen pair as a scene of two shapes.
    bool saveChosen(const QString& path);
    void askAndSave();

protected:
    void refresh(unsigned changed) override;

private:
    void goToChosen();

    TableWidget* m_table = new TableWidget("pairs");
    QLabel* m_summary = new ElidedLabel;
    std::vector<ListedPair> m_rows;
    std::optional<ListedPair> m_chosen;
};

} // namespace colisa
