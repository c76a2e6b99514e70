#include "gui/documents/level_choices.hpp"

#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"

#include <QHeaderView>

namespace colisa {
namespace {

/// A column for each LayerUse follows these, in its order.
enum LevelColumn : std::uint8_t { LevelLayerName, LevelLayerCount, FirstUse };
constexpr int useCount = 4;

} // namespace

LevelChoices::LevelChoices(std::vector<SourceLayer> layers) : m_layers(std::move(layers)) {
    m_table->setRowCount(static_cast<int>(m_layers.size()));
    m_table->setAccessibleName(tr("What each layer gives"));
    setColumns(*m_table,
               {{tr("Layer"), tr("A layer of the level. Its art is always shown")},
                {tr("Count"), tr("How many shapes it gives")},
                {tr("Shapes"),
                 tr("Take its objects and its tiles' collision shapes, as things that can move")},
                {tr("Static"), tr("The same, as things that never move, such as walls")},
                {tr("Solid"), tr("Make a static box of each filled cell")},
                {tr("Art only"), tr("Take no shapes from it")}});
    makeCompact(*m_table);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->resizeColumnsToContents(); // to the headings, while there is nothing else
    m_table->setColumnWidth(LevelLayerCount, fontMetrics().horizontalAdvance("0,000,000M"));
    m_table->horizontalHeader()->setSectionResizeMode(LevelLayerName, QHeaderView::Stretch);
    m_table->setMinimumWidth(30 * fontMetrics().height());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            m_table->setItem(row, column, new QTableWidgetItem);
        }
        showRow(row);
    }
    m_marked->setText(tr("Make boxes of cells that the game marks as solid"));
    m_marked->setToolTip(tr("By a property or a layer's name, such as \"solid\" or \"collides\""));
    m_marked->setChecked(true);
    m_property->setPlaceholderText(tr("such as type=wall"));
    m_property->setToolTip(tr("PROPERTY, or PROPERTY=VALUE"));
    auto* about = plainLabel(tr("Choose Static for what never moves, such as walls: two static "
                                "shapes are never reported as colliding. Choose Solid for tiles "
                                "that have no collision shapes, to make a box of each one."));
    auto* label = new QLabel(tr("Also cells &with this property"));
    label->setBuddy(m_property);
    layOut(*this, columnOf({m_table, about, m_marked, rowOf({label, m_property})}));

    connect(m_table, &QTableWidget::cellChanged, this, &LevelChoices::choose);
    connect(m_marked, &QCheckBox::toggled, this, &LevelChoices::changed);
    connect(m_property, &QLineEdit::textEdited, this, &LevelChoices::changed);
}

void LevelChoices::showRow(int row) {
    const SourceLayer& layer = m_layers.at(static_cast<std::size_t>(row));
    const QSignalBlocker quietly(m_table);
    const QString name = QString::fromStdString(layer.name);
    m_table->item(row, LevelLayerName)->setText(name);
    m_table->item(row, LevelLayerName)->setToolTip(plainToolTip(name));
    m_table->item(row, LevelLayerCount)
        ->setText(layer.use == LayerUse::ArtOnly ? "–" : QString("%L1").arg(layer.shapes));
    m_table->item(row, LevelLayerCount)->setTextAlignment(Qt::AlignCenter);
    for (int number = 0; number < useCount; ++number) {
        const auto use = static_cast<LayerUse>(number);
        QTableWidgetItem* box = m_table->item(row, FirstUse + number);
        box->setFlags(Qt::ItemIsEnabled);
        if (use != LayerUse::Solid || layer.ofTiles) {
            box->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
            box->setCheckState(use == layer.use ? Qt::Checked : Qt::Unchecked);
        }
    }
}

/// A row has just one box ticked.
void LevelChoices::choose(int row, int column) {
    SourceLayer& layer = m_layers.at(static_cast<std::size_t>(row));
    const auto use = static_cast<LayerUse>(column - FirstUse);
    const bool isNew = std::exchange(layer.use, use) != use;
    showRow(row);
    if (isNew) {
        m_hasChosen = true;
        Q_EMIT changed();
    }
}

void LevelChoices::showLayers(const std::vector<SourceLayer>& layers) {
    std::map<std::string_view, const SourceLayer*> byName;
    for (const SourceLayer& layer : layers) {
        byName[layer.name] = &layer;
    }
    for (int row = 0; SourceLayer & layer : m_layers) {
        if (const auto found = byName.find(layer.name); found != byName.end()) {
            layer = *found->second;
            showRow(row);
        }
        ++row;
    }
}

ImportOptions LevelChoices::options() const {
    ImportOptions chosen{{m_hasChosen ? "--no-groups" : "--suggest"}}; // each layer has its own row
    for (const SourceLayer& layer : m_hasChosen ? m_layers : std::vector<SourceLayer>()) {
        if (layer.use == LayerUse::ArtOnly) {
            chosen.add("--skip", layer.name);
        }
        if (layer.use == LayerUse::Solid) {
            chosen.add("--solid", layer.name);
        }
        if (layer.use == LayerUse::Solid || layer.use == LayerUse::Static) {
            chosen.add("--static", layer.name);
        }
    }
    if (!m_marked->isChecked() || chosen.has("--solid")) {
        chosen.add(m_marked->isChecked() ? "--auto-solid" : "--no-auto-solid");
    }
    if (const QString property = m_property->text().trimmed(); !property.isEmpty()) {
        chosen.add("--solid-where", property.toStdString());
    }
    return chosen;
}

} // namespace colisa
