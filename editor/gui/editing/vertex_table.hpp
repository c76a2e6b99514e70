#pragma once

#include "gui/documents/document.hpp"
#include "gui/preferences.hpp"

#include <QAbstractTableModel>

namespace colisa {

/// The vertices of the one selected polygon or polyline, each to be typed exactly.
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
    std::optional<Message> change(const QString& text,
                                  const std::function<void(std::vector<Vec2>&)>& edit);
    void report(const std::optional<Message>& problem);

    Document& m_document;
    const Preferences& m_preferences;
    std::vector<Vec2> m_points;
    QPersistentModelIndex m_refusedCell; ///< Shows m_refusedText, in red.
    QString m_refusedText;
};

/// The model in a table, with buttons to add and remove.
QWidget* makeVertexTable(VertexModel& model);

} // namespace colisa
