#pragma once

#include "gui/detectors.hpp"
#include "gui/documents/recovery_offer.hpp"

#include <QMainWindow>

namespace colisa {

class PluginsPanel;

/// Lays out the tabs, the panels and the menus. The work is theirs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return *m_workspace; }
    Opener& opener() { return *m_opener; }
    Preferences& preferences() { return m_preferences; }

    void offerRecovery() { colisa::offerRecovery(*m_column, *m_opener); }

    /// Whether it closed so as to open again in another language.
    bool wantsRestart() const { return m_wantsRestart; }

    /// The key of the one on show, if any.
    QString lesson() const;

    /// With no key, it hides the lesson's panel, which the last layout may have restored.
    void resumeLesson(const QString& key);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenusAndPanels();
    void addEditingPanels(QMenu& panels, QMenu& edit);
    void addComparingPanels(QMenu& panels, QToolBar& toolBar);
    PluginsPanel& addPluginsPanel(QMenu& panels);
    void addLessonPanel(QMenu& panels, PluginsPanel& plugins);
    QDockWidget* addLowerTab(QMenu& menu, const QString& name, const QString& title,
                             QWidget* panel);
    QDockWidget* addPanel(QMenu& menu, Qt::DockWidgetArea area, const QString& name,
                          const QString& title, QWidget* panel);
    QToolBar& addBar(Qt::ToolBarArea area, const QString& name, int iconSize);
    void showTitle();

    Preferences m_preferences;
    Detectors m_detectors{m_preferences->pluginFiles};
    Workspace* m_workspace;
    Opener* m_opener;
    QBoxLayout* m_column; ///< Holds the tabs, with any banners above them.
    QList<QDockWidget*> m_lowerTabs;
    QString m_lesson;
    bool m_wantsRestart = false;
};

} // namespace colisa
