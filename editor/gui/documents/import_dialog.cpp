#include "gui/documents/import_dialog.hpp"

#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "paint/picture.hpp"
#include "translation/text.hpp"

#include <QFormLayout>
#include <QHeaderView>
#include <QRegularExpression>

namespace colisa {
namespace {

enum ImportColumn : std::uint8_t { NameChoice, ShapesChoice, SolidChoice, StaticChoice };

/// Drops hints such as "(--solid)" from notes, since the dialog has a control for each option.
QString withoutOptions(QString text) {
    static const QRegularExpression option(R"( \(--[a-z ]+\)$)",
                                           QRegularExpression::MultilineOption);
    return text.remove(option);
}

QTableWidgetItem* tickBox(bool offered, bool ticked) {
    auto* item = new QTableWidgetItem;
    item->setFlags(offered ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::ItemIsEnabled);
    if (offered) {
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    }
    return item;
}

} // namespace

ImportDialog::ImportDialog(QString path, FirstReading first, const Preferences& preferences,
                           QWidget* parent)
    : QDialog(parent), m_path(std::move(path)), m_preferences(preferences) {
    auto* opened = std::get_if<OpenedScene>(&first);
    m_layers = opened ? opened->layers : std::vector<SourceLayer>();
    // Where a map gave no shapes, its one tile layer can only be meant as solid.
    const bool solid = opened && opened->live.scene().size() == 0 &&
                       std::ranges::count_if(m_layers, std::mem_fn(&SourceLayer::ofTiles)) == 1;
    setWindowTitle(tr("Import %1").arg(shownName(m_path)));
    m_picture->setFixedSize(420, 340);
    m_picture->setFrameShape(QFrame::StyledPanel);
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setMaximumHeight(7 * fontMetrics().height());
    auto* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false); // Enter never cancels

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_layers.empty() ? tableChoices() : layerChoices(solid), 0, 0);
    grid->addWidget(m_picture, 0, 1, Qt::AlignTop);
    grid->addWidget(m_notes, 1, 0, 1, 2);
    grid->addWidget(new JobBar(m_reading), 2, 0);
    grid->addWidget(buttons, 2, 1);
    m_import->setDefault(true);
    m_import->setFocus();

    connect(&m_reading, &Job::failed, this, &ImportDialog::showFailure);
    if (!opened) {
        showFailure(toQString(std::get<Message>(first)));
    } else if (solid) {
        read();
    } else {
        preview([kept = std::make_shared<OpenedScene>(std::move(*opened))](Progress&) {
            return std::move(*kept);
        });
    }
}

QWidget* ImportDialog::layerChoices(bool solid) {
    m_layerTable = named("importLayers", new QTableWidget(static_cast<int>(m_layers.size()), 4));
    m_layerTable->setHorizontalHeaderLabels({tr("Layer"), tr("Shapes"), tr("Solid"), tr("Static")});
    makeCompact(*m_layerTable);
    m_layerTable->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_layerTable->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_layerTable->horizontalHeader()->setSectionResizeMode(NameChoice, QHeaderView::Stretch);
    m_layerTable->setMinimumWidth(24 * fontMetrics().height());

    for (int row = 0; const SourceLayer& layer : m_layers) {
        m_layerTable->setItem(row, NameChoice,
                              new QTableWidgetItem(QString::fromStdString(layer.name)));
        m_layerTable->setItem(row, ShapesChoice, new QTableWidgetItem);
        m_layerTable->setItem(row, SolidChoice, tickBox(layer.ofTiles, solid));
        m_layerTable->setItem(row, StaticChoice, tickBox(true, layer.ofTiles));
        ++row;
    }
    connect(m_layerTable, &QTableWidget::cellChanged, this, [this](int /*row*/, int column) {
        if (column >= SolidChoice) {
            read();
        }
    });
    auto* choices = new QWidget;
    auto* about = plainLabel(tr("Solid makes a box of each filled cell, for tiles that have no "
                                "collision shapes. Two static shapes are never a pair."));
    layOut(*choices, columnOf({m_layerTable, about}));
    return choices;
}

QWidget* ImportDialog::tableChoices() {
    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    const auto addChoice = [&](const char* name, const QString& label, const QStringList& items) {
        auto* box = named(name, new QComboBox);
        box->addItems(items);
        form->addRow(label, box);
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
        return box;
    };
    m_anchor =
        addChoice("anchor", tr("A &box's x and y are"), {tr("its centre"), tr("its corner")});
    m_angles = addChoice("angles", tr("&Angles are in"), {tr("degrees"), tr("radians")});
    m_decimal = addChoice("decimal", tr("&Decimal mark"),
                          {tr("as the numbers show"), tr("point"), tr("comma")});
    return choices;
}

ImportOptions ImportDialog::options() const {
    ImportOptions chosen{.namesGroups = false}; // each layer has its own row
    if (m_layers.empty()) {
        chosen.fromCorner = m_anchor->currentIndex() == 1;
        chosen.radians = m_angles->currentIndex() == 1;
        chosen.decimalMark = std::array{'\0', '.', ','}.at(m_decimal->currentIndex());
    }
    for (int row = 0; const SourceLayer& layer : m_layers) {
        if (m_layerTable->item(row, SolidChoice)->checkState() == Qt::Checked) {
            chosen.solidLayers.push_back(layer.name);
        }
        if (m_layerTable->item(row, StaticChoice)->checkState() == Qt::Checked) {
            chosen.staticLayers.push_back(layer.name);
        }
        ++row;
    }
    return chosen;
}

void ImportDialog::read() {
    preview([path = m_path, chosen = options()](Progress& progress) {
        return OpenedScene::read(path, progress, chosen);
    });
}

void ImportDialog::preview(std::function<OpenedScene(Progress&)> obtain) {
    m_opened.reset();
    m_import->setEnabled(true);
    m_reading.start(
        [obtain = std::move(obtain), theme = m_preferences.theme(),
         size = m_picture->contentsRect().size(), ratio = devicePixelRatioF()](Progress& progress) {
            OpenedScene opened = obtain(progress);
            QImage picture = thumbnail(opened.live, theme, size, ratio);
            return std::pair(std::move(opened), std::move(picture));
        },
        [this](std::pair<OpenedScene, QImage> result) {
            show(std::move(result.first), std::move(result.second));
        });
}

void ImportDialog::showFailure(const QString& cause) {
    m_accepting = false;
    m_import->setEnabled(false);
    m_picture->clear();
    m_notes->setPlainText(withoutOptions(cause));
}

void ImportDialog::show(OpenedScene opened, QImage picture) {
    m_picture->setPixmap(QPixmap::fromImage(std::move(picture)));
    m_notes->setPlainText(tr("Shapes: %L1").arg(opened.live.scene().size()) + '\n' +
                          withoutOptions(linesOf(opened.notes)));
    for (std::size_t row = 0; row < std::min(opened.layers.size(), m_layers.size()); ++row) {
        const SourceLayer& layer = opened.layers[row];
        m_layerTable->item(static_cast<int>(row), ShapesChoice)
            ->setText(layer.ofTiles && layer.shapes == 0 ? tr("none: try Solid")
                                                         : QString("%L1").arg(layer.shapes));
    }
    opened.notes.clear(); // they have been seen
    m_opened = std::move(opened);
    if (m_accepting) {
        QDialog::accept();
    }
}

void ImportDialog::accept() {
    m_accepting = true;
    if (m_opened) {
        QDialog::accept();
    } else if (!m_reading.isRunning()) {
        read();
    }
}

} // namespace colisa
