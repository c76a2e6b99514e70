#pragma once

#include "gui/documents/document_panel.hpp"

#include <QAbstractTableModel>

namespace colisa {

/// The layers of a panel's document, front first, as they were at the last `refresh`.
class LayersModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Count, Visible, Locked, Static, ColumnCount };

    LayersModel(DocumentPanel& panel, const Preferences& preferences)
        : QAbstractTableModel(&panel), m_panel(panel), m_preferences(preferences) {}

    void refresh();

    const std::string& nameAt(int row) const { return entryAt(row).layer.name; }
    std::optional<int> rowOf(const std::string& name) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    const LayerTable::Entry& entryAt(int row) const {
        return m_entries.at(static_cast<std::size_t>(row));
    }
    void rename(const std::string& from, const std::string& to);

    DocumentPanel& m_panel;
    const Preferences& m_preferences;
    std::vector<LayerTable::Entry> m_entries;
};

/// How a layer is named on screen.
QString layerLabel(const std::string& name);

} // namespace colisa
