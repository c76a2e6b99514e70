#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

#include <deque>
#include <map>
#include <optional>

namespace colisa {

/// What the window is arranged for: the first screen, or one of the user's three jobs.
enum class Mode : std::uint8_t { Start, Edit, Compare, Plugins };

/// A dialog with this property names the page of the manual that F1 opens over it.
inline constexpr const char* manualPageProperty = "manualPage";

struct PanelInfo {
    QString name; ///< The saved layout knows it by this.
    QString title;
    std::optional<Mode> mode; ///< A panel that has none shows in all three jobs.
    Qt::DockWidgetArea area;
    QString manualPage; ///< What F1 opens while the panel is in use.
    QKeySequence key{};
    bool startsOpen = true;
};

/// The panels round the canvas. Only those of the current mode are shown.
class Panels : public QObject {
    Q_OBJECT

public:
    explicit Panels(QMainWindow& window);

    /// Panels below the canvas become tabs of one place, in the order in which they are added.
    QDockWidget* add(const PanelInfo& info, QWidget* content);

    /// Has an entry for each panel, which shows it, or closes it if it is in front already.
    QMenu& menu() const { return *m_menu; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    /// Goes from the first screen to the job that was on show last.
    void leaveStart() { setMode(m_lastJob); }

    /// Opens the panel in front of any that share its place, and changes to its mode.
    void reveal(QDockWidget* dock);

    /// Closes the current mode's panels below the canvas, or opens them all if none is open.
    void toggleLower();

    /// Moves the focus to the next panel in view, and from the last one to `canvas`.
    void focusNext(QWidget& canvas);

    /// The manual's page for the panel that has the focus, or else for the one below the canvas.
    /// It is empty if there is neither.
    QString manualPage() const;

    void save(QSettings& settings);
    void restore(const QSettings& settings);

Q_SIGNALS:
    /// Comes first, while the canvas still has its old size.
    void modeChanging();
    void modeChanged();

    /// The panels of Edit are being shown for the first time, and no saved layout has sized them.
    void sidesNeedSizes();

private:
    struct Panel {
        PanelInfo info;
        QDockWidget* dock;
        bool isOpen;             ///< Out of date while its mode is on show: see `isOpen()`.
        bool isInFront = false;  ///< Now, and not behind another tab.
        bool wasInFront = false; ///< When its mode was last on show.
    };

    bool belongsHere(const Panel& panel) const;
    bool isOpen(const Panel& panel) const;
    bool isLower(const Panel& panel) const;
    const Panel* lowerInFront() const;
    void toggle(const Panel& panel);
    void rememberLowerHeight();
    void restoreLowerHeight();
    void showPanelsOfMode();

    QMainWindow& m_window;
    QMenu* m_menu;
    std::deque<Panel> m_panels;
    Mode m_mode = Mode::Edit;
    Mode m_lastJob = Mode::Edit;
    bool m_sidesHaveSizes = false; ///< Qt forgets any that are set before they are on screen.

    /// The height below the canvas, for each job, as a share of the window's.
    std::map<Mode, double> m_lowerShares{
        {Mode::Edit, 0.34}, {Mode::Compare, 0.42}, {Mode::Plugins, 0.46}};
};

} // namespace colisa
