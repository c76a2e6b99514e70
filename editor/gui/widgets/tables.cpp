#include "gui/widgets/tables.hpp"

#include "gui/appearance.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "translation/text.hpp"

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

TableWidget::TableWidget(const QString& name) {
    setObjectName(name);
    makeCompact(*this);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    horizontalHeader()->setStretchLastSection(true);
}

void TableWidget::showTable(const Table& table) {
    const auto cell = [&](std::size_t column, const Message& text) {
        // Text that follows a column of numbers is set in a little, to stand clear of them.
        auto* item = new QTableWidgetItem(
            (column == table.lastNumber + 1 && table.isNumber(column - 1) ? "  " : "") +
            toQString(text));
        item->setTextAlignment((table.isNumber(column) ? Qt::AlignRight : Qt::AlignLeft) |
                               Qt::AlignVCenter);
        return item;
    };
    setRowCount(0);
    setColumnCount(static_cast<int>(table.header.size()));
    setRowCount(static_cast<int>(table.rows.size()));
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        setHorizontalHeaderItem(static_cast<int>(column), cell(column, table.header[column]));
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            setItem(static_cast<int>(row), static_cast<int>(column),
                    cell(column,
                         column < table.rows[row].size() ? table.rows[row][column] : Message()));
        }
    }
    // A number would end up far from the others.
    const bool stretchesLast = table.header.size() < 2 || !table.isNumber(table.header.size() - 1);
    horizontalHeader()->setStretchLastSection(stretchesLast);
    for (int column = 0; column + (stretchesLast ? 1 : 0) < columnCount(); ++column) {
        setColumnWidth(column, std::min(320, std::max(sizeHintForColumn(column),
                                                      horizontalHeader()->sectionSizeHint(column)) +
                                                 8));
    }
}

} // namespace colisa
