#include "gui/widgets/tables.hpp"

#include "gui/appearance.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QHeaderView>
#include <QLabel>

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

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = named(icon, new QToolButton);
    button->setIcon(themedIcon(icon));
    button->setText(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    return button;
}

QWidget* titledTable(const QString& title, QTableView* table, const QList<QToolButton*>& buttons) {
    auto* heading = rowOf({{new QLabel(title), 1}});
    for (QToolButton* button : buttons) {
        heading->addWidget(button);
    }
    auto* whole = new QWidget;
    layOut(*whole, columnOf({heading, table}), {}, 0);
    return whole;
}

} // namespace colisa
