#include "gui/editing/problems_panel.hpp"

#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/field.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/number_text.hpp"
#include "gui/widgets/wrapping_row.hpp"
#include "lint/fixing.hpp"
#include "report/lint_output.hpp"
#include "scene/static_cells.hpp"
#include "translation/text.hpp"

#include <QScrollBar>

namespace colisa {
namespace {

/// What takes the first scene to the second, which was made from it.
Edit editBetween(const QString& text, const Scene& before, const Scene& after) {
    Edit edit{.text = text, .info = after.info};
    for (std::uint32_t number = 0; number < after.slotCount(); ++number) {
        const Slot slot{number};
        if (before.has(slot) ? before[slot] != after[slot] : after.has(slot)) {
            edit.shapes.push_back({slot, after[slot]});
        }
    }
    return edit;
}

} // namespace

ProblemsPanel::ProblemsPanel(WindowParts& parts, QMenu& menu)
    : DocumentPanel(parts.workspace()), m_open(parts.actions().value("open")) {
    m_rule->addItem(tr("All rules"));
    for (const std::string& rule : lintRuleNames()) {
        m_rule->addItem(toQString(lintRuleTitle(rule)), QString::fromStdString(rule));
    }
    m_rule->setAccessibleName(tr("Which problems to list"));
    m_tolerance->setFixedWidth(4 * fontMetrics().height());
    m_tolerance->setAccessibleName(tr("Tolerance"));
    m_tolerance->setToolTip(tr("Gaps up to this wide, and steps up to this high, count as faults. "
                               "Larger ones are taken to be on purpose"));
    m_mostVertices->setSpecialValueText(tr("any"));
    m_mostVertices->setAccessibleName(tr("Most vertices"));
    m_mostVertices->setToolTip(tr("Also find polygons that are concave, or have more vertices than "
                                  "this. Box2D takes up to 8"));
    onClick(m_fixAll, this, &ProblemsPanel::fixListed);
    m_invitation = new Invitation(m_table, {}, {}, [] {});
    m_invitation->setEmpty(false); // until it has looked
    QBoxLayout* listing = rowOf({m_rule, m_showsDismissed});
    QBoxLayout* limits = rowOf({new QLabel(tr("Tolerance")), m_tolerance,
                                new QLabel(tr("Most vertices")), m_mostVertices});
    listing->addStretch();
    limits->addStretch();
    layOut(*this,
           columnOf({new WrappingRow(listing, limits),
                     {m_invitation, 1},
                     rowOf({{m_summary, 1}, m_fixAll})}),
           {8, 4, 4, 2}, 4);

    connect(m_rule, &QComboBox::currentIndexChanged, this, &ProblemsPanel::showRows);
    connect(m_showsDismissed, &QCheckBox::toggled, this, &ProblemsPanel::showRows);
    connect(m_tolerance, &QLineEdit::textChanged, this, [this] { scheduleRefresh(Shapes); });
    connect(m_mostVertices, &QSpinBox::valueChanged, this, [this] { scheduleRefresh(Shapes); });
    connect(&m_looking, &Job::failed, this, &ProblemsPanel::showFailure);
    connect(m_table, &QTableWidget::itemSelectionChanged, this,
            [this] { goTo(m_table->currentRow()); });
    connect(m_table, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (column == FixColumn) {
            fix(row);
        } else if (column == DismissColumn) {
            toggleDismissed(row);
        } else {
            goTo(row);
        }
    });

    connect(&workspace(), &Workspace::escaped, this, [this] { mark(nullptr); });

    parts.panels().add({.name = "problemsDock",
                        .title = tr("Problems"),
                        .mode = Mode::Edit,
                        .area = Qt::BottomDockWidgetArea,
                        .manualPage = tr("shaping.md#finding-faults"),
                        .startsOpen = false},
                       this);
    menu.addSeparator();
    QAction* find = parts.addForPanel(
        menu, this,
        {"problems",
         tr("Find P&roblems"),
         {Qt::Key_F3},
         tr("Find and fix the level's faults, as lint does: gaps, steps, seams and stuck shapes")},
        [this] { m_table->setFocus(); });
    parts.addButton(find, Mode::Edit);
    parts.addForPanel(menu, this, {"fix-problem", tr("&Fix Chosen Problem"), {tr("Shift+F3")}},
                      [this] { fix(m_table->currentRow()); });
    parts.addForPanel(menu, this, {"dismiss-problem", tr("&Dismiss Chosen Problem")},
                      [this] { toggleDismissed(m_table->currentRow()); });
}

LintOptions ProblemsPanel::options() const {
    LintOptions options;
    if (!m_tolerance->text().isEmpty()) {
        options.tolerance = lengthTypedIn(*m_tolerance);
    }
    if (m_mostVertices->value() > m_mostVertices->minimum()) {
        options.mostVertices = m_mostVertices->value();
    }
    return options;
}

