#include "gui/documents/table_choices.hpp"

#include "formats/table/roles.hpp"
#include "formats/table/table_format.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/tables.hpp"

#include <QHeaderView>

namespace colisa {
namespace {

enum ChoicesColumn : std::uint8_t { HeadingColumn, ValueColumn, MeaningColumn };

/// Each has a list of its own, and no one will scroll through more.
constexpr std::size_t mostColumnsListed = 200;

std::string numberOfColumn(std::size_t place) {
    return '#' + std::to_string(place + 1);
}

} // namespace

TableChoices::TableChoices() : m_table(named("importColumns", new QTableWidget)) {
    m_table->setAccessibleName(tr("What each column means"));
    setColumns(
        *m_table,
        {{tr("Column"), tr("The heading of a column in your file")},
         {tr("First value"), tr("What the first row has in that column")},
         {tr("Means"), tr("What colisa takes the column for. Change it if the guess is wrong")}});
    makeCompact(*m_table);
    m_table->verticalHeader()->setDefaultSectionSize(QComboBox().sizeHint().height());
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setMinimumWidth(24 * fontMetrics().height());

    m_form = new QFormLayout(this);
    m_form->setContentsMargins({});
    m_form->addRow(m_table);
    const auto addChoice = [&](const char* name, const QString& label, const QStringList& items) {
        auto* box = named(name, new QComboBox);
        box->addItems(items);
        m_form->addRow(label, box);
        connect(box, &QComboBox::currentIndexChanged, this, &TableChoices::changed);
        return box;
    };
    m_points = named("points", new QComboBox);
    m_points->addItems({tr("a box's corners"), tr("a segment's ends")});
    m_points->setPlaceholderText(tr("Choose"));
    m_points->setCurrentIndex(-1);
    m_form->addRow(tr("x&0, y0, x1 and y1 are"), m_points);
    connect(m_points, &QComboBox::activated, this, &TableChoices::choosePoints);
    m_anchor =
        addChoice("anchor", tr("A &box's x and y are"), {tr("its centre"), tr("its corner")});
    m_angles = addChoice("angles", tr("&Angles are in"), {tr("degrees"), tr("radians")});
    m_yAxis = addChoice("yAxis", tr("&y points"), {tr("up"), tr("down, as on a screen")});
    m_decimal = addChoice("decimal", tr("&Decimal mark"),
                          {tr("as the numbers show"), tr("point"), tr("comma")});
}

void TableChoices::showColumns(const std::vector<SourceColumn>& columns) {
    m_columns = columns;
    m_form->setRowVisible(m_points, placesOfPoints().size() == 4);
    std::erase_if(m_chosen, [&](const auto& entry) { return entry.first >= columns.size(); });
    m_table->setRowCount(static_cast<int>(std::min(columns.size(), mostColumnsListed)));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const auto place = static_cast<std::size_t>(row);
        const auto& [heading, firstValue, meaning] = columns[place];
        const auto cell = [](const std::string& text) {
            return new QTableWidgetItem(QString::fromStdString(text.substr(0, 200)));
        };
        m_table->setItem(row, HeadingColumn,
                         cell(heading.empty() ? numberOfColumn(place) : heading));
        m_table->setItem(row, ValueColumn, cell(firstValue));
        auto* box = qobject_cast<QComboBox*>(m_table->cellWidget(row, MeaningColumn));
        if (!box) {
            box = new QComboBox;
            box->setAccessibleName(tr("Means"));
            for (const std::string& name : table::columnMeanings()) {
                const QString key = QString::fromStdString(name);
                box->addItem(box->count() == 0 ? tr("(a property)") : key, key);
            }
            connect(box, &QComboBox::activated, this, [this, box, place] {
                choose(place, box->currentData().toString().toStdString());
            });
            m_table->setCellWidget(row, MeaningColumn, box);
        }
        box->setCurrentIndex(box->findData(QString::fromStdString(meaning)));
    }
}

/// A column that was given this meaning before loses it.
void TableChoices::choose(std::size_t place, const std::string& meaning) {
    const std::string property = table::columnMeanings().front();
    for (auto& [other, earlier] : m_chosen) {
        earlier = earlier == meaning ? property : earlier;
    }
    m_chosen[place] = meaning;
    Q_EMIT changed();
}

std::vector<std::size_t> TableChoices::placesOfPoints() const {
    std::vector<std::size_t> places;
    for (const char* name : {"x0", "y0", "x1", "y1"}) {
        const auto found = std::ranges::find(m_columns, name, [](const SourceColumn& column) {
            return table::folded(column.heading);
        });
        if (found != m_columns.end()) {
            places.push_back(static_cast<std::size_t>(found - m_columns.begin()));
        }
    }
    return places;
}

void TableChoices::choosePoints(int index) {
    const std::array roles = index == 0
                                 ? std::array{table::MinX, table::MinY, table::MaxX, table::MaxY}
                                 : std::array{table::X1, table::Y1, table::X2, table::Y2};
    for (std::size_t number = 0; const std::size_t place : placesOfPoints()) {
        m_chosen[place] = table::nameOf(roles.at(number++));
    }
    Q_EMIT changed();
}

ImportOptions TableChoices::options() const {
    ImportOptions chosen;
    if (m_anchor->currentIndex() == 1) {
        chosen.add("--anchor", "corner");
    }
    if (m_angles->currentIndex() == 1) {
        chosen.add("--angles", "radians");
    }
    if (m_yAxis->currentIndex() == 1) {
        chosen.add("--y-axis", "down");
    }
    if (m_decimal->currentIndex() > 0) {
        chosen.add("--decimal", m_decimal->currentIndex() == 1 ? "point" : "comma");
    }
    for (const auto& [place, meaning] : m_chosen) {
        // A heading still finds its column if the file is written again in another order.
        const std::string& heading = m_columns[place].heading;
        const bool canName = !heading.empty() && heading.find_first_of(",#") == std::string::npos &&
                             heading.front() != ' ' && heading.back() != ' ' &&
                             std::ranges::count(m_columns, heading, &SourceColumn::heading) == 1;
        chosen.add("--columns", meaning + '=' + (canName ? heading : numberOfColumn(place)));
    }
    return chosen;
}

} // namespace colisa
