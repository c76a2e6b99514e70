#pragma once

#include "check/new_plugin.hpp"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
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
    QLineEdit* m_name;
    QComboBox* m_language;
    QLineEdit* m_folder;
    QLabel* m_problem;
    NewPlugin m_made;
};

} // namespace colisa
