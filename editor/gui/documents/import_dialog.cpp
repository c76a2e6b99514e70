#include "gui/documents/import_dialog.hpp"

#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "paint/picture.hpp"
#include "translation/text.hpp"

#include <QRegularExpression>

namespace colisa {
namespace {

/// Drops hints such as "(--solid)" from notes, since the dialog has a control for each option.
QString withoutOptions(QString text) {
    static const QRegularExpression option(R"( \(--[-a-z]+( [^ ()]+)?\))");
    return text.remove(option);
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
    setWindowTitle(tr("Import %1").arg(shownName(m_path)));
    // On a small screen the picture gives up its room to the choices and the notes.
    const QSize spare = fittingScreen(*this, {1080, 620}) - QSize(560, 220);
    m_picture->setFixedSize(spare.expandedTo({200, 150}));
    m_notes->setAccessibleName(tr("Notes"));
    m_picture->setFrameShape(QFrame::StyledPanel);
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setMaximumHeight(7 * fontMetrics().height());
    auto* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false); // Enter never cancels

    if (opened && !opened->layers.empty()) {
        m_levelChoices = new LevelChoices(opened->layers);
        connect(m_levelChoices, &LevelChoices::changed, this, &ImportDialog::read);
    } else {
        m_tableChoices = new TableChoices;
        connect(m_tableChoices, &TableChoices::changed, this, &ImportDialog::read);
    }
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_tableChoices ? static_cast<QWidget*>(m_tableChoices) : m_levelChoices, 0, 0);
    grid->addWidget(m_picture, 0, 1, Qt::AlignTop);
    grid->addWidget(m_notes, 1, 0, 1, 2);
    grid->addWidget(new JobBar(m_reading), 2, 0);
    grid->addWidget(buttons, 2, 1);
    m_import->setDefault(true);
    m_import->setFocus();

    connect(&m_reading, &Job::failed, this, &ImportDialog::showFailure);
    if (!opened) {
        showReading(std::move(first), {});
    } else {
        preview([kept = std::make_shared<OpenedScene>(std::move(*opened))](Progress&) {
            return std::move(*kept);
        });
    }
}

void ImportDialog::read() {
    preview([path = m_path,
             chosen = m_tableChoices ? m_tableChoices->options() : m_levelChoices->options()](
                Progress& progress) { return readWith(path, progress, chosen); });
}

void ImportDialog::preview(std::function<Reading(Progress&)> obtain) {
    m_opened.reset();
    m_import->setEnabled(true);
    m_reading.start(
        [obtain = std::move(obtain), theme = m_preferences.theme(),
         size = m_picture->contentsRect().size(), ratio = devicePixelRatioF()](Progress& progress) {
            Reading reading = obtain(progress);
            auto* opened = std::get_if<OpenedScene>(&reading);
            QImage picture =
                opened ? thumbnail(opened->live, *opened->images, theme, size, ratio) : QImage();
            return std::pair(std::move(reading), std::move(picture));
        },
        [this](std::pair<Reading, QImage> result) {
            showReading(std::move(result.first), std::move(result.second));
        });
}

void ImportDialog::showFailure(const QString& cause) {
    m_accepting = false;
    m_import->setEnabled(false);
    m_picture->clear();
    m_notes->setPlainText(withoutOptions(cause));
}

void ImportDialog::showReading(Reading reading, QImage picture) {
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
    } else {
        m_levelChoices->showLayers(opened.layers);
    }
    m_picture->setPixmap(QPixmap::fromImage(std::move(picture)));
    const Scene& scene = opened.live.scene();
    const QString count = scene.isRecording()
                              ? tr("A recording. Frames: %L1. Shapes in the first: %L2")
                                    .arg(scene.recorded.recording->frameCount())
                                    .arg(scene.size())
                              : tr("Shapes: %L1").arg(scene.size());
    m_notes->setPlainText(count + '\n' + withoutOptions(linesOf(opened.notes)));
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
