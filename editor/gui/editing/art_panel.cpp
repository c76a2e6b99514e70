#include "gui/editing/art_panel.hpp"

#include "gui/appearance.hpp"
#include "gui/documents/pictures.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/number_text.hpp"
#include "gui/widgets/tables.hpp"
#include "scene/validation.hpp"

#include <QHeaderView>

namespace colisa {
namespace {

enum ArtColumn : std::uint8_t { ArtName, ArtOpacity, ArtVisible, ArtLocked };

} // namespace

ArtPanel::ArtPanel(WindowParts& parts, QMenu& menu) : DocumentPanel(parts.workspace()) {
    m_table->setAccessibleName(tr("Art"));
    setColumns(*m_table,
               {{tr("Art"), tr("A layer of pictures under the shapes. The front one is first")},
                {tr("Opacity %"), tr("Lower it to dim the layer")},
                {{}, tr("Visible")},
                {{}, tr("Locked, so that it cannot be dragged")}});
    m_table->horizontalHeaderItem(ArtVisible)->setIcon(themedIcon("visible"));
    m_table->horizontalHeaderItem(ArtLocked)->setIcon(themedIcon("locked"));
    makeCompact(*m_table);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setMinimumSectionSize(24);
    m_table->resizeColumnsToContents();
    m_table->horizontalHeader()->setSectionResizeMode(ArtName, QHeaderView::Stretch);
    m_invitation = new Invitation(
        m_table, tr("A level's art is listed here. You can also add a picture to draw over."),
        tr("Add Picture..."), [this] { askForPicture(workspace()); });
    layOut(*m_place,
           rowOf({new QLabel("x"),
                  placeField("art.x", tr("Position, x"),
                             [](ArtLayer& layer) -> double& { return layer.shift.x; }),
                  new QLabel("y"),
                  placeField("art.y", tr("Position, y"),
                             [](ArtLayer& layer) -> double& { return layer.shift.y; }),
                  new QLabel(tr("Scale")),
                  placeField("art.scale", tr("Scale"),
                             [](ArtLayer& layer) -> double& { return layer.scale; })}),
           {}, 4);

    QToolButton* add = iconButton("add", {});
    QToolButton* remove = iconButton("remove", {});
    add->setDefaultAction(parts.addForPanel(menu, this, {"art.add", tr("Add &Picture...")},
                                            [this] { askForPicture(workspace()); }));
    remove->setDefaultAction(parts.addForPanel(menu, this, {"art.remove", tr("Remove &Art Layer")},
                                               [this] { removeCurrent(); }));
    add->defaultAction()->setIcon(themedIcon("add"));
    remove->defaultAction()->setIcon(themedIcon("remove"));
    layOut(*this, columnOf({{m_invitation, 1}, rowOf({add, remove, {m_place, 1}})}), {4, 4, 4, 2},
           2);

    connect(m_table, &QTableWidget::cellChanged, this, &ArtPanel::takeCell);
    connect(m_table, &QTableWidget::currentCellChanged, this, &ArtPanel::showPlace);
}

Field* ArtPanel::placeField(const QString& name, const QString& label,
                            double& (*numberIn)(ArtLayer&)) {
    const auto accept = [=, this](double value) {
        return changeLayer(m_table->currentRow(), tr("Place Art"),
                           [&](ArtLayer& layer) { numberIn(layer) = value; });
    };
    auto* field = named(name, new Field(m_preferences, Field::number(accept)));
    field->setAccessibleName(label);
    connect(field, &Field::refused, field,
            [field](const QString& cause) { field->setToolTip(plainToolTip(cause)); });
    m_updaters.emplace_back([=](std::optional<ArtLayer> layer) {
        field->showValue(layer ? numberText(numberIn(*layer)) : QString(), true);
    });
    return field;
}

std::optional<std::size_t> ArtPanel::layerAt(int row) const {
    const std::size_t count = document().scene().info.art.layers.size();
    if (row < 0 || static_cast<std::size_t>(row) >= count) {
        return std::nullopt;
    }
    return count - 1 - static_cast<std::size_t>(row);
}

std::optional<Message> ArtPanel::changeLayer(int row, const QString& text, const Change& change) {
    if (!layerAt(row)) {
        return std::nullopt;
    }
    Edit edit{.text = text, .info = document().scene().info};
    ArtLayer& layer = edit.info->art.layers[*layerAt(row)];
    change(layer);
    if (layer.scale <= 0 || problemWith(Circle{layer.shift, layer.scale})) {
        return Message::tr("the scale must be above zero, and no number beyond 1e30");
    }
    return document().apply(std::move(edit));
}

void ArtPanel::takeCell(int row, int column) {
    const QTableWidgetItem& item = *m_table->item(row, column);
    const bool isTicked = item.checkState() == Qt::Checked;
    if (column == ArtOpacity) {
        changeLayer(row, tr("Dim Art"), [&](ArtLayer& layer) {
            layer.opacity = std::clamp(item.data(Qt::EditRole).toInt(), 0, 100) / 100.0;
        });
    } else if (column == ArtVisible) {
        changeLayer(row, tr("Show or Hide Art"),
                    [&](ArtLayer& layer) { layer.hidden = !isTicked; });
    } else if (column == ArtLocked) {
        changeLayer(row, tr("Lock or Unlock Art"),
                    [&](ArtLayer& layer) { layer.locked = isTicked; });
    }
    scheduleRefresh(Structure); // in case that changed nothing
}

void ArtPanel::removeCurrent() {
    if (const std::optional<std::size_t> layer = layerAt(m_table->currentRow())) {
        Edit edit{.text = tr("Remove Art Layer"), .info = document().scene().info};
        edit.info->art.removeLayer(*layer);
        page().canvas().apply(std::move(edit));
    }
}

void ArtPanel::showPlace() {
    const std::optional<std::size_t> index = layerAt(m_table->currentRow());
    const auto layer =
        index ? std::optional(document().scene().info.art.layers[*index]) : std::nullopt;
    m_place->setEnabled(layer && !layer->locked);
    for (const auto& show : m_updaters) {
        show(layer);
    }
}

void ArtPanel::refresh(unsigned changed) {
    if ((changed & Structure) == 0) {
        return;
    }
    const std::vector<ArtLayer>& layers = document().scene().info.art.layers;
    const QSignalBlocker quietly(m_table);
    const bool isOtherList = changed == WholePage || m_table->rowCount() != std::ssize(layers);
    m_table->setRowCount(static_cast<int>(layers.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const auto cell = [&](int column, Qt::ItemFlags flags) {
            if (!m_table->item(row, column)) {
                m_table->setItem(row, column, new QTableWidgetItem);
                m_table->item(row, column)
                    ->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | flags);
            }
            return m_table->item(row, column);
        };
        const ArtLayer& layer = layers[layerAt(row).value()];
        cell(ArtName, {})->setText(QString::fromStdString(layer.name));
        cell(ArtOpacity, Qt::ItemIsEditable)->setData(Qt::EditRole, qRound(100 * layer.opacity));
        cell(ArtOpacity, {})->setTextAlignment(Qt::AlignCenter);
        cell(ArtVisible, Qt::ItemIsUserCheckable)
            ->setCheckState(layer.hidden ? Qt::Unchecked : Qt::Checked);
        cell(ArtLocked, Qt::ItemIsUserCheckable)
            ->setCheckState(layer.locked ? Qt::Checked : Qt::Unchecked);
    }
    if (isOtherList) {
        m_table->setCurrentCell(0, ArtName);
    }
    m_invitation->setEmpty(layers.empty());
    showPlace();
}

} // namespace colisa
