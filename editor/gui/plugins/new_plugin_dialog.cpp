#include "gui/plugins/plugins_panel.hpp"
#include "gui/widgets/layouts.hpp"
#include "translation/text.hpp"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>

namespace colisa {

NewPlugin PluginsPanel::runNewPluginDialog(const QString& exercise, const QString& suggestedName) {
    QDialog dialog(window());
    dialog.setWindowTitle(tr("New Plugin"));
    auto* name = named("pluginName", new QLineEdit(suggestedName));
    name->selectAll();
    auto* language = named("pluginLanguage", new QComboBox);
    language->addItem("C++", "cpp");
    if (exercise.isEmpty()) {
        language->addItem("C", "c");
    }
    for (const Runtime& runtime : allRuntimes()) {
        language->addItem(QString::fromStdString(runtime.name),
                          QString::fromStdString(runtime.key));
    }
    auto* folder = named("pluginFolder", new QLineEdit(workspace().currentFolder()));
    folder->setMinimumWidth(40 * fontMetrics().averageCharWidth());
    folder->setAccessibleName(tr("Folder"));
    QPushButton* browse = folderButton(*folder);
    QLabel* problem = plainLabel();
    problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Name:"), name);
    form->addRow(tr("&Language:"), language);
    form->addRow(tr("Make its folder in:"), rowOf({{folder, 1}, browse}));
    form->addRow(problem);
    form->addRow(buttons);

    NewPlugin made;
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            checkPluginName(name->text().trimmed());
            made = makePlugin(QDir(folder->text()).absoluteFilePath(name->text().trimmed()),
                              language->currentData().toString(), exercise);
            dialog.accept();
        } catch (const Error& error) {
            problem->setText(toQString(error.message()));
            problem->show();
        }
    });
    dialog.exec();
    return made;
}

} // namespace colisa
