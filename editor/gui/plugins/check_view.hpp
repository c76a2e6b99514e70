#pragma once

#include "check/check.hpp"
#include "gui/documents/workspace.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"

#include <QListWidget>

#include <set>

namespace colisa {

/// Checks a detector, and lists the findings. A click on one opens its scene. A detector that has
/// been checked once is checked again whenever the plugins change.
class CheckView : public QWidget {
    Q_OBJECT

public:
    explicit CheckView(Workspace& workspace);

    /// Empty for none.
    void showDetector(const std::string& name);

    /// Assumes the conventions in its field, for the whole window, and checks under them.
    void run();

Q_SIGNALS:
    /// A check has ended, and its first failure is an answer to that question.
    void failedAt(const colisa::Question* question);

private:
    /// Returns whether the detectors had changed.
    bool dropStaleResults();
    void start();
    void showFailure(const QString& cause);
    void showResult();
    void openFinding(int row);

    Workspace& m_workspace;
    Detectors& m_detectors;
    QPushButton* m_button = named("check", new QPushButton(tr("Check")));
    QLabel* m_summary = named("checkSummary", plainLabel());
    QLineEdit* m_assumed = named("checkAssumed", new QLineEdit);
    QPushButton* m_adopt = named("assumeSuggested", new QPushButton(tr("Assume Them")));
    QListWidget* m_findings = named("checkFindings", new QListWidget);
    Invitation* m_invitation;
    std::string m_name;
    std::uint64_t m_generation = 0; ///< Of the results.
    std::map<std::string, CheckResult> m_results;
    std::set<std::string> m_everChecked;
    Job m_checking;
};

} // namespace colisa
