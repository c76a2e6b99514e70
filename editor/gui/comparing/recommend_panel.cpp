#include "gui/comparing/comparing_ui.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/result_table.hpp"
#include "report/advice.hpp"
#include "report/tables.hpp"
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
        auto* top = rowOf({button, m_budget, m_winner, {new JobBar(m_trying), 1}});
        makeBold(*m_winner);
        m_winner->setWordWrap(false);
        top->addStretch();
        m_evidence->hideDetails();
        auto* results = new QWidget;
        layOut(*results, rowOf({{scrolling(tr("Advice"), m_advice), 1}, {m_evidence, 2}}));
        m_invitation =
            new Invitation(results, purpose(), tr("Recommend a Chain"), [this] { run(); });
        layOut(*this, columnOf({top, {m_invitation, 1}}), {4, 4, 4, 2}, 4);
        connect(&m_trying, &Job::failed, this, [this](const QString& cause) { invite(cause); });
    }

    void run() {
        document().interruptGesture();
        if (document().scene().size() == 0 && !document().scene().isRecording()) {
            invite(tr("This scene has no shapes. Draw some, or open a level or an example."));
            return;
        }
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
                m_invitation->setEmpty(false);
                m_winner->setText(toQString(lines.front()));
                m_advice->setText(linesOf({lines.begin() + 1, lines.end()}).replace('\n', "\n\n"));
                m_evidence->showTable(evidenceTable(advice));
            });
    }

protected:
    void refresh(unsigned /*changed*/) override {
        if (m_subject && *m_subject != subjectNow()) {
            const bool isSameScene = m_subject->document == &document();
            m_subject.reset();
            m_trying.cancel();
            invite(isSameScene ? tr("The scene or a plugin has changed. Ask again.") : purpose());
        }
    }

private:
    static QString purpose() {
        return tr("Not sure which broad phase to use? This tries each one on the open scene or "
                  "recording, tunes the best, and says why it wins.");
    }

    void invite(const QString& text) {
        m_evidence->setRowCount(0);
        m_winner->clear();
        m_advice->clear();
        m_invitation->setText(text);
        m_invitation->setEmpty(true);
    }

    QSpinBox* m_budget =
        described(tr("How long to spend on trying chains"),
                  named("budget", spinBox(1, 3600, static_cast<int>(defaultBudget))));
    Invitation* m_invitation;
    QLabel* m_winner = named("winner", plainLabel());
    QLabel* m_advice = named("advice", plainLabel());
    ResultTable* m_evidence =
        new ResultTable("evidence", tr("The chains that were tried"), m_preferences);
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
