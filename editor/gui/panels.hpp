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
    QString name; ///< The saved layouts know it by this.
    QString title;
    std::optional<Mode> mode; ///< A panel that has none stays as the mode changes.
    Qt::DockWidgetArea area;
    QString manualPage; ///< What F1 opens while the panel is in use.
    QKeySequence key{};
    bool startsOpen = true;
};

/// The panels round the canvas. Each mode has a layout of its own, with only its own panels.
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

    /// Goes from the first screen to the mode that was on show before it.
    void leaveStart() { setMode(m_lastMode); }

    /// Opens the panel in front of any that share its place, and changes to its mode.
    void reveal(QDockWidget* dock);

    /// Closes the current mode's panels below the canvas, or opens them all if none is open.
    void toggleLower();

    /// Puts every panel back where a new user has it.
    void reset();

    /// Moves the focus to the next panel in view, and from the last one to `canvas`.
    void focusNext(QWidget& canvas);

    /// The manual's page for the panel that has the focus, or else for the one below the canvas.
    /// It is empty if there is neither.
    QString manualPage() const;

    void save(QSettings& settings);

    /// Call this once, when all the panels have been added.
    void restore(const QSettings& settings);

Q_SIGNALS:
    /// Comes first, while the canvas still has its old size.
    void modeChanging();
    void modeChanged();

private:
    struct Panel {
        PanelInfo info;
        QDockWidget* dock;

        /// Whether it is open, and not behind another tab. Qt moves those off the screen.
        bool isInFront() const {
            return dock->isVisible() && (dock->isFloating() || dock->geometry().right() >= 0);
        }
    };

    bool isLowerOfMode(const Panel& panel) const;
    bool hasLowerOpen() const;
    void openLower();
    void sizeLower();
    void rememberLayout();
    void applyLayout();

    QMainWindow& m_window;
    QMenu* m_menu;
    std::deque<Panel> m_panels;
    Mode m_mode = Mode::Edit;
    Mode m_lastMode = Mode::Edit;
    QByteArray m_firstLayout;             ///< A new user's, with every mode's panels in it.
    std::map<Mode, QByteArray> m_layouts; ///< For each mode that has been on screen.
};

} // namespace colisa
