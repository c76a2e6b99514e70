#include "gui/widgets/tables.hpp"

#include "gui/appearance.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QHeaderView>

namespace colisa {

void makeCompact(QTableView& table) {
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.verticalHeader()->hide();
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 6);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSectionsClickable(false);
    table.setMinimumHeight(60);
}

void setColumns(QTableWidget& table, const QList<std::pair<QString, QString>>& columns) {
    table.setColumnCount(static_cast<int>(columns.size()));
    for (int column = 0; const auto& [heading, help] : columns) {
        auto* item = new QTableWidgetItem(heading);
        item->setToolTip(plainToolTip(help));
        table.setHorizontalHeaderItem(column++, item);
    }
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = named(icon, new QToolButton);
    button->setIcon(themedIcon(icon));
    button->setText(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    return button;
}

QWidget* titledTable(const QString& title, QTableView* table, const QList<QToolButton*>& buttons) {
    table->setAccessibleName(title);
    auto* heading = rowOf({{new QLabel(title), 1}});
    for (QToolButton* button : buttons) {
        heading->addWidget(button);
    }
    auto* whole = new QWidget;
    layOut(*whole, columnOf({heading, table}), {}, 0);
    return whole;
}

} // namespace colisa
