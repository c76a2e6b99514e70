#pragma once

#include "gui/editing/field.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/window_parts.hpp"

#include <QTableWidget>

namespace colisa {

/// The layers of the scene's art, front first: which show, how strongly, and where.
class ArtPanel : public DocumentPanel {
    Q_OBJECT

public:
    /// Its actions go in `menu`.
    ArtPanel(WindowParts& parts, QMenu& menu);

protected:
    void refresh(unsigned changed) override;

private:
    using Change = std::function<void(ArtLayer&)>;

    Field* placeField(const QString& name, const QString& label, double& (*numberIn)(ArtLayer&));
    std::optional<std::size_t> layerAt(int row) const;
    std::optional<Message> changeLayer(int row, const QString& text, const Change& change);
    void takeCell(int row, int column);
    void showPlace();
    void removeCurrent();

    QTableWidget* m_table = named("artLayers", new QTableWidget);
    Invitation* m_invitation;
    QWidget* m_place = new QWidget;
    std::vector<std::function<void(std::optional<ArtLayer>)>> m_updaters; ///< One for each field.
};

} // namespace colisa
