#include "gui/comparing/comparing_ui.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "report/advice.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

/// Finds the fastest chain that is exact on the scene, and shows the evidence.
class RecommendPanel : public DocumentPanel {
    Q_DECLARE_TR_FUNCTIONS(colisa::RecommendPanel)

public:
    explicit RecommendPanel(Workspace& workspace) : DocumentPanel(workspace) {
        auto* button = onClick(new QPushButton(tr("Recommend")), this, &RecommendPanel::run);
        m_budget->setPrefix(tr("within "));
        m_budget->setSuffix(tr(" s"));
        auto* top = rowOf({button, m_budget});
        top->addStretch();
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(4, 4, 4, 2);
        grid->addLayout(top, 0, 0);
        grid->addWidget(scrolling(m_advice), 1, 0);
        grid->addWidget(m_evidence, 0, 1, 2, 1);
        grid->addWidget(new JobBar(m_trying), 2, 0, 1, 2);
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
        connect(&m_trying, &Job::failed, m_advice, &QLabel::setText);
    }

    void run() {
        document().interruptGesture();
        m_subject = subjectNow();
        const double time = document().scene().isRecording() ? 0 : document().time();
        m_trying.start(
            [scene = document().scene(), time, budget = m_budget->value(),
             catalogue = m_detectors.catalogue()](Progress& progress) {
                return recommend(scene, catalogue, budget, progress, time);
            },
            [this, time](const Recommendation& advice) {
                std::vector<Message> lines = adviceText(advice);
                if (advice.frames > 1 && !advice.isRecorded) {
                    lines.front() =
                        Message::tr("%1 (tried from %2 s)").arg(lines.front(), roundedTo(6, time));
                }
                m_advice->setText(linesOf(lines));
                m_evidence->showTable(evidenceTable(advice));
                for (int column = 2; column <= 5; ++column) { // all that pass have the same counts
                    m_evidence->hideColumn(column);
                }
            });
    }

protected:
    void refresh(unsigned /*changed*/) override {
        if (m_subject && *m_subject != subjectNow()) {
            const bool isSameScene = m_subject->document == &document();
            m_subject.reset();
            m_trying.cancel();
            m_evidence->setRowCount(0);
            m_advice->setText(isSameScene ? tr("The scene or a plugin has changed. Ask again.")
                                          : invitation());
        }
    }

private:
    static QString invitation() { return tr("Tries chains and their parameters on this scene."); }

    QSpinBox* m_budget = spinBox(1, 3600, static_cast<int>(defaultBudget));
    QLabel* m_advice = named("advice", plainLabel(invitation()));
    TableWidget* m_evidence = new TableWidget("evidence");
    std::optional<Subject> m_subject;
    Job m_trying;
};

} // namespace

void ComparingUi::addRecommend(WindowParts& parts, QMenu& menu) {
    auto* panel = new RecommendPanel(parts.workspace());
    addPanel(parts, "recommendDock", tr("Recommend"), tr("comparing.md#recommendations"),
             tr("Ctrl+9"), panel);
    parts.addForPanel(
        menu, panel,
        {"recommend",
         tr("&Recommend a Chain"),
         {Qt::Key_F8},
         tr("Find the fastest broad phase and exact test for this scene, and learn why")},
        [=] { panel->run(); });
}

} // namespace colisa
