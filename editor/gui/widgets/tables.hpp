#pragma once

#include <QList>
#include <QTableView>
#include <QToolButton>
#include <QWidget>

namespace colisa {

/// Short rows of one height, chosen whole, with no row numbers. It stays quick with a million rows.
void makeCompact(QTableView& table);

/// A small flat button with one of our icons.
QToolButton* iconButton(const QString& icon, const QString& name);

/// A table under a title, with buttons beside the title.
QWidget* titledTable(const QString& title, QTableView* table, const QList<QToolButton*>& buttons);

} // namespace colisa
