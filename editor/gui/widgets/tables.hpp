#pragma once

#include "report/tables.hpp"

#include <QTableWidget>
#include <QToolButton>

namespace colisa {

/// Short rows of one height, chosen whole, with no row numbers. It stays quick with a million rows.
void makeCompact(QTableView& table);

/// A small flat button with one of our icons.
QToolButton* iconButton(const QString& icon, const QString& name);

/// A table under a title, with buttons beside the title.
QWidget* titledTable(const QString& title, QTableView* table, const QList<QToolButton*>& buttons);

/// A table of results, to read and to choose a row from.
class TableWidget : public QTableWidget {
public:
    explicit TableWidget(const QString& name);

    void showTable(const Table& table);
};

} // namespace colisa
