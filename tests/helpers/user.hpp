#pragma once

#include "gui/main_window.hpp"
#include "helpers/check.hpp"

class QAbstractItemView;

namespace colisa::test {

/// Works a real window with mouse and key events. It starts with fresh settings, on an empty scene
/// seen at 16 pixels to a unit, where the grid's step is 1.
class User {
public:
    User();

    /// Until this is called, an exception in the window's thread fails the test.
    void allowFaults() { QObject::disconnect(m_failOnFault); }

    /// Puts the model of each view that the window has now under QAbstractItemModelTester.
    void watchModels();

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return m_window->workspace(); }
    Document& document() { return workspace().document(); }
    Canvas& canvas() { return workspace().canvas(); }
    const Geometry& geometry(Slot slot) { return document().scene()[slot].geometry; }
    QByteArray bytes();

    /// Starts again on a new tab that holds these shapes.
    void startWith(const Scene& scene);

    /// Opens a file, and waits until it is open or has been refused.
    void open(const QString& path);

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(Vec2 place, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Vec2 place);
    void press(Vec2 place, Qt::KeyboardModifiers modifiers = {});
    void moveTo(Vec2 place, Qt::KeyboardModifiers modifiers = {});
    void release(Vec2 place, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});

    /// Replaces a field's text, and presses Enter.
    void type(const QString& field, const QString& text);

    /// Types into whatever has the focus, by way of the shortcuts. A new line is Enter.
    void typeKeys(const QString& text);
    void clickCell(QAbstractItemView& view, int row, int column);
    void trigger(const QString& action);

    /// Brings the panel of that name to the front, and the window to its mode.
    void reveal(const QString& panel);

    /// Presses a button of the next message box to open.
    void willAnswer(int standardButton);

    template <class Widget>
    Widget* find(const QString& name = {}) {
        settle();
        return m_window->findChild<Widget*>(name);
    }

    /// Lets the panels catch up.
    static void settle();

private:
    QPoint onScreen(Vec2 place);

    std::unique_ptr<MainWindow> m_window;
    QMetaObject::Connection m_failOnFault;
};

} // namespace colisa::test
