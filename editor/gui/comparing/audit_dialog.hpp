#pragma once

#include "gui/widgets/controls.hpp"

#include <QDialog>

namespace colisa {

/// Asks for the table of pairs that a game logged, and for the conventions to judge it by.
class AuditDialog : public QDialog {
    Q_OBJECT

public:
    AuditDialog(const QString& path, const std::string& assumed, QWidget* parent);

    QString path() const { return m_path->text(); }
    std::string assumed() const { return m_assumed->text().trimmed().toStdString(); }

    /// It stays open, and says why, if the file is missing or the conventions cannot be read.
    void accept() override;

private:
    QLineEdit* m_path = named("auditPath", new QLineEdit);
    QLineEdit* m_assumed = named("auditAssumed", new QLineEdit);
    QLabel* m_problem = named("auditProblem", plainLabel());
};

} // namespace colisa
