#include "gui/comparing/chain_list.hpp"
#include "gui/comparing/chart_view.hpp"
#include "gui/comparing/comparing_ui.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/tables.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/subset.hpp"
#include "scene/validation.hpp"
#include "scene/workloads.hpp"
#include "translation/text.hpp"

#include <QComboBox>
#include <QPlainTextEdit>

namespace colisa {
namespace {

/// Charts the ticked chains' times against the number of shapes, or against a parameter.
class SweepPanel : public DocumentPanel {
    Q_DECLARE_TR_FUNCTIONS(colisa::SweepPanel)

public:
    SweepPanel(Workspace& workspace, const ChainList& chains)
        : DocumentPanel(workspace), m_chains(chains) {
        m_source->addItem(tr("this scene"), false);
        m_source->setToolTip(tr("What to time them on. For more shapes than this scene has, copies "
                                "of it are laid side by side."));
        for (const std::string& name : workloadNames()) {
            m_source->addItem(QString::fromStdString(name), true);
        }
        m_most->setPrefix(tr("up to "));
        m_most->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        m_against->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_findings->setReadOnly(true);
        m_findings->setMinimumHeight(30);
        m_findings->setTabChangesFocus(true);
        m_findings->setAccessibleName(tr("What was found"));
        m_source->setAccessibleName(tr("What to time them on"));
        described(tr("The most shapes to try"), m_most);
        described(tr("What to vary: the number of shapes, or a detector's parameter"), m_against);

        auto* results = new QWidget;
        layOut(*results, rowOf({{m_findings, 1}, {m_chart, 2}}), {}, 4);
        m_invitation = new Invitation(
            results,
            tr("See how detectors cope as a scene grows. A sweep times the chains that are ticked "
               "under Compare on more and more shapes, and draws the times as a chart."),
            tr("Run a Sweep"), [this] { run(); });
        auto* top = rowOf({onClick(new QPushButton(tr("Sweep")), this, &SweepPanel::run),
                           m_source,
                           m_most,
                           m_against,
                           {new JobBar(m_sweeping), 1}});
        top->addStretch();
        layOut(*this, columnOf({top, {m_invitation, 1}}), {4, 4, 4, 2}, 4);

        connect(&m_detectors, &Detectors::changed, this, &SweepPanel::offerParameters);
        connect(&m_sweeping, &Job::failed, this, &SweepPanel::invite);
        offerParameters();
    }

    void run() {
        const std::string workload =
            m_source->currentData().toBool() ? m_source->currentText().toStdString() : "";
        const auto most = static_cast<std::size_t>(m_most->value());
        m_subject = subjectNow();
        m_sweptScene = workload.empty();
        m_sweeping.start(
            [workload, most, whole = document().scene(), texts = m_chains.ticked(),
             asking = m_chains.asking(),
             parameter = m_against->currentData().toString().toStdString(),
             catalogue = m_detectors.catalogue()](Progress& progress) {
                if (texts.empty()) {
                    throw Error(Message::tr("Tick at least one chain under Compare."));
                }
                const Scene scene = busiestFrameOf(whole);
                if (workload.empty() && scene.size() == 0) {
                    throw Error(Message::tr("This scene has no shapes. Draw some, or choose a "
                                            "generated scene from the list."));
                }
                const auto sceneOfSize = [&](std::size_t size) {
                    return workload.empty()
                               ? resized(scene, size)
                               : generate({.workload = workload, .count = size, .isOneFrame = true},
                                          progress);
                };
                const std::size_t size = workload.empty() ? std::min(most, scene.size()) : most;
                return parameter.empty()
                           ? sweepSizes(sceneOfSize, sizesUpTo(most),
                                        resolveChains(texts, catalogue, progress), asking,
                                        defaultTimeout, progress)
                           : sweepParameter(sceneOfSize(size), texts, parameter, {}, catalogue,
                                            asking, defaultTimeout, progress);
            },
            [this](const Sweep& sweep) {
                m_invitation->setEmpty(false);
                m_chart->setChart(sweepChart(sweep));
                m_findings->setPlainText(linesOf(sweepFindings(sweep)));
            });
    }

protected:
    void refresh(unsigned /*changed*/) override {
        if (m_subject && (m_sweptScene ? *m_subject != subjectNow()
                                       : m_subject->generation != subjectNow().generation)) {
            m_subject.reset();
            m_sweeping.cancel();
            invite(tr("The scene or a plugin has changed. Sweep again."));
        }
    }

private:
    void invite(const QString& text) {
        m_chart->setChart({});
        m_invitation->setText(text);
        m_invitation->setEmpty(true);
    }

    void offerParameters() {
        m_against->clear();
        m_against->addItem(tr("against shapes"), QString());
        for (const DetectorInfo& detector : m_detectors.catalogue().detectors) {
            for (const ParameterInfo& parameter : detector.parameters) {
                if (const QString name = QString::fromStdString(parameter.name);
                    m_against->findData(name) < 0) {
                    m_against->addItem(tr("against %1").arg(name), name);
                }
            }
        }
    }

    const ChainList& m_chains;
    QComboBox* m_source = new QComboBox;
    QComboBox* m_against = new QComboBox;
    QSpinBox* m_most = named("sweepMost", spinBox(10, mostShapes, 30'000));
    ChartView* m_chart = named("sweepChart", new ChartView(m_preferences));
    QPlainTextEdit* m_findings = new QPlainTextEdit;
    Invitation* m_invitation;
    std::optional<Subject> m_subject;
    bool m_sweptScene = false; ///< Whether it swept the open scene, and not a generated one.
    Job m_sweeping;
};

} // namespace

void ComparingUi::addSweep(WindowParts& parts, QMenu& menu, const ChainList& chains) {
    auto* panel = new SweepPanel(parts.workspace(), chains);
    addPanel(parts, "sweepDock", tr("Sweep"), tr("comparing.md#sweeps"), tr("Ctrl+8"), panel);
    parts.addForPanel(menu, panel,
                      {"sweep",
                       tr("&Sweep"),
                       {Qt::Key_F7},
                       tr("Chart how the time grows with the number of shapes")},
                      [=] { panel->run(); });
}

} // namespace colisa
