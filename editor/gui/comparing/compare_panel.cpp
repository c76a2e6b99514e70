#include "gui/comparing/compare_panel.hpp"

#include "compare/default_chains.hpp"
#include "compare/scene_hash.hpp"
#include "formats/table/pair_table.hpp"
#include "gui/appearance.hpp"
#include "gui/comparing/audit_dialog.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/wrapping_row.hpp"
#include "report/exports.hpp"
#include "report/tables.hpp"
#include "report/wording.hpp"
#include "translation/text.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QStackedWidget>

namespace colisa {

ComparePanel::ComparePanel(Workspace& workspace) : DocumentPanel(workspace) {
    auto* button = named("compare", new QPushButton(themedIcon("compare"), tr("Compare")));
    m_frames->setPrefix(tr("Frames: "));
    m_threads->setPrefix(tr("Threads: "));
    auto* views = new QStackedWidget;
    for (QWidget* view : QWidgetList{m_table, m_links, m_perFrame}) {
        views->addWidget(view);
    }
    m_invitation =
        new Invitation(views,
                       tr("See which collision detectors are right on this scene, and which are "
                          "fast. Each line on the left is a chain: one detector, or several that "
                          "work in turn. Tick those that you want to race."),
                       tr("Compare the Ticked Chains"), [this] { compareTicked(); });
    auto* choice = described(tr("Which view of the results to show"), new QComboBox);
    choice->addItems({tr("Verdicts"), tr("Links"), tr("By Frame")});
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_timingNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* report = onClick(new QPushButton(tr("Export...")), this, &ComparePanel::exportReport);

    auto* progress = new JobBar(m_comparing);
    QBoxLayout* running = rowOf({button, m_frames, m_threads});
    running->addStretch();
    QBoxLayout* viewing = rowOf({choice, report});
    viewing->insertStretch(0);
    auto* top = new WrappingRow(running, viewing);
    QBoxLayout* notes = rowOf({{m_summary, 1}, {progress, 1}, {m_timingNote, 1}});
    layOut(*this,
           rowOf({m_chains, {columnOf({top, {m_invitation, 1}, notes, {m_findingsArea, 1}}), 1}}),
           {4, 4, 4, 2}, 4);

    connect(button, &QPushButton::clicked, this, &ComparePanel::compareTicked);
    connect(choice, &QComboBox::currentIndexChanged, views, &QStackedWidget::setCurrentIndex);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ComparePanel::showChosenRow);
    connect(&workspace, &Workspace::escaped, m_table, &QTableWidget::clearSelection);
    connect(&workspace, &Workspace::auditRequested, this, [this](const QString& path) {
        reveal();
        audit(path, result() ? result()->request.assumed : "");
    });
    connect(&workspace, &Workspace::pageChanged, m_chains, &ChainList::endBorrowing);
    connect(m_frames, &QSpinBox::valueChanged, this, &ComparePanel::fitToScene);
    connect(m_chains, &ChainList::refused, this, &ComparePanel::showProblem);
    connect(&m_comparing, &Job::failed, this, &ComparePanel::showProblem);
    connect(&m_comparing, &Job::runningChanged, m_summary, &QWidget::setHidden);
    connect(&m_preferences, &Preferences::changed, this, &ComparePanel::showResult);
}

const ComparePanel::Result* ComparePanel::result() const {
    const auto found = m_results.find(&document());
    return found == m_results.end() ? nullptr : &found->second;
}

std::uint32_t ComparePanel::framesWanted() const {
    return m_frames->value() == 0 ? Recording::mostFrames : m_frames->value();
}

/// A recording is compared whole until the user asks for fewer frames. The value 0 stands for that.
void ComparePanel::fitToScene() {
    const bool isRecording = document().scene().isRecording();
    if (const int least = isRecording ? 0 : 1; m_frames->minimum() != least) {
        const QSignalBlocker quietly(m_frames);
        m_frames->setMinimum(least);
        m_frames->setSpecialValueText(isRecording ? tr("Frames: all") : QString());
        m_frames->setValue(least);
    }
    m_chains->setShapeCount(shapesToPair(document().scene(), framesWanted()));
}

