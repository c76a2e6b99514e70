#include "gui/comparing/marked_slider.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace colisa {
namespace {

constexpr double sliderInset = 7;

} // namespace

MarkedSlider::MarkedSlider(const Preferences& preferences)
    : QSlider(Qt::Horizontal), m_preferences(preferences) {
    setMinimumSize(120, 26);
    setFocusPolicy(Qt::TabFocus);
}

void MarkedSlider::setMarks(std::vector<Mark> marks) {
    m_marks = std::move(marks);
    update();
}

void MarkedSlider::mouseMoveEvent(QMouseEvent* event) {
    setValue(static_cast<int>(std::lround((event->position().x() - sliderInset) /
                                          (width() - 2 * sliderInset) * maximum())));
}

void MarkedSlider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_preferences.theme();
    const double span = (width() - 2 * sliderInset) / std::max(maximum(), 1);
    const double middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.fillRect(QRectF(sliderInset, middle - 1, span * maximum(), 2), theme.axis);
    // The kinds of mark differ in place and form, so that colour is not all that tells them apart.
    for (const auto& [frame, kind] : m_marks) {
        const double x = sliderInset + frame * span;
        painter.setBrush(theme.missed);
        if (kind == Mark::Tunnelled) {
            painter.drawPolygon(
                QPolygonF({{x - 4, middle - 11}, {x + 4, middle - 11}, {x, middle - 3}}));
        } else {
            painter.fillRect(
                QRectF(x, middle + 4, std::max(span, 2.0), kind == Mark::Fault ? 9 : 3),
                kind == Mark::Fault ? theme.colliding : theme.warning);
        }
    }
    painter.setBrush(theme.selection);
    painter.drawEllipse(QPointF(sliderInset + value() * span, middle), 6, 6);
}

} // namespace colisa
