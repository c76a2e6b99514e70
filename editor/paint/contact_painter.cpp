#include "paint/contact_painter.hpp"

#include "paint/screen_outline.hpp"

namespace colisa {

void paintArrow(QPainter& painter, Vec2 from, Vec2 to, const Camera& camera) {
    ScreenOutline outline(camera);
    outline.draw(painter, PolylineView{std::array{from, to}});
    if (length(to - from) * camera.scale > 3) {
        const Vec2 back = normalised(from - to) * (7 * camera.pixel());
        outline.draw(painter, PolylineView{std::array{to + back + perpendicular(back) * 0.5, to,
                                                      to + back - perpendicular(back) * 0.5}});
    }
}

void paintContacts(QPainter& painter, std::span<const OwnContact> contacts, const Camera& camera,
                   const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme.background);
    for (const OwnContact& contact : contacts) {
        painter.setPen(QPen(theme.text, 1.5, contact.isLeast ? Qt::SolidLine : Qt::DotLine));
        paintArrow(painter, contact.point, contact.point + contact.normal * contact.depth, camera);
        if (contains(camera.visible(), {contact.point, contact.point})) {
            painter.drawEllipse(camera.toScreen(contact.point), 2.5, 2.5);
        }
    }
    painter.restore();
}

} // namespace colisa
