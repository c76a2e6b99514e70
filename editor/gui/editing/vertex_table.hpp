#pragma once

#include "gui/documents/document.hpp"
#include "gui/preferences.hpp"
#include "scene/vertices.hpp"

#include <QAbstractTableModel>

namespace colisa {

/// The vertices of the one selected polygon or polyline, and of any holes, each to be typed
/// exactly.
class VertexModel : public QAbstractTableModel {
    Q_OBJECT

public:
    VertexModel(Document& document, const Preferences& preferences, QObject* parent);

    /// Reads the vertices again.
    void refresh();

    void insertAfter(int row);
    void remove(int row);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    VertexPlace placeOf(int row) const { return m_rows.at(static_cast<std::size_t>(row)); }
    std::optional<Message> change(const QString& text, const std::function<void(Geometry&)>& edit);
    void report(const std::optional<Message>& problem);

    Document& m_document;
    const Preferences& m_preferences;
    Geometry m_outline;
    std::vector<VertexPlace> m_rows;
    QPersistentModelIndex m_refusedCell; ///< Shows m_refusedText, in red.
    QString m_refusedText;
};

/// The model in a table, with buttons to add and remove.
QWidget* makeVertexTable(VertexModel& model);

} // namespace colisa
