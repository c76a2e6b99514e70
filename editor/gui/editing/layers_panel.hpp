#pragma once

#include "gui/documents/document_panel.hpp"

class QBoxLayout;
class QTableWidget;
class QTableWidgetItem;

namespace colisa {

/// The layers, front first. New shapes go on the one that is chosen.
class LayersPanel : public DocumentPanel {
    Q_OBJECT

public:
    LayersPanel(Workspace& workspace, const Preferences& preferences);

    /// For the Layer menu. The panel's own buttons are some of these.
    const QList<QAction*>& layerActions() const { return m_actions; }

protected:
    void refresh(unsigned changed) override;

private:
    void addActions(QBoxLayout& buttons);
    void showRow(int row, const LayerTable::Entry& entry);
    void takeEdit(const QTableWidgetItem& item);
    void addLayer();
    void chooseColor();
    void apply(Edit edit);

    const Preferences& m_preferences;
    QTableWidget* m_table;
    QList<QAction*> m_actions;
    std::vector<std::string> m_names; ///< By row.
};

/// How a layer is named on screen.
QString layerLabel(const std::string& name);

} // namespace colisa
