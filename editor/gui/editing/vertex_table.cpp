#include "gui/editing/vertex_table.hpp"

#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/field.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/number_text.hpp"
#include "gui/widgets/tables.hpp"
#include "translation/text.hpp"

#include <QHeaderView>

namespace colisa {

VertexModel::VertexModel(Document& document, const Preferences& preferences, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_preferences(preferences) {}

void VertexModel::refresh() {
    const std::vector<Slot>& selection = m_document.selection();
    const std::vector<Vec2>* points =
        selection.size() == 1 ? pointsOf(m_document.scene()[selection[0]].geometry) : nullptr;
    if (points && *points == m_points) {
        return;
    }
    m_refusedCell = QModelIndex();
    if (points && points->size() == m_points.size()) { // the cursor keeps its place
        m_points = *points;
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
        return;
    }
    beginResetModel();
    m_points = points ? *points : std::vector<Vec2>();
    endResetModel();
}

int VertexModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_points.size());
}

int VertexModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant VertexModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return section == 0 ? tr("x") : tr("y");
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags VertexModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractTableModel::flags(index) | Qt::ItemIsEditable
                           : Qt::NoItemFlags;
}

QVariant VertexModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) { // Ctrl+C asks for the current cell, even if there is none
        return {};
    }
    const Vec2 point = m_points.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return index == m_refusedCell ? m_refusedText
                                      : numberText(index.column() == 0 ? point.x : point.y);
    }
    return role == Qt::ForegroundRole && index == m_refusedCell
               ? QVariant(m_preferences.theme().colliding)
               : QVariant();
}

bool VertexModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (!index.isValid()) {
        return false;
    }
    const Field::Accept accept = Field::number([&](double number) {
        return change(tr("Move Vertex"), [&](std::vector<Vec2>& points) {
            Vec2& point = points.at(static_cast<std::size_t>(index.row()));
            point = index.column() == 0 ? Vec2{number, point.y} : Vec2{point.x, number};
        });
    });
    const std::optional<Message> problem = accept(value.toString());
    m_refusedCell = problem ? index : QModelIndex();
    m_refusedText = value.toString();
    report(problem);
    Q_EMIT dataChanged(this->index(0, 0), this->index(rowCount({}) - 1, 1));
    return !problem;
}

void VertexModel::insertAfter(int row) {
    report(change(tr("Insert Vertex"), [&](std::vector<Vec2>& points) {
        const std::size_t after = row < 0 ? points.size() - 1 : static_cast<std::size_t>(row);
        const Vec2 middle = (points[after] + points[(after + 1) % points.size()]) * 0.5;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(after) + 1, middle);
    }));
}

void VertexModel::remove(int row) {
    if (row >= 0) {
        report(change(tr("Delete Vertex"),
                      [&](std::vector<Vec2>& points) { points.erase(points.begin() + row); }));
    }
}

std::optional<Message> VertexModel::change(const QString& text,
                                           const std::function<void(std::vector<Vec2>&)>& edit) {
    return m_document.apply(ShapeEdits(m_document).modify(text, [&](Shape& shape) {
        // The selection may have moved on since the table was last refreshed.
        if (std::vector<Vec2>* points = pointsOf(shape.geometry); points && *points == m_points) {
            edit(*points);
        }
    }));
}

void VertexModel::report(const std::optional<Message>& problem) {
    refresh();
    Q_EMIT refused(problem ? toQString(*problem) : QString());
}

QWidget* makeVertexTable(VertexModel& model) {
    auto* table = named("vertices", new QTableView);
    table->setModel(&model);
    makeCompact(*table);
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table->setTabKeyNavigation(true);
    table->verticalHeader()->show();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setMinimumHeight(6 * table->verticalHeader()->defaultSectionSize());

    QToolButton* add = iconButton("add", VertexModel::tr("Insert a vertex after this one"));
    QToolButton* remove = iconButton("remove", VertexModel::tr("Delete this vertex"));
    onClick(add, &model, [&model, table] { model.insertAfter(table->currentIndex().row()); });
    onClick(remove, &model, [&model, table] { model.remove(table->currentIndex().row()); });
    return titledTable(VertexModel::tr("Vertices"), table, {add, remove});
}

} // namespace colisa
