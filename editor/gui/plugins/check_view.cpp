#include "gui/plugins/check_view.hpp"

#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/check_output.hpp"
#include "scene/motion.hpp"
#include "translation/text.hpp"

#include <QShortcut>

namespace colisa {

CheckView::CheckView(Workspace& workspace)
    : m_workspace(workspace), m_detectors(workspace.detectors()) {
    m_findings->setWordWrap(true);
    m_findings->setAlternatingRowColors(true);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_findings->setMinimumHeight(30);
    auto* top = rowOf({m_button, {m_summary, 1}, {new JobBar(m_checking), 1}});
    layOut(*this, columnOf({top, {m_findings, 1}}), {}, 4);

    connect(m_button, &QPushButton::clicked, this, &CheckView::run);
    connect(m_findings, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { openFinding(index.row()); });
    connect(&m_checking, &Job::failed, m_summary, &QLabel::setText);
    connect(&m_checking, &Job::runningChanged, m_summary, &QWidget::setHidden);
    connect(new QShortcut(Qt::Key_Return, m_findings, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, [this] { openFinding(m_findings->currentRow()); });
}

void CheckView::showDetector(const std::string& name) {
    const bool reloaded = std::exchange(m_generation, m_detectors.generation()) != m_generation;
    if (std::exchange(m_name, name) == name && !reloaded) {
        return;
    }
    if (reloaded) {
        m_results.clear();
    }
    m_checking.cancel();
    m_button->setEnabled(!name.empty());
    showResult();
    if (m_everChecked.contains(name) && !m_results.contains(name)) {
        run();
    }
}

void CheckView::run() {
    if (m_name.empty()) {
        return;
    }
    m_everChecked.insert(m_name);
    m_checking.start(
        [name = m_name, catalogue = m_detectors.catalogue()](Progress& progress) {
            return check(resolveChain(name, catalogue, progress), catalogue, {}, progress);
        },
        [this](CheckResult result) {
            m_detectors.noteOutput({.name = result.chain, .output = result.output});
            m_results.insert_or_assign(m_name, std::move(result));
            showResult();
        });
}

void CheckView::showResult() {
    m_findings->clear();
    const auto found = m_results.find(m_name);
    if (found == m_results.end()) {
        setTextColor(*m_summary, {});
        m_summary->setText(m_name.empty() ? QString() : tr("Tries it on thousands of hard cases."));
        return;
    }
    const CheckResult& result = found->second;
    const Theme& theme = m_workspace.preferences().theme();
    setTextColor(*m_summary, result.passed() ? theme.good : theme.colliding);
    m_summary->setText(toQString(checkSummary(result)));
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    if (result.grade) {
        m_findings->addItem(toQString(result.grade->finding));
    }
    for (const Failure& failure : result.failures) {
        auto* item = new QListWidgetItem(toQString(failure.explanation()), m_findings);
        item->setToolTip(tr("Click to open its scene"));
    }
}

void CheckView::openFinding(int row) {
    if (row < 0 || m_results.at(m_name).failures.empty()) {
        return;
    }
    const Failure failure = m_results.at(m_name).failures.at(static_cast<std::size_t>(row));
    const Fault& fault = failure.example.fault;
    Page& page = m_workspace.addScene({LiveScene(failure.scene())},
                                      QString::fromStdString(m_name + "-" + failure.attack), false);
    if (fault.isAboutPair()) {
        page.document().selectPair(Slot{fault.a}, Slot{fault.b});
    }
    if (failure.example.trial.probes > 0) {
        page.document().setProbe(boundsOf(failure.example.trial.shapes.back().geometry));
    }
    page.panes().inspector().seek(fault.frame / framesPerSecond);
    page.showBanner("finding", toQString(failure.explanation()));
}

} // namespace colisa
