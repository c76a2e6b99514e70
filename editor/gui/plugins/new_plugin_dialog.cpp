#include "gui/plugins/new_plugin_dialog.hpp"

#include "gui/widgets/layouts.hpp"
#include "translation/text.hpp"

#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

namespace colisa {

NewPluginDialog::NewPluginDialog(const QString& folder, QWidget* parent)
    : QDialog(parent), m_folder(new QLineEdit(folder)) {
    setWindowTitle(tr("New Plugin"));
    m_name->selectAll();
    m_language->addItem("C++", "cpp");
    m_language->addItem("C", "c");
    m_language->addItem("Python", "python");
    m_folder->setObjectName("pluginFolder");
    m_folder->setMinimumWidth(40 * fontMetrics().averageCharWidth());
    m_problem->hide();
    auto* browse = new QPushButton(tr("Choose..."));
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Language:"), m_language);
    form->addRow(tr("Make its folder in:"), rowOf({{m_folder, 1}, browse}));
    form->addRow(m_problem);
    form->addRow(buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));

    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, windowTitle(), m_folder->text());
        m_folder->setText(chosen.isEmpty() ? m_folder->text() : chosen);
    });
}

void NewPluginDialog::fixTemplate(const QString& templateName, const QString& name) {
    m_name->setText(name);
    m_language->clear();
    m_language->addItem("C++", templateName);
}

void NewPluginDialog::accept() {
    try {
        const QString name = m_name->text().trimmed();
        checkPluginName(name);
        m_made = makePlugin(QDir(m_folder->text()).absoluteFilePath(name),
                            m_language->currentData().toString());
        QDialog::accept();
    } catch (const Error& error) {
        m_problem->setText(toQString(error.message()));
        m_problem->show();
    }
}

} // namespace colisa
