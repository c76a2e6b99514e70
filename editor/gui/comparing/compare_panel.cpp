#include "gui/comparing/compare_panel.hpp"

#include "gui/appearance.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/exports.hpp"
#include "report/wording.hpp"
#include "translation/text.hpp"

#include <QComboBox>
#include <QFileInfo>
#include <QStackedWidget>

namespace colisa {

ComparePanel::ComparePanel(Workspace& workspace) : DocumentPanel(workspace) {
    auto* button = named("compare", new QPushButton(themedIcon("compare"), tr("Compare")));
    m_frames->setPrefix(tr("Frames: "));
    m_frames->setToolTip(tr("How many frames to check, from the moment on show"));
    m_threads->setPrefix(tr("Threads: "));
    auto* views = new QStackedWidget;
    for (QWidget* view : QWidgetList{m_table, m_links, m_times, m_perFrame}) {
        views->addWidget(view);
    }
    auto* choice = new QComboBox;
    choice->addItems({tr("Verdicts"), tr("Links"), tr("Times"), tr("By Frame")});
    auto* report = onClick(new QPushButton(tr("Export...")), this, &ComparePanel::exportReport);

    auto* progress = new JobBar(m_comparing);
    auto* top = rowOf({button, m_frames, m_threads, {m_summary, 1}, {progress, 1}, choice, report});
    layOut(*this, rowOf({m_chains, {columnOf({top, {views, 1}, m_timingNote, m_findings}), 1}}),
           {4, 4, 4, 2}, 4);

    connect(button, &QPushButton::clicked, this, &ComparePanel::compareTicked);
    connect(choice, &QComboBox::currentIndexChanged, views, &QStackedWidget::setCurrentIndex);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ComparePanel::showChosenRow);
    connect(&workspace, &Workspace::escaped, m_table, &QTableWidget::clearSelection);
    connect(m_chains, &ChainList::refused, this, &ComparePanel::showProblem);
    connect(&m_comparing, &Job::failed, this, &ComparePanel::showProblem);
    connect(&m_comparing, &Job::runningChanged, m_summary, &QWidget::setHidden);
    connect(&m_preferences, &Preferences::changed, this, &ComparePanel::showResult);
}

const ComparePanel::Result* ComparePanel::result() const {
    const auto found = m_results.find(&document());
    return found == m_results.end() ? nullptr : &found->second;
}

void ComparePanel::compareTicked() {
    m_chains->setShapeCount(document().scene().size());
    const std::vector<std::string> texts = m_chains->ticked();
    showProblem(texts.empty() ? tr("Tick at least one chain.") : QString());
    if (texts.empty()) {
        return;
    }
    document().interruptGesture();
    compareChains(texts, {.frames = static_cast<std::uint32_t>(m_frames->value()),
                          .startTime = document().time(),
                          .asking = m_chains->asking(),
                          .frameRate = static_cast<double>(m_preferences.values().frameRate)});
}

bool ComparePanel::isCurrent() const {
    return result() && (result()->usesPlugins ? result()->subject == subjectNow()
                                              : isSceneAsIn(result()->subject));
}

void ComparePanel::compareAgainIfReloaded() {
    if (!result() || isCurrent() || !isSceneAsIn(result()->subject) ||
        m_lastAsked == subjectNow()) {
        return;
    }
    const Comparison& last = result()->comparison;
    compareChains(mapped(last.rows, &Row::name), {.frames = last.frames,
                                                  .startTime = last.startTime,
                                                  .asking = last.asking,
                                                  .frameRate = last.frameRate});
}

void ComparePanel::compareChains(const std::vector<std::string>& texts,
                                 const CompareOptions& options) {
    m_lastAsked = subjectNow();
    Catalogue catalogue = m_detectors.catalogue();
    catalogue.threads = static_cast<std::uint32_t>(m_threads->value());
    m_comparing.start(
        [texts, options, scene = document().scene(), subject = subjectNow(),
         catalogue](Progress& progress) {
            const std::vector<Chain> chains = resolveChains(texts, catalogue, progress);
            const bool usesPlugins =
                std::ranges::any_of(chains, [](const Chain& chain) { return !chain.isBuiltIn(); });
            return Result{compare(scene, chains, options, progress), scene, subject, usesPlugins};
        },
        [this, compared = QPointer(&document())](Result finished) {
            for (const Row& row : finished.comparison.rows) {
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
            scheduleRefresh(Plugins); // a plugin may have changed meanwhile
        });
}

void ComparePanel::exportReport() {
    if (!isCurrent()) {
        showProblem(tr("Compare first: a report is of current results."));
    } else if (const QString path =
                   askSavePath(workspace(), tr("Export Report"),
                               {tr("HTML report (*.html)"), tr("CSV table (*.csv)")});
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
                   writeFile(path, path.endsWith(".csv", Qt::CaseInsensitive)
                                       ? QByteArray::fromStdString(comparisonCsv(own.comparison))
                                       : htmlReport(own.comparison, own.scene, source, progress));
               });
}

