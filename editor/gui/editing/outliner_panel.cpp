#include "gui/editing/outliner_panel.hpp"

#include "gui/appearance.hpp"
#include "gui/editing/shape_search.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "scene/roles.hpp"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace colisa {

/// Rows are slots of the current document. A shape may be deleted before the next refresh, so
/// each slot is checked before it is used.
class OutlinerModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Id, Name, LayerName, ColumnCount };

    explicit OutlinerModel(DocumentPanel& panel) : QAbstractTableModel(&panel), m_panel(panel) {}

    const std::vector<Slot>& rows() const { return m_rows; }

    void list(const ShapeSearch& search) {
        std::vector<Slot> found;
        m_panel.document().scene().forEach([&](Slot slot, const Shape& shape) {
            if (search.finds(shape)) {
                found.push_back(slot);
            }
        });
        if (found != m_rows) {
            beginResetModel();
            m_rows = std::move(found);
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
            return QStringList{
                OutlinerPanel::tr(
                    "The number by which results name the shape. Double-click to zoom to it"),
                OutlinerPanel::tr("Its name, or else its class or kind. Double-click to rename it"),
                OutlinerPanel::tr("Double-click to put it on another layer")}
                .value(section);
        }
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{OutlinerPanel::tr("Id"), OutlinerPanel::tr("Name"),
                           OutlinerPanel::tr("Layer")}
            .value(section);
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        if (!index.isValid() || !m_panel.document().live().isEditable(slotOf(index))) {
            return Qt::NoItemFlags;
        }
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (index.column() == Id ? Qt::NoItemFlags : Qt::ItemIsEditable);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Scene& scene = m_panel.document().scene();
        if (!hasShape(index)) {
            return {};
        }
        const Shape& shape = scene[slotOf(index)];
        const bool unnamed = index.column() == Name && shape.name.empty();
        if (role == Qt::DecorationRole && index.column() == Id) {
            return themedIcon(kindName(kindOf(shape.geometry)));
        }
        if (role == Qt::ForegroundRole && unnamed) {
            return m_panel.palette().color(QPalette::PlaceholderText);
        }
        if (role == Qt::DisplayRole && unnamed) {
            return QString::fromStdString(classOrKindOf(shape));
        }
        if (role != Qt::DisplayRole && role != Qt::EditRole) {
            return {};
        }
        return index.column() == Id
                   ? QString::number(shape.id)
                   : QString::fromStdString(index.column() == Name ? shape.name : shape.layer);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        Document& document = m_panel.document();
        if (!hasShape(index)) {
            return false;
        }
        Shape shape = document.scene()[slotOf(index)];
        std::string& edited = index.column() == Name ? shape.name : shape.layer;
        edited = value.toString().toStdString();
        return !document.apply({index.column() == Name ? OutlinerPanel::tr("Rename")
                                                       : OutlinerPanel::tr("Move to Layer"),
                                {{slotOf(index), shape}}});
    }

private:
    bool hasShape(const QModelIndex& index) const {
        return index.isValid() && m_panel.document().scene().has(slotOf(index));
    }

    Slot slotOf(const QModelIndex& index) const {
        return m_rows.at(static_cast<std::size_t>(index.row()));
    }

    DocumentPanel& m_panel;
    std::vector<Slot> m_rows;
};

OutlinerPanel::OutlinerPanel(WindowParts& parts)
    : DocumentPanel(parts.workspace()), m_model(new OutlinerModel(*this)) {
    m_search->setPlaceholderText(tr("Search for shapes"));
    described(tr("Search by name, class, property, layer or id"), m_search);
    m_table->setAccessibleName(tr("Shapes"));
    m_invitation =
        new Invitation(m_table, tr("Every shape is listed here. This scene has none yet."),
                       tr("Draw a Box"), [&parts] { parts.actions().value("aabb")->trigger(); });
    m_search->setClearButtonEnabled(true);
    m_table->setModel(m_model);
    makeCompact(*m_table);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    layOut(*this, columnOf({m_search, m_invitation}), {4, 4, 4, 2}, 4);

    connect(m_search, &QLineEdit::textChanged, this, [this] { refresh(Structure); });
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { document().select(m_model->rows()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &OutlinerPanel::takeSelection);
    connect(m_table, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == OutlinerModel::Id && !document().selection().empty()) {
            workspace().canvas().fit(document().selectionBounds());
        }
    });
}

void OutlinerPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void OutlinerPanel::refresh(unsigned changed) {
    const QScopedValueRollback syncing(m_syncing, true);
    if ((changed & Structure) != 0) {
        m_model->list(ShapeSearch(m_search->text()));
        m_table->viewport()->update();
        m_invitation->setEmpty(document().scene().size() == 0);
    }
    if ((changed & (Structure | Selection)) != 0) {
        showSelection();
    }
}

void OutlinerPanel::showSelection() {
    // Qt's selection is slow with many separate ranges, so a scattered one is shown only in part.
    constexpr qsizetype mostRanges = 300;
    const std::vector<Slot>& rows = m_model->rows();
    QItemSelection ranges;
    for (const Slot slot : document().selection()) {
        const auto found = std::ranges::lower_bound(rows, slot);
        if (found == rows.end() || *found != slot) {
            continue;
        }
        const int row = static_cast<int>(found - rows.begin());
        if (!ranges.isEmpty() && row <= ranges.last().bottom()) {
            continue;
        }
        if (ranges.size() == mostRanges) {
            break;
        }
        const auto end = std::find_if(found, rows.end(),
                                      [this](Slot next) { return !document().isSelected(next); });
        ranges.select(m_model->index(row, 0),
                      m_model->index(static_cast<int>(end - rows.begin()) - 1,
                                     OutlinerModel::ColumnCount - 1));
    }
    m_table->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ranges.isEmpty() && !m_table->hasFocus()) {
        m_table->scrollTo(ranges.first().topLeft());
    }
}

void OutlinerPanel::takeSelection() {
    if (m_syncing) {
        return;
    }
    std::vector<Slot> chosen;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        chosen.insert(chosen.end(), m_model->rows().begin() + range.top(),
                      m_model->rows().begin() + range.bottom() + 1);
    }
    document().select(std::move(chosen));
}

} // namespace colisa
