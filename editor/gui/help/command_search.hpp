#pragma once

#include "gui/help/menu_commands.hpp"
#include "gui/widgets/controls.hpp"

#include <QDialog>
#include <QMainWindow>
#include <QTableWidget>

namespace colisa {

/// Finds a command of any menu as the user types, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    explicit CommandSearch(QMainWindow& window);

protected:
    /// The keys that the field has no use for work the list.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void showHint();
    void runChosen();
    QAction* chosen() const;

    std::vector<MenuCommand> m_all;
    std::vector<MenuCommand> m_found;
    QLineEdit* m_typed = named("commandTyped", new QLineEdit);
    QTableWidget* m_table = named("commandsFound", new QTableWidget(0, 3));
    QLabel* m_hint = plainLabel();
};

} // namespace colisa
