#include "gui/plugins/check_view.hpp"

#include "gui/plugins/failure_page.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/check_output.hpp"
#include "report/convention_advice.hpp"
#include "report/wording.hpp"
#include "translation/text.hpp"

#include <QClipboard>
#include <QGuiApplication>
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
    m_assumed->setPlaceholderText(tr("Its own rules, if any, such as touching=apart"));
    m_assumed->setClearButtonEnabled(true);
    m_adopt->setToolTip(tr("Check again, with the conventions that were worked out"));
    m_adopt->hide();
    m_assumed->setAccessibleName(tr("Conventions to assume"));
    m_assumed->setToolTip(
        plainToolTip(tr("A convention is a rule by which a detector differs from colisa on "
                        "purpose, such as that shapes which only touch are apart. Leave this empty "
                        "at first: the check suggests any that are needed.")));
    m_findings->setAccessibleName(tr("What was found"));
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_invitation =
        new Invitation(m_findings,
                       tr("Find a detector's bugs. The check tries the one that is chosen on the "
                          "left on thousands of hard cases, and shows each failure as a small "
                          "scene. To write your own, press New."),
                       tr("Check This Detector"), [this] { run(); });
    layOut(*this, columnOf({top, rowOf({{m_assumed, 1}, m_adopt}), {m_invitation, 1}}), {}, 4);

    connect(m_button, &QPushButton::clicked, this, &CheckView::run);
    connect(m_findings, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { openFinding(index.row()); });
    connect(m_assumed, &QLineEdit::returnPressed, this, &CheckView::run);
    connect(m_adopt, &QPushButton::clicked, this, [this] {
        m_assumed->setText(QString::fromStdString(conventionsToAssume(m_results.at(m_name))));
        run();
    });
    connect(&m_checking, &Job::failed, this, &CheckView::showFailure);
    connect(&m_checking, &Job::runningChanged, m_summary, &QWidget::setHidden);
    connect(new QShortcut(Qt::Key_Return, m_findings, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, [this] { openFinding(m_findings->currentRow()); });
}

bool CheckView::dropStaleResults() {
    if (m_generation == m_detectors.generation()) {
        return false;
    }
    m_generation = m_detectors.generation();
    m_results.clear();
    showResult();
    return true;
}

void CheckView::showDetector(const std::string& name) {
    const bool wereStale = dropStaleResults();
    if (std::exchange(m_name, name) == name && !wereStale) {
        return;
    }
    m_checking.cancel();
    m_button->setEnabled(!name.empty());
    m_invitation->button().setEnabled(!name.empty());
    m_assumed->setText(QString::fromStdString(m_detectors.assumedFor(name)));
    showResult();
    if (m_everChecked.contains(name) && !m_results.contains(name)) {
        start();
    }
}

void CheckView::run() {
    if (m_name.empty()) {
        return;
    }
    try {
        m_detectors.assume(m_name, m_assumed->text().trimmed().toStdString());
    } catch (const Error& error) {
        m_checking.cancel();
        showFailure(toQString(error.message()));
        return;
    }
    dropStaleResults();
    start();
}

void CheckView::start() {
    m_everChecked.insert(m_name);
    m_checking.start(
        [name = m_name, catalogue = m_detectors.catalogue()](Progress& progress) {
            return check(resolveChain(name, catalogue, progress), catalogue, {}, progress);
        },
        [this](CheckResult result) {
            m_detectors.noteOutput({.name = result.chain, .output = result.output});
            if (!result.failures.empty()) {
                Q_EMIT failedAt(result.failures.front().example.trial.question);
            }
            m_results.insert_or_assign(m_name, std::move(result));
            showResult();
        });
}

void CheckView::showFailure(const QString& cause) {
    m_results.erase(m_name);
    showResult();
    m_findings->addItem(cause);
    m_invitation->setEmpty(false);
}

void CheckView::showResult() {
    m_findings->clear();
    m_adopt->hide();
    const auto found = m_results.find(m_name);
    m_invitation->setEmpty(found == m_results.end());
    if (found == m_results.end()) {
        m_summary->clear();
        return;
    }
    const CheckResult& result = found->second;
    const Theme& theme = m_workspace.preferences().theme();
    setTextColor(*m_summary, result.passed() ? theme.good : theme.colliding);
    m_summary->setText(toQString(checkSummary(result)));
    m_summary->setToolTip(plainToolTip(toQString(verdictHelp(result.verdict()))));
    m_adopt->setVisible(!result.added.empty());
    for (std::size_t place = 0; place < result.failures.size(); ++place) {
        auto* item = new QListWidgetItem(toQString(failureText(result, place)), m_findings);
        item->setToolTip(tr("Click to open its scene"));
    }
    if (!result.added.empty()) {
        auto* item = new QListWidgetItem(toQString(conventionsFound(result)) + ' ' +
                                             toQString(whereToPaste(result)) + '\n' +
                                             QString::fromStdString(lineToPaste(result)),
                                         m_findings);
        item->setToolTip(tr("Click to copy the line"));
    }
    if (result.grade) {
        m_findings->addItem(toQString(result.grade->finding));
    }
    for (const Message& caveat : checkCaveats(result)) {
        m_findings->addItem(toQString(caveat));
    }
    if (m_findings->count() == 0) {
        m_findings->addItem(tr("No bug was found. To see how fast it is, tick it under Compare."));
    }
}

/// The failures come first, and then any conventions that were worked out.
void CheckView::openFinding(int row) {
    if (row < 0 || !m_results.contains(m_name)) {
        return;
    }
    const CheckResult result = m_results.at(m_name);
    const auto place = static_cast<std::size_t>(row);
    if (place < result.failures.size()) {
        openFailure(result.failures[place], QString::fromStdString(m_name), m_workspace);
    } else if (place == result.failures.size() && !result.added.empty()) {
        const QString line = QString::fromStdString(lineToPaste(result));
        QGuiApplication::clipboard()->setText(line);
        m_workspace.page().showBanner("finding", tr("Copied: %1").arg(line));
    }
}

} // namespace colisa
