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
    const Geometry none;
    const Geometry& outline =
        selection.size() == 1 ? m_document.scene()[selection[0]].geometry : none;
    if (outline == m_outline) {
        return;
    }
    m_refusedCell = QModelIndex();
    std::vector<VertexPlace> rows = verticesOf(outline);
    if (!rows.empty() && rows == m_rows) { // the cursor keeps its place
        m_outline = outline;
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
        return;
    }
    beginResetModel();
    m_outline = outline;
    m_rows = std::move(rows);
    endResetModel();
}

int VertexModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int VertexModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant VertexModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return section == 0 ? tr("x") : tr("y");
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
        return section == 0 ? tr("How far to the right the vertex is")
                            : tr("How far up the vertex is");
    }
    if (role == Qt::DisplayRole && section >= 0 && section < rowCount({}) &&
        placeOf(section).ring > 0) {
        return tr("hole %1: %2").arg(placeOf(section).ring).arg(placeOf(section).index + 1);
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
    const Vec2 point = vertexAt(m_outline, placeOf(index.row()));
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
        return change(tr("Move Vertex"), [&](Geometry& outline) {
            const Vec2 point = vertexAt(outline, placeOf(index.row()));
            moveVertex(outline, placeOf(index.row()),
                       index.column() == 0 ? Vec2{number, point.y} : Vec2{point.x, number});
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
    report(change(tr("Insert Vertex"), [&](Geometry& outline) {
        const VertexPlace after =
            row < 0 ? VertexPlace{0, pointsOf(outline)->size() - 1} : placeOf(row);
        const Vec2 next = vertexAfter(outline, after).value_or(vertexAt(outline, {}));
        insertVertex(outline, {after.ring, after.index + 1},
                     (vertexAt(outline, after) + next) * 0.5);
    }));
}

void VertexModel::remove(int row) {
    if (row >= 0) {
        report(change(tr("Delete Vertex"),
                      [&](Geometry& outline) { removeVertex(outline, placeOf(row)); }));
    }
}

std::optional<Message> VertexModel::change(const QString& text,
                                           const std::function<void(Geometry&)>& edit) {
    return m_document.apply(ShapeEdits(m_document).modify(text, [&](Shape& shape) {
        // The selection may have moved on since the table was last refreshed.
        if (!m_rows.empty() && shape.geometry == m_outline) {
            edit(shape.geometry);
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