std::string ProblemsPanel::chosenRule() const {
    return m_rule->currentData().toString().toStdString();
}

void ProblemsPanel::refresh(unsigned changed) {
    if (changed == WholePage) {
        mark(nullptr);
        m_report = {};
        m_reported = nullptr;
        m_tolerance->clear(); // it was for another level's sizes
        showRows();
    }
    if (document().selection() != m_selectedWithMark) {
        mark(nullptr);
    }
    if ((changed & (Shapes | Structure)) != 0) {
        look();
    }
}

void ProblemsPanel::wentOutOfView() {
    m_looking.cancel();
    mark(nullptr);
    scheduleRefresh(Shapes);
}

void ProblemsPanel::look() try {
    m_looking.cancel();
    m_summary->setText(tr("updating..."));
    if (document().isPreviewing()) {
        return;
    }
    if (document().scene().isRecording()) {
        throw Error(Message::tr("This is a recording. To look for problems in a frame, choose "
                                "Motion > Take Frame Out as Scene."));
    }
    m_looking.start(
        [scene = document().scene(), options = options()](Progress& progress) {
            return lint(withStaticCells(scene), options, progress);
        },
        [this, asked = QPointer<Page>(&page()),
         revision = document().revision()](LintReport report) {
            if (asked == &workspace().page()) {
                m_report = std::move(report);
                m_reported = asked;
                m_reportedRevision = revision;
                showRows();
            }
        });
} catch (const Error& error) {
    showFailure(toQString(error.message()));
}

void ProblemsPanel::showFailure(const QString& cause) {
    m_report = {};
    showRows();
    m_invitation->setEmpty(false);
    m_summary->setText(cause);
}

void ProblemsPanel::showRows() {
    const std::string rule = chosenRule();
    m_rows.clear();
    for (const LintFinding& finding : m_report.findings) {
        if ((rule.empty() || finding.rule == rule) &&
            finding.isDismissed == m_showsDismissed->isChecked()) {
            m_rows.push_back(&finding);
        }
    }
    // Merged cells cannot be saved to their map, so seams wait until all else is fixed.
    const auto fixable = [this](bool seams) {
        return std::ranges::any_of(m_rows, [&](const LintFinding* each) {
            return each->fix && !each->isDismissed && each->isOnlyAdvice() == seams;
        });
    };
    m_leavesSeams = fixable(false);
    const bool hasSeams = fixable(true);
    m_fixAll->setText(m_leavesSeams && hasSeams ? tr("Fix All but Seams") : tr("Fix All"));
    m_fixAll->setEnabled(m_leavesSeams || hasSeams);
    QString summary = toQString(lintSummary(m_report));
    if (m_rows.size() > mostRows) {
        summary = tr("The first %L1 of %L2.").arg(mostRows).arg(m_rows.size());
        m_rows.resize(mostRows);
    }
    m_summary->setText(summary);
    m_invitation->setEmpty(m_report.findings.empty() && m_reported);
    sayWhyThereAreNone();
    m_tolerance->setPlaceholderText(numberText(roundedTo(4, m_report.tolerance)));

    Table table{
        {{Message::tr("rule"), TableColumn::Text, Message::tr("The sort of fault")},
         {Message::tr("size"), TableColumn::Number,
          Message::tr("How wide, high or deep it is, in the scene's units. For seams, duplicates "
                      "and vertices, how many there are")},
         {Message::tr("fix"), TableColumn::Text,
          Message::tr("Click to fix it, or press Shift+F3. You can undo that")},
         {{},
          TableColumn::Text,
          Message::tr("Dismiss a problem that is meant to be there, and it is no longer listed")},
         {Message::tr("problem"), TableColumn::Text,
          Message::tr("What is wrong. Click a row to go to its place")}}};
    table.rows = mapped(m_rows, [](const LintFinding* finding) {
        return std::vector<TableCell>{{lintRuleTitle(finding->rule), finding->message},
                                      TableCell::of(roundedTo(6, finding->size)),
                                      finding->fix ? finding->fix->name : Message(),
                                      finding->isDismissed ? Message::tr("Restore")
                                                           : Message::tr("Dismiss"),
                                      {finding->message, finding->message}};
    });
    const QSignalBlocker quietly(m_table);
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->showTable(table);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (const int column : {FixColumn, DismissColumn}) {
            m_table->item(row, column)->setForeground(palette().link());
        }
    }
    m_table->verticalScrollBar()->setValue(scrolled);
}

