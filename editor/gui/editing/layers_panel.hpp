#pragma once

#include "gui/window_parts.hpp"

#include <QBoxLayout>
#include <QTableWidget>

namespace colisa {

/// The layers, front first. New shapes go on the one that is chosen.
class LayersPanel : public DocumentPanel {
    Q_OBJECT

public:
    /// It also adds the Layer menu, whose actions are the panel's buttons.
    explicit LayersPanel(WindowParts& parts);

protected:
    void refresh(unsigned changed) override;

private:
    void addActions(WindowParts& parts, QBoxLayout& buttons);
    void showRow(int row, const LayerTable::Entry& entry);
    void takeEdit(const QTableWidgetItem& item);
    void addLayer();
    void chooseColor();
    void showCollisionMatrix(); ///< In collision_matrix.cpp. Each tick is an edit of its own.
    void apply(Edit edit) { page().canvas().apply(std::move(edit)); }

    QTableWidget* m_table;
    QList<std::string> m_names; ///< By row.
};

/// How a layer is named on screen.
QString layerLabel(const std::string& name);

} // namespace colisa
