#include "gui/plugins/mark_dialog.hpp"

#include "files/files.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/panels.hpp"
#include "gui/plugins/failure_page.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/mark_output.hpp"
#include "runner/host/chain_text.hpp"
#include "translation/text.hpp"

#include <QFormLayout>

namespace colisa {

MarkDialog::MarkDialog(Workspace& workspace) : QDialog(&workspace), m_workspace(workspace) {
    setWindowTitle(tr("Mark a Class's Work"));
    setProperty(manualPageProperty, tr("teaching.md#marking-a-class"));
    m_folder->setPlaceholderText(tr("A folder with a file or a subfolder for each student"));
    for (const std::string& key : exerciseKeys()) {
        m_exercise->addItem(QString::fromStdString(key));
    }
    m_folder->setAccessibleName(tr("Folder"));
    auto* form = new QFormLayout;
    form->addRow(tr("Folder:"), rowOf({{m_folder, 1}, folderButton(*m_folder)}));
    form->addRow(tr("Exercise:"), m_exercise);
    auto* start = onClick(named("mark", new QPushButton(tr("&Mark"))), this, &MarkDialog::mark);
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Close);
    buttons->addButton(m_open, QDialogButtonBox::ActionRole);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    setLayout(columnOf({form,
                        plainLabel(toQString(markingWarning())),
                        rowOf({start, {m_summary, 1}, {new JobBar(m_job), 1}}),
                        {m_table, 1},
                        m_cause,
                        buttons}));
    start->setDefault(true);
    resize(fittingScreen(*this, {760, 540}));

    connect(m_table, &QTableWidget::itemSelectionChanged, this, &MarkDialog::showChosen);
    connect(m_table, &QTableWidget::cellDoubleClicked, this, &MarkDialog::openChosen);
    connect(m_open, &QPushButton::clicked, this, &MarkDialog::openChosen);
    connect(m_export, &QPushButton::clicked, this, [this] {
        const QString path = askSavePath(m_workspace, tr("Export Marks"),
                                         {tr("HTML report (*.html)"), tr("CSV table (*.csv)")});
        if (!path.isEmpty()) {
            writeMarks(path);
        }
    });
    connect(&m_job, &Job::failed, this, [this](const QString& cause) { showMarking({}, cause); });
    connect(&m_job, &Job::runningChanged, m_summary, &QWidget::setHidden);
    showMarking({}, {});
}

void MarkDialog::reject() {
    m_job.cancel();
    QDialog::reject();
}

void MarkDialog::mark() {
    if (m_folder->text().isEmpty()) {
        m_summary->setText(tr("Choose the folder first."));
        return;
    }
    m_job.start(
        [path = asFilePath(m_folder->text()), exercise = m_exercise->currentText().toStdString(),
         catalogue = m_workspace.detectors().catalogue()](Progress& progress) {
            return markAll(readClassFolder(path), exercise, catalogue, progress);
        },
        [this](const Marking& marking) {
            const Message note = unmarkedNote(marking);
            showMarking(marking, toQString(markingSummary(marking)) + ' ' + toQString(note));
        });
}

void MarkDialog::showMarking(std::optional<Marking> marking, const QString& summary) {
    m_table->clearSelection();
    m_marking = std::move(marking);
    m_summary->setText(summary);
    m_table->showTable(markTable(m_marking.value_or(Marking())));
    m_export->setEnabled(m_marking.has_value());
    showChosen();
}

const Mark* MarkDialog::chosen() const {
    const QList<QTableWidgetItem*> items = m_table->selectedItems();
    return m_marking && !items.isEmpty()
               ? &m_marking->marks.at(static_cast<std::size_t>(items.front()->row()))
               : nullptr;
}

void MarkDialog::showChosen() {
    const Mark* row = chosen();
    m_cause->setText(row ? toQString(row->cause) : QString());
    m_cause->setVisible(!m_cause->text().isEmpty());
    m_open->setEnabled(row && row->failure);
}

void MarkDialog::openChosen() {
    if (const Mark* row = chosen(); row && row->failure) {
        hide(); // it would cover the scene
        // A pane would look the student's name up among the window's own detectors. A path stops
        // that.
        Failure failure = *row->failure;
        failure.example.trial.chain.text = chainText({{row->submission.path.toStdString()}});
        openFailure(failure, row->submission.name, m_workspace)
            ->addChoice(tr("Back to the Marks"), [this] { show(); });
    }
}

bool MarkDialog::writeMarks(const QString& path) {
    return m_marking &&
           JobBar::runAndWait(this, tr("Export Marks"), [&, own = *m_marking](Progress& progress) {
               writeFile(path, path.endsWith(".csv", Qt::CaseInsensitive)
                                   ? QByteArray::fromStdString(markingCsv(own))
                                   : markingReport(own, progress));
           });
}

} // namespace colisa
