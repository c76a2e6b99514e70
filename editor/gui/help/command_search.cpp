#include "gui/help/command_search.hpp"

#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTimer>

namespace colisa {

CommandSearch::CommandSearch(QMainWindow& window)
    : QDialog(&window), m_all(commandsIn(*window.menuBar())) {
    setWindowTitle(tr("Search Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_typed->setPlaceholderText(tr("Type what you want to do"));
    m_typed->setAccessibleName(windowTitle());
    m_table->setAccessibleName(tr("Commands"));
    makeCompact(*m_table);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_hint->setMinimumHeight(2 * fontMetrics().height());
    setLayout(columnOf({m_typed, {m_table, 1}, m_hint}));
    resize(fittingScreen(*this, {780, 420}));

    connect(m_typed, &QLineEdit::textChanged, this, &CommandSearch::search);
    connect(m_typed, &QLineEdit::returnPressed, this, &CommandSearch::runChosen);
    connect(m_table, &QTableWidget::cellClicked, this, &CommandSearch::runChosen);
    connect(m_table, &QTableWidget::currentCellChanged, this, &CommandSearch::showHint);
    search();
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
            event->key())) {
        const int step = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down ? 1 : 10;
        const bool goesUp = event->key() == Qt::Key_Up || event->key() == Qt::Key_PageUp;
        const int row = m_table->currentRow() + (goesUp ? -step : step);
        m_table->setCurrentCell(std::min(std::max(row, 0), m_table->rowCount() - 1), 0);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void CommandSearch::search() {
    m_table->setRowCount(0);
    m_found = commandsMatching(m_all, m_typed->text());
    m_table->setRowCount(static_cast<int>(m_found.size()));
    for (int row = 0; const MenuCommand& command : m_found) {
        for (int column = 0; const QString& text : {command.text, command.menu, command.keys}) {
            auto* item = new QTableWidgetItem(text);
            if (column > 0 || !command.action->isEnabled()) {
                item->setForeground(palette().placeholderText());
            }
            m_table->setItem(row, column++, item);
        }
        ++row;
    }
    m_table->setCurrentCell(0, 0);
    showHint();
}

QAction* CommandSearch::chosen() const {
    const int row = m_table->currentRow();
    return row < 0 ? nullptr : m_found.at(static_cast<std::size_t>(row)).action.data();
}

void CommandSearch::showHint() {
    if (!chosen()) {
        m_hint->setText(tr("No command has those words."));
    } else if (!chosen()->isEnabled()) {
        m_hint->setText(tr("This cannot be done now. It may need some shapes to be selected, or a "
                           "scene that moves."));
    } else {
        m_hint->setText(chosen()->statusTip());
    }
}

void CommandSearch::runChosen() {
    if (QAction* action = chosen(); action && action->isEnabled()) {
        accept();
        QTimer::singleShot(0, action, &QAction::trigger); // once the focus is back in the window
    }
}

} // namespace colisa
