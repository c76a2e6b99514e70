#include "gui/editing/layers_panel.hpp"

#include "gui/appearance.hpp"
#include "gui/editing/commands/layer_edits.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"

#include <QColorDialog>
#include <QHeaderView>

namespace colisa {
namespace {

enum LayerColumn : std::uint8_t {
    NameColumn,
    CountColumn,
    VisibleColumn,
    LockedColumn,
    StaticColumn,
    LayerColumnCount
};

} // namespace

QString layerLabel(const std::string& name) {
    return name.empty() ? LayersPanel::tr("(no layer)") : QString::fromStdString(name);
}

LayersPanel::LayersPanel(WindowParts& parts)
    : DocumentPanel(parts.workspace()), m_table(new QTableWidget(0, LayerColumnCount)) {
    m_table->setObjectName("layers");
    makeCompact(*m_table);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_table->setHorizontalHeaderLabels({tr("Layer"), tr("Shapes"), "", "", ""});
    const auto setHeading = [this](int column, const QString& icon, const QString& name) {
        m_table->horizontalHeaderItem(column)->setIcon(themedIcon(icon));
        m_table->horizontalHeaderItem(column)->setToolTip(name);
    };
    setHeading(VisibleColumn, "visible", tr("Visible. Hidden shapes still collide."));
    setHeading(LockedColumn, "locked", tr("Locked against selection"));
    setHeading(StaticColumn, "static", tr("Static. Two static shapes are never a pair."));
    m_table->horizontalHeader()->setMinimumSectionSize(24);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    addActions(parts, *buttons);
    layOut(*this, columnOf({m_table, buttons}), {4, 4, 4, 2}, 2);

    connect(m_table, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* item) { takeEdit(*item); });
    // Ticking a box is no reason to start drawing on that layer.
    connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row, int clicked) {
        if (row >= 0 && clicked < VisibleColumn) {
            document().setCurrentLayer(m_names.at(row));
        }
    });
    connect(&m_preferences, &Preferences::changed, this, [this] { refresh(Structure); });
}

void LayersPanel::addActions(WindowParts& parts, QBoxLayout& buttons) {
    QMenu& menu = parts.addMenu(tr("&Layer"));
    const auto add = [&](const QString& icon, const QString& text, const WindowParts::Act& act) {
        QAction* action = parts.add(menu, {"layer." + icon, text}, act);
        action->setIcon(themedIcon(icon));
        QToolButton* button = iconButton(icon, text);
        button->setDefaultAction(action);
        buttons.addWidget(button);
    };
    add("add", tr("&New Layer"), [this] { addLayer(); });
    add("remove", tr("&Delete Layer"), [this] {
        apply(LayerEdits(document()).remove(document().currentLayer()));
        document().setCurrentLayer({});
    });
    add("up", tr("&Raise Layer"),
        [this] { apply(LayerEdits(document()).move(document().currentLayer(), 1)); });
    add("down", tr("&Lower Layer"),
        [this] { apply(LayerEdits(document()).move(document().currentLayer(), -1)); });
    add("color", tr("Layer &Colour..."), [this] { chooseColor(); });
    add("to-layer", tr("&Move Selection to Layer"), [this] {
        apply(ShapeEdits(document()).modify(tr("Move to Layer"), [this](Shape& shape) {
            shape.layer = document().currentLayer();
        }));
    });
    add("matrix", tr("&Which Layers Collide..."), [this] { showCollisionMatrix(); });
    buttons.addStretch();
}

void LayersPanel::refresh(unsigned changed) {
    constexpr std::size_t mostRows = 2000;
    if ((changed & Structure) == 0) {
        return;
    }
    std::vector<LayerTable::Entry> entries = document().live().layers().inOrder();
    if (!LayerEdits(document()).exists("")) {
        entries.insert(entries.begin(), LayerTable::Entry{});
    }
    std::ranges::reverse(entries);
    entries.resize(std::min(entries.size(), mostRows));

    const QSignalBlocker quietly(m_table);
    m_names.clear();
    m_table->setRowCount(static_cast<int>(entries.size()));
    for (const LayerTable::Entry& entry : entries) {
        showRow(static_cast<int>(m_names.size()), entry);
        m_names.push_back(entry.layer.name);
    }
    if (!m_names.contains(document().currentLayer())) {
        document().setCurrentLayer({});
    }
    m_table->setCurrentCell(static_cast<int>(m_names.indexOf(document().currentLayer())),
                            NameColumn);
}

