#pragma once

#include "geometry/bounds.hpp"

#include <QEvent>
#include <QWidget>

#include <optional>

namespace colisa {

/// The way that an arrow key points, with y up. None for any other key.
std::optional<Vec2> arrowDirection(int key);

/// Lets every tool be used without a mouse. Alt and the arrows move this cross over the canvas, and
/// Alt+Enter presses its button or lets it go. The canvas gets ordinary mouse events.
class KeyboardPointer : public QWidget {
public:
    explicit KeyboardPointer(QWidget& canvas);

    /// Returns whether the key was for the pointer. An arrow moves it by `step` pixels.
    bool takeKey(const QKeyEvent& event, double step);

    /// For when the gesture has ended in some other way, or the real mouse is used.
    void putAway();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void send(QEvent::Type type, Qt::KeyboardModifiers modifiers);

    QPointF m_place;
    bool m_isPressed = false;
    bool m_isSending = false;
};

} // namespace colisa