void ComparePanel::refresh(unsigned changed) {
    m_chains->setShapeCount(document().scene().size());
    compareAgainIfReloaded();
    if (changed == WholePage || m_showsCurrent != isCurrent()) {
        showResult();
    } else if ((changed & Moment) != 0) {
        showChosenRow();
    }
}

void ComparePanel::showResult() {
    const Theme& theme = m_preferences.theme();
    const Comparison none;
    const Comparison& comparison = result() ? result()->comparison : none;
    m_showsCurrent = isCurrent();
    m_table->showTable(verdictTable(comparison));
    m_links->showTable(linkTable(comparison));
    m_times->setChart(m_showsCurrent ? timesChart(comparison) : Chart());
    m_perFrame->setChart(m_showsCurrent ? frameChart(comparison) : Chart());
    for (int row = 0; row < m_table->rowCount() && m_showsCurrent; ++row) {
        m_table->item(row, VerdictColumn)
            ->setForeground(comparison.rows[static_cast<std::size_t>(row)].verdict == Verdict::Pass
                                ? theme.good
                                : theme.colliding);
    }
    for (QWidget* table : {m_table, m_links}) {
        setTextColor(*table, m_showsCurrent ? QColor() : theme.faintText);
    }
    const QString waiting = result() ? tr("The scene or a plugin has changed. Compare again.")
                                     : tr("Tick the chains to check and time.");
    const bool needsItsTime = document().live().movingCount() > 0 && comparison.startTime == 0;
    const Message summary = needsItsTime
                                ? Message::tr("At %1 s. %2").arg(0, referenceSummary(comparison))
                                : referenceSummary(comparison);
    m_summary->setText(m_showsCurrent ? toQString(summary) : waiting);
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    setTextColor(*m_timingNote, theme.faintText);
    m_timingNote->setText(m_showsCurrent ? toQString(timingNote(comparison)) : QString());
    m_timingNote->setToolTip(plainToolTip(m_timingNote->text()));
    m_timingNote->setVisible(!m_timingNote->text().isEmpty());
    showChosenRow();
}

void ComparePanel::showChosenRow() {
    std::vector<ListedPair> listed;
    std::vector<JudgedPair> now;
    QStringList findings;
    bool hasOnlyCaveats = false;
    if (isCurrent() && !m_table->selectedItems().isEmpty()) {
        const Comparison& comparison = result()->comparison;
        const Row& row =
            comparison.rows.at(static_cast<std::size_t>(m_table->selectedItems().front()->row()));
        for (const JudgedPair& pair : row.judgement.listed) {
            const double time = comparison.startTime + pair.frame / comparison.frameRate;
            listed.push_back({row.name, pair.kind, pair.a, pair.b, time});
            if (std::abs(time - document().time()) < 1e-9) {
                now.push_back(pair);
            }
        }
        hasOnlyCaveats = row.findings.empty();
        for (const Message& finding : row.findingsAndCaveats()) {
            findings.append(tr("%1: %2").arg(QString::fromStdString(row.name), toQString(finding)));
        }
    }
    page().panes().setOverlay(Overlay::ChosenRow,
                              {.marks = marksFor(now, document().shown().scene())});
    page().setListed(ListedPair::ChosenRow, std::move(listed));
    showProblem(findings.join('\n'));
    if (hasOnlyCaveats) {
        setTextColor(*m_findings, {});
    }
}

void ComparePanel::showProblem(const QString& text) {
    setTextColor(*m_findings, m_preferences.theme().colliding);
    m_findings->setText(text);
    m_findings->setVisible(!text.isEmpty());
}

} // namespace colisa
