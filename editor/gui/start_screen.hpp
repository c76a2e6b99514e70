#pragma once

#include "gui/documents/opener.hpp"
#include "gui/window_parts.hpp"

#include <QListWidget>

namespace colisa {

/// The first screen. It offers a level to open, the recent files, the examples and the lessons,
/// through the menus' actions, which must be there already.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    StartScreen(WindowParts& parts, Opener& opener);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeOpening(WindowParts& parts);
    void listRecentFiles();
    void drawExamples();

    const Preferences& m_preferences;
    QListWidget* m_recent;
    QListWidget* m_examples;
    QListWidget* m_lessons;
    std::optional<bool>
        m_drawnInDark; ///< The theme of the examples' pictures, once they are drawn.
    Job m_drawing;
};

} // namespace colisa
