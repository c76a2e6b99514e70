#include "gui/editing/layers_panel.hpp"

#include "gui/appearance.hpp"
#include "gui/editing/commands/layer_edits.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"

#include <QColorDialog>
#include <QHeaderView>

namespace colisa {

LayersPanel::LayersPanel(WindowParts& parts, QMenu& menu) : DocumentPanel(parts.workspace()) {
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Layers"));
    makeCompact(*m_table);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_table->horizontalHeader()->setMinimumSectionSize(24);
    m_table->horizontalHeader()->setResizeContentsPrecision(0); // only the rows in view
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(LayersModel::Name, QHeaderView::Stretch);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    addActions(parts, menu, *buttons);
    layOut(*this, columnOf({m_table, buttons}), {4, 4, 4, 2}, 2);

    // Ticking a box is no reason to start drawing on that layer.
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                if (cell.isValid() && cell.column() < LayersModel::Visible) {
                    document().setCurrentLayer(m_model->nameAt(cell.row()));
                }
            });
    connect(&m_preferences, &Preferences::changed, this, [this] { m_table->viewport()->update(); });
}

void LayersPanel::addActions(WindowParts& parts, QMenu& menu, QBoxLayout& buttons) {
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
    if ((changed & Structure) == 0) {
        return;
    }
    m_model->refresh();
    if (!m_model->rowOf(document().currentLayer())) {
        document().setCurrentLayer({});
    }
    // The view stays where it is scrolled to, or ticking a far layer would throw it back.
    m_table->setAutoScroll(false);
    m_table->setCurrentIndex(
        m_model->index(m_model->rowOf(document().currentLayer()).value(), LayersModel::Name));
    m_table->setAutoScroll(true);
}

void LayersPanel::addLayer() {
    const LayerEdits edits(document());
    const std::string name = edits.unusedName();
    apply(edits.add(name));
    document().setCurrentLayer(name);
    reveal();
    refresh(Structure);
    m_table->scrollTo(m_table->currentIndex());
    m_table->edit(m_table->currentIndex());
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
