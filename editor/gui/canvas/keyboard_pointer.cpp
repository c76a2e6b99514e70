#include "gui/canvas/keyboard_pointer.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace colisa {

std::optional<Vec2> arrowDirection(int key) {
    const std::map<int, Vec2> arrows{{Qt::Key_Left, {-1, 0}},
                                     {Qt::Key_Right, {1, 0}},
                                     {Qt::Key_Down, {0, -1}},
                                     {Qt::Key_Up, {0, 1}}};
    return arrows.contains(key) ? std::optional(arrows.at(key)) : std::nullopt;
}

KeyboardPointer::KeyboardPointer(QWidget& canvas) : QWidget(&canvas) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(21, 21);
    hide();
}

bool KeyboardPointer::takeKey(const QKeyEvent& event, double step) {
    const std::optional<Vec2> arrow = arrowDirection(event.key());
    const bool isButton = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!event.modifiers().testFlag(Qt::AltModifier) || !(isButton || arrow)) {
        return false;
    }
    const QRectF room = parentWidget()->rect();
    const Qt::KeyboardModifiers held =
        event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (isHidden()) {
        m_place = room.center();
        show();
    }
    if (!arrow) {
        m_isPressed = !m_isPressed;
        send(m_isPressed ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, held);
    } else {
        const QPointF wanted = m_place + QPointF(arrow->x, -arrow->y) * step;
        m_place = room.contains(wanted) ? wanted : m_place;
        send(QEvent::MouseMove, held);
    }
    move(m_place.toPoint() - rect().center());
    update();
    return true;
}

void KeyboardPointer::putAway() {
    if (!m_isSending) {
        m_isPressed = false;
        hide();
    }
}

void KeyboardPointer::send(QEvent::Type type, Qt::KeyboardModifiers modifiers) {
    const QScopedValueRollback sending(m_isSending, true);
    QMouseEvent event(type, m_place, parentWidget()->mapToGlobal(m_place),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_isPressed ? Qt::LeftButton : Qt::NoButton, modifiers);
    QCoreApplication::sendEvent(parentWidget(), &event);
}

void KeyboardPointer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QPoint middle = rect().center();
    for (const QPen& pen : {QPen(palette().base(), m_isPressed ? 5 : 3),
                            QPen(palette().text(), m_isPressed ? 3 : 1)}) {
        painter.setPen(pen);
        painter.drawLine(0, middle.y(), width(), middle.y());
        painter.drawLine(middle.x(), 0, middle.x(), height());
    }
}

} // namespace colisa
