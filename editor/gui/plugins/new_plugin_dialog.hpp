#pragma once

#include "check/new_plugin.hpp"
#include "gui/widgets/controls.hpp"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace colisa {

/// Asks for a name, a language and a place, and writes the plugin when it is accepted.
class NewPluginDialog : public QDialog {
    Q_OBJECT

public:
    NewPluginDialog(const QString& folder, QWidget* parent);

    /// Offers this template alone, under this name.
    void fixTemplate(const QString& templateName, const QString& name);

    const NewPlugin& made() const { return m_made; }
    void accept() override;

private:
    QLineEdit* m_name = named("pluginName", new QLineEdit("my-detector"));
    QComboBox* m_language = named("pluginLanguage", new QComboBox);
    QLineEdit* m_folder;
    QLabel* m_problem = plainLabel();
    NewPlugin m_made;
};

} // namespace colisa
