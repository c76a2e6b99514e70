#pragma once

#include "gui/editing/layers_model.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/window_parts.hpp"

#include <QBoxLayout>
#include <QTableView>

namespace colisa {

/// The layers, front first. New shapes go on the one that is chosen.
class LayersPanel : public DocumentPanel {
    Q_OBJECT

public:
    /// It also adds the Layer menu, whose actions are the panel's buttons.
    LayersPanel(WindowParts& parts, QMenu& menu);

protected:
    void refresh(unsigned changed) override;

private:
    void addActions(WindowParts& parts, QMenu& menu, QBoxLayout& buttons);
    void addLayer();
    void chooseColor();
    void showCollisionMatrix(); ///< In collision_matrix.cpp. Each tick is an edit of its own.
    void apply(Edit edit) { page().canvas().apply(std::move(edit)); }

    LayersModel* m_model = new LayersModel(*this, m_preferences);
    QTableView* m_table = named("layers", new QTableView);
};

} // namespace colisa