void LayersPanel::showRow(int row, const LayerTable::Entry& entry) {
    const auto cell = [&](int column, Qt::ItemFlags flags) {
        auto* item = new QTableWidgetItem;
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | flags);
        m_table->setItem(row, column, item);
        return item;
    };
    QTableWidgetItem* name =
        cell(NameColumn, entry.layer.name.empty() ? Qt::NoItemFlags : Qt::ItemIsEditable);
    name->setText(layerLabel(entry.layer.name));
    name->setData(Qt::DecorationRole, m_preferences.theme().colorOf(entry));
    QTableWidgetItem* count = cell(CountColumn, Qt::NoItemFlags);
    count->setText(locale().toString(static_cast<qulonglong>(entry.shapes)));
    count->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    cell(VisibleColumn, Qt::ItemIsUserCheckable)
        ->setCheckState(entry.layer.hidden ? Qt::Unchecked : Qt::Checked);
    cell(LockedColumn, Qt::ItemIsUserCheckable)
        ->setCheckState(entry.layer.locked ? Qt::Checked : Qt::Unchecked);
    const Qt::CheckState someOrAll =
        entry.staticShapes == entry.shapes ? Qt::Checked : Qt::PartiallyChecked;
    cell(StaticColumn, Qt::ItemIsUserCheckable)
        ->setCheckState(entry.staticShapes == 0 ? Qt::Unchecked : someOrAll);
}

void LayersPanel::takeEdit(const QTableWidgetItem& item) {
    const LayerEdits edits(document());
    const std::string name = m_names.at(item.row());
    const std::string typed = item.text().trimmed().toStdString();
    const bool ticked = item.checkState() == Qt::Checked;
    if (item.column() == VisibleColumn) {
        apply(edits.modify(ticked ? tr("Show Layer") : tr("Hide Layer"), name,
                           [&](Layer& layer) { layer.hidden = !ticked; }));
    } else if (item.column() == LockedColumn) {
        apply(edits.modify(ticked ? tr("Lock Layer") : tr("Unlock Layer"), name,
                           [&](Layer& layer) { layer.locked = ticked; }));
    } else if (item.column() == StaticColumn) {
        apply(edits.setStatic(name, ticked));
    } else if (!typed.empty() && !edits.exists(typed)) {
        Edit edit = edits.rename(name, typed);
        for (Layer& layer : edit.info->layers) { // it keeps the colour that it had
            if (layer.name == typed) {
                layer.color = item.data(Qt::DecorationRole).value<QColor>().name().toStdString();
            }
        }
        apply(std::move(edit));
        document().setCurrentLayer(typed);
    } else if (typed != name) {
        page().canvas().showProblem(Message::tr("a layer needs a name that no other has"));
    }
    QMetaObject::invokeMethod(
        this, [this] { refresh(Structure); }, Qt::QueuedConnection);
}

void LayersPanel::addLayer() {
    const LayerEdits edits(document());
    const std::string name = edits.unusedName();
    apply(edits.add(name));
    document().setCurrentLayer(name);
    parentWidget()->raise();
    // After the refresh that the edit brings, which would close the editor.
    QTimer::singleShot(20, this, [this] { m_table->editItem(m_table->currentItem()); });
}

void LayersPanel::chooseColor() {
    const std::string name = document().currentLayer();
    const LayerTable::Entry* entry = document().live().layers().find(name);
    const QColor color = QColorDialog::getColor(
        m_preferences.theme().colorOf(entry ? *entry : LayerTable::Entry{{name}}), this,
        tr("Layer Colour"));
    if (color.isValid()) {
        apply(LayerEdits(document()).modify(tr("Set Layer Colour"), name, [&](Layer& layer) {
            layer.color = color.name().toStdString();
        }));
    }
}

} // namespace colisa