void ComparePanel::compareTickedWith(const QString& baseline) {
    fitToScene();
    const std::vector<std::string> texts = m_chains->ticked();
    if (texts.empty()) {
        showProblem(tr("Tick at least one chain."));
        return;
    }
    if (document().scene().size() == 0 && !document().scene().isRecording()) {
        showProblem(tr("This scene has no shapes. Draw some, or open a level or an example."));
        return;
    }
    start({.chains = texts,
           .options = {.frames = framesWanted(),
                       .startTime = m_frames->value() == 0 ? 0 : document().time(),
                       .asking = m_chains->asking(),
                       .frameRate = static_cast<double>(m_preferences.values().frameRate),
                       .calibrates = true},
           .baseline = baseline});
}

void ComparePanel::askForBaseline() {
    const QString path = QFileDialog::getOpenFileName(
        window(), tr("Compare with a Baseline"), workspace().currentFolder(),
        tr("Earlier results (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        compareTickedWith(path);
    }
}

void ComparePanel::audit(const QString& pairLog, const std::string& assumed) {
    const bool isRecording = document().scene().isRecording();
    m_goesToWrongFrame = true;
    start({.options = {.frames = isRecording ? std::uint32_t{Recording::mostFrames} : 1,
                       .startTime = isRecording ? 0 : document().time()},
           .pairLog = pairLog,
           .assumed = assumed});
}

void ComparePanel::askForAudit() {
    CompareRequest last = result() ? result()->request : CompareRequest();
    if (const QString beside = table::pairLogBeside(page().path());
        last.pairLog.isEmpty() && pathExists(beside)) {
        last.pairLog = beside;
    }
    if (AuditDialog dialog(last.pairLog, last.assumed, window());
        dialog.exec() == QDialog::Accepted) {
        audit(dialog.path(), dialog.assumed());
    }
}

bool ComparePanel::isCurrent() const {
    return result() && (result()->outcome.usesPlugins ? result()->subject == subjectNow()
                                                      : isSceneAsIn(result()->subject));
}

/// Repeats the last comparison if only a plugin has changed. A recording's audit is repeated after
/// any change, since the user is then saying which layers collide, or has run the game again.
void ComparePanel::compareAgainIfDue() {
    if (!result() || isCurrent() || m_lastAsked == subjectNow()) {
        return;
    }
    const CompareRequest& last = result()->request;
    if (isSceneAsIn(result()->subject) ||
        (!last.pairLog.isEmpty() && document().scene().isRecording())) {
        start(last);
    }
}

void ComparePanel::start(const CompareRequest& request) {
    showProblem({});
    document().interruptGesture();
    m_lastAsked = subjectNow();
    Catalogue catalogue = m_detectors.catalogue();
    catalogue.threads = static_cast<std::uint32_t>(m_threads->value());
    m_comparing.start(
        [request, scene = document().scene(), subject = subjectNow(),
         catalogue](Progress& progress) {
            return Result{request, request.run(scene, catalogue, progress), scene, subject};
        },
        [this, compared = QPointer(&document())](Result finished) {
            for (const Row& row : finished.outcome.comparison.rows) {
                m_detectors.noteOutput(row);
            }
            if (compared && !m_results.contains(compared)) {
                connect(compared, &QObject::destroyed, m_table,
                        [this](const QObject* gone) { m_results.erase(gone); });
            }
            if (compared) {
                m_results.insert_or_assign(compared, std::move(finished));
            }
            showResult();
            if (compared == &document() && isCurrent() && !result()->request.pairLog.isEmpty()) {
                page().dismissBanner("audit");
                m_table->selectRow(0);
                if (std::exchange(m_goesToWrongFrame, false)) {
                    goToFirstWrongFrame();
                }
            }
            scheduleRefresh(Plugins); // a plugin may have changed meanwhile
        });
}

void ComparePanel::goToFirstWrongFrame() {
    const Comparison& comparison = result()->outcome.comparison;
    if (const std::optional<WrongFrame>& wrong = comparison.rows.front().firstWrongFrame) {
        page().listings().goToWrongMoment(comparison.clock.timeOf(wrong->number));
    }
}

void ComparePanel::exportReport() {
    if (!isCurrent()) {
        showProblem(tr("There are no current results to export. Press Compare first."));
    } else if (const QString path =
                   askSavePath(workspace(), tr("Export Report"),
                               {tr("HTML report (*.html)"), tr("CSV table (*.csv)"),
                                tr("Baseline, as JSON (*.json)")});
               !path.isEmpty()) {
        writeReport(path);
    }
}

bool ComparePanel::writeReport(const QString& path) {
    const SceneSource source =
        page().path().isEmpty() || page().isModified()
            ? SceneSource{tr("SAVED-SCENE.colisa")}
            : SceneSource{QFileInfo(page().path()).fileName(), page().importOptions()};
    return result() &&
           JobBar::runAndWait(
               window(), tr("Export Report"), [&, own = *result()](Progress& progress) {
                   const Comparison& comparison = own.outcome.comparison;
                   if (path.endsWith(".csv", Qt::CaseInsensitive)) {
                       writeFile(path, comparisonCsv(comparison));
                   } else if (path.endsWith(".json", Qt::CaseInsensitive)) {
                       writeFile(path, comparisonJson(comparison, sceneHash(own.scene, progress)));
                   } else {
                       writeFile(path, htmlReport(comparison, own.scene, source, progress));
                   }
               });
}

void ComparePanel::refresh(unsigned changed) {
    if ((changed & Shapes) != 0) {
        fitToScene();
    }
    compareAgainIfDue();
    if (changed == WholePage || m_showsCurrent != isCurrent()) {
        showResult();
    } else if ((changed & Shapes) != 0) { // any edit clears the listings, even one of the panes
        showChosenRow();
    }
}

void ComparePanel::showResult() {
    const Theme& theme = m_preferences.theme();
    const Comparison none;
    const Comparison& comparison = result() ? result()->outcome.comparison : none;
    m_showsCurrent = isCurrent();
    m_table->showTable(verdictTable(comparison));
    m_links->showTable(linkTable(comparison));
    m_perFrame->setChart(m_showsCurrent ? frameChart(comparison) : Chart());
    m_table->setStale(!m_showsCurrent);
    m_links->setStale(!m_showsCurrent);
    m_invitation->setEmpty(!result());
    const QString waiting =
        result() ? tr("The scene or a plugin has changed. Compare again.") : QString();
    const bool needsItsTime =
        document().live().movingCount() > 0 && comparison.startTime == 0 && !comparison.isRecorded;
    const Message summary = needsItsTime
                                ? Message::tr("At %1 s. %2").arg(0, referenceSummary(comparison))
                                : referenceSummary(comparison);
    m_summary->setText(m_showsCurrent ? toQString(summary) : waiting);
    setTextColor(*m_timingNote, theme.faintText);
    m_timingNote->setText(m_showsCurrent ? toQString(timingNote(comparison)) : QString());
    m_timingNote->setVisible(!m_timingNote->text().isEmpty());
    showChosenRow();
}

void ComparePanel::showChosenRow() {
    const Row* row = nullptr;
    QStringList findings;
    if (isCurrent()) {
        std::ranges::transform(result()->outcome.notes, std::back_inserter(findings),
                               [](const Message& note) { return toQString(note); });
    }
    if (isCurrent() && !m_table->selectedItems().isEmpty()) {
        row = &result()->outcome.comparison.rows.at(
            static_cast<std::size_t>(m_table->selectedItems().front()->row()));
        for (const Message& finding : row->findingsAndCaveats()) {
            findings.append(
                tr("%1: %2").arg(QString::fromStdString(row->name), toQString(finding)));
        }
    }
    page().listings().setChosenRow(row, row ? result()->outcome.comparison.clock : FrameClock());
    showProblem(findings.join('\n'));
    if (!row || row->findings.empty()) {
        setTextColor(*m_findings, {});
    }
}

void ComparePanel::showProblem(const QString& text) {
    setTextColor(*m_findings, m_preferences.theme().colliding);
    m_findings->setText(text);
    m_findingsArea->setVisible(!text.isEmpty());
    m_findingsArea->setMaximumHeight(
        std::max(m_findings->heightForWidth(m_table->width()), fontMetrics().height()));
}

} // namespace colisa
