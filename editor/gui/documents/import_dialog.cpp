#include "gui/documents/import_dialog.hpp"

#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "paint/picture.hpp"
#include "translation/text.hpp"

#include <QHeaderView>
#include <QRegularExpression>

namespace colisa {
namespace {

enum ImportColumn : std::uint8_t { NameChoice, ShapesChoice, SolidChoice, StaticChoice };

/// Drops hints such as "(--solid)" from notes, since the dialog has a control for each option.
QString withoutOptions(QString text) {
    static const QRegularExpression option(R"( \(--[a-z]+( [^ ()]+)?\))");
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

ImportDialog::Reading ImportDialog::readWith(const QString& path, Progress& progress,
                                             const ImportOptions& options) {
    try {
        return OpenedScene::read(path, progress, options);
    } catch (const TableError& error) {
        return error;
    }
}

ImportDialog::ImportDialog(QString path, Reading first, const Preferences& preferences,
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

    if (m_layers.empty()) {
        m_tableChoices = new TableChoices;
        connect(m_tableChoices, &TableChoices::changed, this, &ImportDialog::read);
    }
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_tableChoices ? m_tableChoices : layerChoices(solid), 0, 0);
    grid->addWidget(m_picture, 0, 1, Qt::AlignTop);
    grid->addWidget(m_notes, 1, 0, 1, 2);
    grid->addWidget(new JobBar(m_reading), 2, 0);
    grid->addWidget(buttons, 2, 1);
    m_import->setDefault(true);
    m_import->setFocus();

    connect(&m_reading, &Job::failed, this, &ImportDialog::showFailure);
    if (!opened) {
        show(std::move(first), {});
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
    m_layerTable->resizeColumnsToContents(); // to the headings, while there is nothing else
    m_layerTable->setColumnWidth(ShapesChoice,
                                 fontMetrics().horizontalAdvance(tr("none: try Solid") + "MM"));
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

ImportOptions ImportDialog::options() const {
    if (m_tableChoices) {
        return m_tableChoices->options();
    }
    ImportOptions chosen{.namesGroups = false}; // each layer has its own row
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
        return readWith(path, progress, chosen);
    });
}

void ImportDialog::preview(std::function<Reading(Progress&)> obtain) {
    m_opened.reset();
    m_import->setEnabled(true);
    m_reading.start(
        [obtain = std::move(obtain), theme = m_preferences.theme(),
         size = m_picture->contentsRect().size(), ratio = devicePixelRatioF()](Progress& progress) {
            Reading reading = obtain(progress);
            auto* opened = std::get_if<OpenedScene>(&reading);
            QImage picture = opened ? thumbnail(opened->live, theme, size, ratio) : QImage();
            return std::pair(std::move(reading), std::move(picture));
        },
        [this](std::pair<Reading, QImage> result) {
            show(std::move(result.first), std::move(result.second));
        });
}

void ImportDialog::showFailure(const QString& cause) {
    m_accepting = false;
    m_import->setEnabled(false);
    m_picture->clear();
    m_notes->setPlainText(withoutOptions(cause));
}

void ImportDialog::show(Reading reading, QImage picture) {
    if (const auto* error = std::get_if<TableError>(&reading)) {
        if (m_tableChoices) {
            m_tableChoices->showColumns(error->columns());
        }
        showFailure(toQString(error->message()));
        return;
    }
    auto& opened = std::get<OpenedScene>(reading);
    if (m_tableChoices) {
        m_tableChoices->showColumns(opened.columns);
    }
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