void ProblemsPanel::sayWhyThereAreNone() {
    const auto open = [this] { m_open->trigger(); };
    if (document().scene().size() == 0) {
        m_invitation->offer(tr("This lists the small faults in a level that make a player snag or "
                               "fall through: gaps, steps, seams and stuck shapes."),
                            tr("Open a Level..."), open);
    } else if (m_report.staticShapes > 0) {
        m_invitation->offer(tr("This level has no gaps, steps, seams or stuck shapes. Any that you "
                               "make will be listed here."),
                            tr("Open Another Level..."), open);
    } else {
        m_invitation->offer(tr("Gaps, steps and seams are looked for between static shapes, and "
                               "this scene has none. Select its walls and floors and press this "
                               "button, or tick their layer's box under the anchor in Layers."),
                            tr("Make the Selection Static"), [this] {
                                page().canvas().apply(
                                    ShapeEdits(document())
                                        .modify(tr("Make the Selection Static"), [](Shape& shape) {
                                            shape.isStatic = true;
                                            shape.velocity = {};
                                            shape.spin = 0;
                                        }));
                            });
    }
}

const LintFinding* ProblemsPanel::findingAt(int row) const {
    const bool isCurrent = m_reported == &page() && m_reportedRevision == document().revision();
    return isCurrent && row >= 0 && row < std::ssize(m_rows) ? m_rows[static_cast<std::size_t>(row)]
                                                             : nullptr;
}

void ProblemsPanel::goTo(int row) {
    const LintFinding* finding = findingAt(row);
    if (!finding) {
        return;
    }
    page().panes().inspector().seek(0);
    document().select(finding->slots);
    // Close enough to see a fault of the tolerance's size, and far enough to know the place.
    const double margin = std::max(8 * m_report.tolerance, magnitude(sizeOf(finding->area)) / 8);
    page().canvas().fit(grown(finding->area, margin));
    m_selectedWithMark = document().selection();
    mark(finding);
}

void ProblemsPanel::mark(const LintFinding* finding) {
    if (m_reported) {
        m_reported->panes().setOverlay(Overlay::Problem,
                                       finding ? Overlay{.spot = finding->at} : Overlay());
    }
}

void ProblemsPanel::applyUnlessLocked(Edit edit, bool merges) {
    for (const Change& change : edit.shapes) {
        if (document().scene().has(change.slot) &&
            document().live().layers().layerOf(change.slot).locked) {
            page().canvas().showProblem(Message::tr("the layer %1 is locked")
                                            .arg(inQuotes(document().scene()[change.slot].layer)));
            return;
        }
    }
    page().canvas().apply(std::move(edit));
    if (merges && !document().scene().source.file.empty()) {
        page().showBanner(
            "map",
            tr("Merged tiles cannot be saved back into the map. To save your other fixes there, "
               "undo this first. To keep the merged shapes, save them as a scene or export them."));
    }
}

void ProblemsPanel::fix(int row) {
    const LintFinding* finding = findingAt(row);
    if (!finding || !finding->fix) {
        return;
    }
    const Fix fix = *finding->fix;
    const bool merges = finding->isOnlyAdvice();
    const QString text = toQString(fix.name);
    SceneChanges changes;
    const auto work = [&, scene = document().scene()](Progress& progress) {
        const Scene level = withStaticCells(scene);
        changes = changesFor(fix.work(level, progress), level);
    };
    const Subject subject = subjectNow();
    if (JobBar::runAndWait(window(), text, work) && isSceneAsIn(subject)) {
        applyUnlessLocked(
            {text, std::move(changes.shapes), std::move(changes.info), std::move(changes.results)},
            merges);
    }
}

void ProblemsPanel::fixListed() {
    const QString text = m_fixAll->text();
    Edit edit;
    const auto work = [&, scene = document().scene(), rule = chosenRule(),
                       leavesSeams = m_leavesSeams, given = options()](Progress& progress) {
        const Scene before = withStaticCells(scene);
        Scene after = before;
        LintReport report = lint(after, given, progress);
        fixAll(
            after, report, given,
            [&](const LintFinding& finding) {
                return (rule.empty() || finding.rule == rule) &&
                       !(leavesSeams && finding.isOnlyAdvice());
            },
            progress);
        edit = editBetween(text, before, after);
    };
    const Subject subject = subjectNow();
    if (JobBar::runAndWait(window(), text, work) && isSceneAsIn(subject)) {
        applyUnlessLocked(std::move(edit), !m_leavesSeams);
    }
}

void ProblemsPanel::toggleDismissed(int row) {
    if (const LintFinding* finding = findingAt(row)) {
        Edit edit{.text = finding->isDismissed ? tr("Restore Problem") : tr("Dismiss Problem"),
                  .info = document().scene().info};
        if (std::erase(edit.info->dismissed, finding->dismissal()) == 0) {
            edit.info->dismissed.push_back(finding->dismissal());
        }
        page().canvas().apply(std::move(edit));
    }
}

} // namespace colisa
