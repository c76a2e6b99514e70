#include "gui/panels/compare_panel.hpp"

#include "compare/findings.hpp"
#include "gui/appearance.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/labels.hpp"
#include "support/text.hpp"

#include <QBoxLayout>
#include <QPushButton>

namespace colisa {

ComparePanel::ComparePanel(Workspace& workspace, Detectors& detectors,
                           const Preferences& preferences)
    : DocumentPanel(workspace), m_detectors(detectors), m_preferences(preferences),
      m_chains(new ChainList(detectors)), m_table(new ResultTable), m_summary(new ElidedLabel),
      m_findings(plainLabel()) {
    auto* button = new QPushButton(themedIcon("compare"), tr("Compare"));
    button->setObjectName("compare");
    m_summary->setObjectName("summary");
    m_findings->setObjectName("findings");
    auto* top = new QHBoxLayout;
    top->addWidget(button);
    top->addWidget(m_summary, 1);
    top->addWidget(new JobBar(m_comparing), 1);
    auto* right = new QVBoxLayout;
    right->addLayout(top);
    right->addWidget(m_table, 1);
    right->addWidget(m_findings);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 2);
    row->setSpacing(4);
    row->addWidget(m_chains);
    row->addLayout(right, 1);

    connect(button, &QPushButton::clicked, this, &ComparePanel::compareTicked);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ComparePanel::showChosenRow);
    connect(m_chains, &ChainList::refused, this,
            [this](const QString& cause) { say(cause, m_preferences.theme().colliding); });
    connect(&m_comparing, &Job::failed, this,
            [this](const QString& cause) { say(cause, m_preferences.theme().colliding); });
    connect(&m_comparing, &Job::runningChanged, m_summary, &QWidget::setHidden);
    connect(&preferences, &Preferences::changed, this, [this] {
        const int chosen = m_table->currentRow();
        showResult();
        m_table->setCurrentCell(chosen, 0);
    });
}

const ComparePanel::Result* ComparePanel::result() const {
    const auto found = m_results.find(&document());
    return found == m_results.end() ? nullptr : &found->second;
}

void ComparePanel::compareTicked() {
    m_chains->setShapeCount(document().scene().size());
    const std::vector<std::string> texts = m_chains->ticked();
    if (texts.empty()) {
        say(tr("Tick at least one chain."), m_preferences.theme().colliding);
        return;
    }
    say({});
    document().interruptGesture();
    m_comparing.start(
        [texts, scene = document().scene(), revision = document().revision(),
         catalogue = m_detectors.catalogue()](Progress& progress) {
            std::vector<Chain> chains;
            chains.reserve(texts.size());
            for (const std::string& text : texts) {
                chains.push_back(resolveChain(text, catalogue, progress));
            }
            return Result{compare(scene, chains, {}, progress), scene, revision};
        },
        [this, compared = QPointer(&document())](Result finished) {
            if (compared && m_results.insert_or_assign(compared, std::move(finished)).second) {
                connect(compared, &QObject::destroyed, m_table,
                        [this](const QObject* gone) { m_results.erase(gone); });
            }
            showResult();
        });
}

void ComparePanel::refresh(unsigned changed) {
    m_chains->setShapeCount(document().scene().size());
    if (changed == WholePage || m_table->isEnabled() == isStale()) {
        showResult();
    }
}

void ComparePanel::showResult() {
    m_table->showComparison(result() && !isStale() ? &result()->comparison : nullptr,
                            m_preferences.theme());
    if (isStale()) { // greyed, for reference, and without the colours of a verdict
        Theme faded = m_preferences.theme();
        faded.good = faded.colliding = faded.faintText;
        m_table->showComparison(&result()->comparison, faded);
    }
    m_table->setEnabled(!isStale());
    const QString current = result() ? toQString(referenceSummary(result()->comparison))
                                     : tr("Tick the chains to check against the referee and time.");
    m_summary->setText(isStale() ? tr("The scene has changed since these results. Compare again.")
                                 : current);
    showChosenRow();
}

void ComparePanel::showChosenRow() {
    std::vector<PairMark> marks;
    QStringList findings;
    if (result() && !isStale() && !m_table->selectedItems().isEmpty()) {
        const Row& row = result()->comparison.rows.at(
            static_cast<std::size_t>(m_table->selectedItems().front()->row()));
        const Scene& scene = result()->scene;
        for (const Disagreement& each : row.judgement.disagreements) {
            marks.push_back(markFor(each.kind, scene[each.a].geometry, scene[each.b].geometry));
        }
        for (const Message& finding : findingsOf(row, scene)) {
            findings.append(tr("%1: %2").arg(QString::fromStdString(row.name), toQString(finding)));
        }
    }
    workspace().canvas().setMarks(std::move(marks));
    say(findings.join('\n'), m_preferences.theme().colliding);
}

void ComparePanel::say(const QString& text, const QColor& color) {
    setTextColor(*m_findings, color);
    m_findings->setText(text);
    m_findings->setVisible(!text.isEmpty());
}

} // namespace colisa
