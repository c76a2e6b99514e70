#pragma once

#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/widgets/result_table.hpp"
#include "gui/window_parts.hpp"
#include "lint/lint.hpp"

#include <QCheckBox>
#include <QComboBox>

namespace colisa {

/// What `lint` finds in the current scene, kept up to date, with a fix and a dismissal in each row.
class ProblemsPanel : public DocumentPanel {
    Q_OBJECT

public:
    /// Adds the panel to the window, and its actions to the menu.
    static void addTo(WindowParts& parts, QMenu& menu) { new ProblemsPanel(parts, menu); }

protected:
    void refresh(unsigned changed) override;
    void wentOutOfView() override;

private:
    static constexpr std::size_t mostRows = 1000;
    enum Column : std::uint8_t { RuleColumn, SizeColumn, FixColumn, DismissColumn, ProblemColumn };

    ProblemsPanel(WindowParts& parts, QMenu& menu);

    /// Throws Error if the tolerance is no number.
    LintOptions options() const;
    std::string chosenRule() const;
    void look();
    void showRows();
    void sayWhyThereAreNone();
    void showFailure(const QString& cause);

    /// Null if there is no such row, or the scene has changed since it was found.
    const LintFinding* findingAt(int row) const;
    void goTo(int row);
    void mark(const LintFinding* finding);
    void fix(int row);
    void fixListed();
    void toggleDismissed(int row);
    void applyUnlessLocked(Edit edit, bool merges);

    QAction* m_open;
    QComboBox* m_rule = named("problems.rule", new QComboBox);
    QLineEdit* m_tolerance = named("problems.tolerance", new QLineEdit);
    QSpinBox* m_mostVertices = named("problems.vertices", spinBox(2, 9999, 2));
    QCheckBox* m_showsDismissed = named("problems.dismissed", new QCheckBox(tr("Dismissed")));
    QLabel* m_summary = named("problems.summary", plainLabel());
    QPushButton* m_fixAll = named("problems.fixAll", new QPushButton(tr("Fix All")));
    ResultTable* m_table = new ResultTable("problems", tr("Problems"), m_preferences);
    Invitation* m_invitation;
    LintReport m_report;
    std::vector<const LintFinding*> m_rows;
    QPointer<Page> m_reported;
    std::uint64_t m_reportedRevision = 0;
    std::vector<Slot> m_selectedWithMark; ///< The mark goes when the selection changes.
    bool m_leavesSeams = false;
    Job m_looking;
};

} // namespace colisa
