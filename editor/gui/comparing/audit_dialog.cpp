#include "gui/comparing/audit_dialog.hpp"

#include "files/files.hpp"
#include "gui/widgets/layouts.hpp"
#include "runner/host/chain.hpp"
#include "translation/text.hpp"

#include <QFileDialog>
#include <QFormLayout>

namespace colisa {

AuditDialog::AuditDialog(const QString& path, const std::string& assumed, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Audit a Game's Pairs"));
    m_path->setText(path);
    m_path->setAccessibleName(tr("The table of pairs"));
    m_path->setMinimumWidth(50 * fontMetrics().averageCharWidth());
    m_assumed->setText(QString::fromStdString(assumed));
    m_assumed->setPlaceholderText(tr("optional, as in touching=apart,margin=0.01"));
    QPushButton* browse = browseButton(*m_path, [this] {
        return QFileDialog::getOpenFileName(this, windowTitle(), m_path->text(),
                                            tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    });
    m_problem->hide();

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(
        plainLabel(tr("Each row of the table names two shapes that the game found to collide: "
                      "columns a and b, and frame for a recording.")));
    form->addRow(tr("Table:"), rowOf({{m_path, 1}, browse}));
    form->addRow(tr("&Assume:"), m_assumed);
    form->addRow(m_problem);
    form->addRow(buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
}

void AuditDialog::accept() try {
    if (!pathExists(path())) {
        throw Error(Message::tr("Choose the table that the game wrote."));
    }
    assuming(Chain(), assumed());
    QDialog::accept();
} catch (const Error& error) {
    m_problem->setText(toQString(error.message()));
    m_problem->show();
}

} // namespace colisa
