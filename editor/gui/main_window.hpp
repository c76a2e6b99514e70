#pragma once

#include "gui/documents/opener.hpp"
#include "gui/learn/lesson_panel.hpp"
#include "gui/status_line.hpp"

namespace colisa {

/// Lays out the tabs, and puts in order the menus and panels that the other folders add.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return *m_workspace; }
    Opener& opener() { return *m_opener; }
    Panels& panels() { return m_parts->panels(); }
    LessonPanel& lessons() { return *m_lessons; }

    /// Gives the focus to the canvas, or to the first screen if that is on show.
    void focusCentre();

    void offerRecovery() { colisa::offerRecovery(*m_column, *m_opener); }

    /// Whether it closed so as to open again in another language.
    bool wantsRestart() const { return m_wantsRestart; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenusAndPanels();
    void addStartScreen();
    void showStartOrWork();
    void showTitle();
    void showFault(const QString& cause);

    Preferences m_preferences;
    Detectors m_detectors{m_preferences.values().pluginFiles};
    Workspace* m_workspace;
    Opener* m_opener;
    QBoxLayout* m_column;          ///< Holds the next two, with any banners above them.
    QWidget* m_work = new QWidget; ///< The tabs, and the bars above and below them.
    QWidget* m_start = nullptr;
    StatusLine* m_status = nullptr;
    std::optional<WindowParts> m_parts;
    LessonPanel* m_lessons = nullptr;
    QPointer<Banner> m_fault;
    bool m_wantsRestart = false;
};

} // namespace colisa
