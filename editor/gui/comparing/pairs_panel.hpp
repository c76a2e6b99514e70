#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/widgets/result_table.hpp"

#include <QComboBox>

namespace colisa {

/// The disagreements of the panes and of the chosen row of a comparison, the touches that frames
/// tunnel through, and the scene's own collisions, which are marked on the canvas too. Choosing one
/// goes to its moment, and selects and zooms to its shapes.
class PairsPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit PairsPanel(Workspace& workspace);

    /// Writes the chosen pair as a scene of two shapes.
    bool saveChosen(const QString& path);
    void askAndSave();

protected:
    void refresh(unsigned changed) override;
    void wentOutOfView() override;

private:
    /// In the order of the list that offers them.
    enum Shown : std::uint8_t { Everything, Collisions, OnlySunk, OnlyResting, OnlyResults };

    /// The most rows in the table, and the most collisions that are looked for.
    static constexpr std::size_t mostRows = 500;
    static constexpr std::size_t mostFound = 100'000;

    void findCollisions();
    void showRows(bool isOtherPage);
    void followSelection();
    void goToChosen();

    ResultTable* m_table = new ResultTable("pairs", tr("Pairs"), m_preferences);
    Invitation* m_invitation;
    QLabel* m_summary = new ElidedLabel;
    QComboBox* m_shown = named("pairsShown", new QComboBox);
    QLineEdit* m_filter = named("pairsFilter", new QLineEdit);
    std::vector<Collision> m_collisions; ///< The sunk ones first.
    QPointer<Page> m_marked;             ///< Whose canvases have marks for those.
    std::vector<ListedPair> m_rows;
    std::optional<ListedPair> m_chosen;
    Job m_finding;
};

} // namespace colisa
