#include "gui/widgets/result_table.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/tables.hpp"
#include "translation/text.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QStyledItemDelegate>

namespace colisa {
namespace {

enum ResultRole : std::uint16_t {
    ToneRole = Qt::UserRole,
    BarRole, ///< The low, median and high time, as shares of the table's longest.
    InsetRole,
};

int timeTextWidth(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance("  8.88 ms  ");
}

/// Colours each cell by its tone, and draws the bars.
class ResultDelegate : public QStyledItemDelegate {
public:
    ResultDelegate(const Preferences& preferences, QObject* parent)
        : QStyledItemDelegate(parent), m_preferences(preferences) {}

    void setStale(bool stale) { m_isStale = stale; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const auto shares = index.data(BarRole).value<QList<double>>();
        if (shares.isEmpty()) {
            return;
        }
        const int margin = (option.rect.height() - option.fontMetrics.height()) / 2 + 1;
        const QRectF room =
            option.rect.adjusted(6, margin, -timeTextWidth(option.fontMetrics), -margin);
        const auto across = [&](double share) {
            return room.left() + std::min(share, 1.0) * room.width();
        };
        const QColor color = colorOf(index).value_or(m_preferences.theme().selection);
        painter->fillRect(QRectF(room.topLeft(), QPointF(across(shares[1]) + 1, room.bottom())),
                          withAlpha(color, 150));
        if (shares[1] > 1) {
            painter->setPen(option.palette.text().color());
            painter->drawText(room.adjusted(0, -4, 0, 4), Qt::AlignRight | Qt::AlignVCenter, "»");
            return;
        }
        painter->fillRect(QRectF(QPointF(across(shares[0]), room.center().y() - 0.5),
                                 QPointF(across(shares[2]) + 1, room.center().y() + 0.5)),
                          option.palette.text());
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(InsetRole).toBool()) {
            option->text += QChar::Nbsp;
            option->features.setFlag(QStyleOptionViewItem::WrapText, false);
        }
        if (const std::optional<QColor> color = colorOf(index);
            color && (m_isStale || !index.data(BarRole).isValid())) {
            option->palette.setColor(QPalette::Text, *color);
            option->palette.setColor(QPalette::HighlightedText, *color);
        }
    }

private:
    std::optional<QColor> colorOf(const QModelIndex& index) const {
        const Theme& theme = m_preferences.theme();
        const std::array<std::optional<QColor>, 4> byTone{std::nullopt, theme.good, theme.colliding,
                                                          theme.warning};
        return m_isStale ? theme.faintText : byTone.at(index.data(ToneRole).toUInt());
    }

    const Preferences& m_preferences;
    bool m_isStale = false;
};

/// The time that fills a bar. A few very slow rows run off the end, so that the rest can be read.
double longestTimeIn(const Table& table, std::size_t column) {
    std::vector<double> times;
    for (const std::vector<TableCell>& row : table.rows) {
        if (column < row.size() && row[column].ms) {
            times.push_back(row[column].ms->high);
        }
    }
    std::ranges::sort(times);
    return times.empty() ? 0 : std::min(times.back(), 3 * times[times.size() / 2]);
}

/// `longest` is the time that fills a bar, or 0 if the column has no bars.
QTableWidgetItem* itemFor(const TableCell& cell, double longest) {
    auto* item =
        new QTableWidgetItem(toQString(cell.ms ? durationText(cell.ms->median) : cell.text));
    item->setData(ToneRole, static_cast<int>(cell.tone));
    item->setToolTip(plainToolTip(toQString(cell.help)));
    item->setData(Qt::AccessibleDescriptionRole, toQString(cell.help));
    if (cell.ms && longest > 0) {
        item->setData(BarRole, QVariant::fromValue(QList<double>{cell.ms->low / longest,
                                                                 cell.ms->median / longest,
                                                                 cell.ms->high / longest}));
    }
    return item;
}

} // namespace

