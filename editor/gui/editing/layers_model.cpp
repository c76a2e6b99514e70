#include "gui/editing/layers_model.hpp"

#include "gui/appearance.hpp"
#include "gui/editing/commands/layer_edits.hpp"

#include <QLocale>

namespace colisa {
namespace {

const std::string& nameOfEntry(const LayerTable::Entry& entry) {
    return entry.layer.name;
}

Qt::CheckState tickOf(const LayerTable::Entry& entry, int column) {
    const auto tickedIf = [](bool ticked) { return ticked ? Qt::Checked : Qt::Unchecked; };
    if (column != LayersModel::Static) {
        return tickedIf(column == LayersModel::Visible ? !entry.layer.hidden : entry.layer.locked);
    }
    if (entry.shapes == 0) {
        return tickedIf(entry.layer.drawsStatic);
    }
    const bool isMixed = entry.staticShapes > 0 && entry.staticShapes < entry.shapes;
    return isMixed ? Qt::PartiallyChecked : tickedIf(entry.staticShapes > 0);
}

} // namespace

QString layerLabel(const std::string& name) {
    return name.empty() ? LayersModel::tr("(no layer)") : QString::fromStdString(name);
}

void LayersModel::refresh() {
    std::vector<LayerTable::Entry> entries = m_panel.document().live().layers().inOrder();
    if (!LayerEdits(m_panel.document()).exists("")) {
        entries.insert(entries.begin(), LayerTable::Entry{});
    }
    std::ranges::reverse(entries);
    if (entries == m_entries) { // any signal would disturb a name that is being typed
        return;
    }
    if (std::ranges::equal(entries, m_entries, {}, nameOfEntry, nameOfEntry)) {
        m_entries = std::move(entries);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

std::optional<int> LayersModel::rowOf(const std::string& name) const {
    const auto found = std::ranges::find(m_entries, name, nameOfEntry);
    return found == m_entries.end() ? std::nullopt
                                    : std::optional(static_cast<int>(found - m_entries.begin()));
}

int LayersModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int LayersModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LayersModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Layer"), tr("Shapes")}.value(section);
    }
    if (role == Qt::DecorationRole && section >= Visible) {
        return themedIcon(QStringList{"visible", "locked", "static"}.value(section - Visible));
    }
    if (role == Qt::ToolTipRole) {
        return QStringList{
            tr("New shapes go on the layer that is chosen. Double-click to rename it."),
            tr("How many shapes are on the layer"), tr("Visible. Hidden shapes still collide."),
            tr("Locked against selection"),
            tr("Static: its shapes never move. Two static shapes are never reported as colliding.")}
            .value(section);
    }
    return {};
}

Qt::ItemFlags LayersModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() >= Visible);
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name && !nameAt(index.row()).empty());
    return flags;
}

QVariant LayersModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const LayerTable::Entry& entry = entryAt(index.row());
    if (index.column() == Name && (role == Qt::DisplayRole || role == Qt::EditRole)) {
        return layerLabel(entry.layer.name);
    }
    if (index.column() == Name && role == Qt::DecorationRole) {
        return m_preferences.theme().colorOf(entry);
    }
    if (index.column() == Count && role == Qt::DisplayRole) {
        return m_panel.locale().toString(static_cast<qulonglong>(entry.shapes));
    }
    if (index.column() == Count && role == Qt::TextAlignmentRole) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    return index.column() >= Visible && role == Qt::CheckStateRole ? tickOf(entry, index.column())
                                                                   : QVariant();
}

bool LayersModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (!index.isValid() || index.column() == Count) {
        return false;
    }
    const LayerEdits edits(m_panel.document());
    Canvas& canvas = m_panel.page().canvas();
    const std::string name = nameAt(index.row());
    const bool ticked = value.toInt() == Qt::Checked;
    if (index.column() == Visible) {
        canvas.apply(edits.modify(ticked ? tr("Show Layer") : tr("Hide Layer"), name,
                                  [&](Layer& layer) { layer.hidden = !ticked; }));
    } else if (index.column() == Locked) {
        canvas.apply(edits.modify(ticked ? tr("Lock Layer") : tr("Unlock Layer"), name,
                                  [&](Layer& layer) { layer.locked = ticked; }));
    } else if (index.column() == Static) {
        canvas.apply(edits.setStatic(name, ticked));
    } else {
        rename(name, value.toString().trimmed().toStdString());
    }
    return true;
}

void LayersModel::rename(const std::string& from, const std::string& to) {
    const LayerEdits edits(m_panel.document());
    if (!to.empty() && !edits.exists(to)) {
        m_panel.page().canvas().apply(edits.rename(from, to));
        m_panel.document().setCurrentLayer(to);
    } else if (to != from) {
        m_panel.page().canvas().showProblem(Message::tr("a layer needs a name that no other has"));
    }
}

} // namespace colisa
