#pragma once

#include <QTableWidget>
#include <QToolButton>

namespace colisa {

/// Short rows of one height, chosen whole, with no row numbers. It stays quick with a million rows.
void makeCompact(QTableView& table);

/// Gives the table those columns: a heading, and what it means, for each.
void setColumns(QTableWidget& table, const QList<std::pair<QString, QString>>& columns);

/// A small flat button with one of our icons.
QToolButton* iconButton(const QString& icon, const QString& name);

/// A table under a title, with buttons beside the title.
QWidget* titledTable(const QString& title, QTableView* table, const QList<QToolButton*>& buttons);

} // namespace colisa