ResultTable::ResultTable(const QString& name, const QString& title,
                         const Preferences& preferences) {
    setObjectName(name);
    setAccessibleName(title);
    makeCompact(*this);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setWordWrap(true);
    setHorizontalScrollMode(ScrollPerPixel);
    // While a stretched column announces its new width, columnWidth() still gives the old one.
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column, int /*oldWidth*/, int width) {
                if (column + 1 == columnCount()) {
                    fitRows(width);
                }
            });
    setItemDelegate(new ResultDelegate(preferences, this));
}

void ResultTable::setStale(bool stale) {
    static_cast<ResultDelegate*>(itemDelegate())->setStale(stale);
    viewport()->update();
}

void ResultTable::showTable(const Table& table) {
    m_barColumn.reset();
    setRowCount(0);
    setColumnCount(static_cast<int>(table.columns.size()));
    setRowCount(static_cast<int>(table.rows.size()));
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const auto& [title, kind, help, isDetail] = table.columns[column];
        const double longest = kind == TableColumn::TimeBar ? longestTimeIn(table, column) : 0;
        const auto placed = [&](QTableWidgetItem* item) {
            item->setTextAlignment((table.isNumber(column) ? Qt::AlignRight : Qt::AlignLeft) |
                                   Qt::AlignVCenter);
            // Numbers are set in a little, to stand clear of any text that follows them.
            if (table.isNumber(column)) {
                item->setData(InsetRole, true);
            }
            return item;
        };
        setHorizontalHeaderItem(static_cast<int>(column), placed(itemFor({title, help}, 0)));
        if (QTableWidgetItem* heading = horizontalHeaderItem(static_cast<int>(column));
            table.isNumber(column)) {
            heading->setText(heading->text() + QChar::Nbsp);
        }
        if (kind == TableColumn::TimeBar) {
            m_barColumn = static_cast<int>(column);
        }
        setColumnHidden(static_cast<int>(column),
                        kind == TableColumn::Spread || (isDetail && m_hidesDetails));
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::vector<TableCell>& cells = table.rows[row];
            setItem(static_cast<int>(row), static_cast<int>(column),
                    placed(itemFor(column < cells.size() ? cells[column] : TableCell(), longest)));
        }
    }
    fitColumns(table);
}

void ResultTable::fitColumns(const Table& table) {
    // A last column of numbers is not stretched, or they would end up far from the others.
    const bool stretchesLast = !table.isNumber(table.columns.size() - 1);
    horizontalHeader()->setStretchLastSection(false);
    for (int column = 0; column < columnCount(); ++column) {
        int widest = horizontalHeader()->sectionSizeHint(column);
        for (int row = 0; row < rowCount(); ++row) {
            widest =
                std::max(widest, fontMetrics().horizontalAdvance(item(row, column)->text()) + 14);
        }
        const bool wraps = stretchesLast && column + 1 == columnCount();
        m_lastColumnWanted = std::max(widest, 110) + 8;
        setColumnWidth(column, std::min(widest, wraps ? 110 : 320) + 2);
    }
    horizontalHeader()->setStretchLastSection(stretchesLast);
    fitBars();
    fitRows(columnWidth(columnCount() - 1));
}

/// The bars get the room that the other columns leave, within reason.
void ResultTable::fitBars() {
    if (!m_barColumn) {
        return;
    }
    const int last = columnCount() - 1;
    int spare = viewport()->width() - m_lastColumnWanted;
    for (int column = 0; column < last; ++column) {
        spare -= column == m_barColumn ? 0 : columnWidth(column);
    }
    const int text = timeTextWidth(fontMetrics());
    setColumnWidth(*m_barColumn, std::clamp(spare, text + 50, text + 200));
}

/// The last column may hold a whole sentence, which takes as many lines as it needs.
void ResultTable::fitRows(int lastColumnWidth) {
    const int last = columnCount() - 1;
    const QRect room(0, 0, lastColumnWidth - 8, 0);
    for (int row = 0; row < rowCount() && item(row, last); ++row) {
        const int needed =
            fontMetrics().boundingRect(room, Qt::TextWordWrap, item(row, last)->text()).height() +
            6;
        setRowHeight(row, std::max(needed, verticalHeader()->defaultSectionSize()));
    }
}

void ResultTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitBars();
    }
}

} // namespace colisa
