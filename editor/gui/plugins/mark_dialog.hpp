#pragma once

#include "check/marking.hpp"
#include "gui/documents/workspace.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/result_table.hpp"

#include <QComboBox>
#include <QDialog>

namespace colisa {

/// Marks a folder of students' work. It is not modal, so that a failure can be opened and looked at
/// while it stays.
class MarkDialog : public QDialog {
    Q_OBJECT

public:
    explicit MarkDialog(Workspace& workspace);

    /// As CSV or as HTML, by the path's extension. Returns whether it succeeded.
    bool writeMarks(const QString& path);

    void reject() override;

private:
    void mark();
    void showMarking(std::optional<Marking> marking, const QString& summary);
    void showChosen();
    void openChosen();
    const Mark* chosen() const;

    Workspace& m_workspace;
    QLineEdit* m_folder = named("classFolder", new QLineEdit);
    QComboBox* m_exercise = named("classExercise", new QComboBox);
    QLabel* m_summary = named("markSummary", plainLabel());
    ResultTable* m_table = new ResultTable("marks", tr("Marks"), m_workspace.preferences());
    QLabel* m_cause = named("markCause", plainLabel());
    QPushButton* m_open = named("openFailure", new QPushButton(tr("&Open Its Failure")));
    QPushButton* m_export = new QPushButton(tr("&Export..."));
    std::optional<Marking> m_marking;
    Job m_job;
};

} // namespace colisa
