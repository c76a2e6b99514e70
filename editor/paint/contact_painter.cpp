#include "paint/contact_painter.hpp"

#include "geometry/contact.hpp"
#include "paint/screen_outline.hpp"

#include <QPainter>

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

void paintContacts(QPainter& painter, const SceneLook& look) {
    const LiveScene& live = look.live;
    const Aabb view = look.camera.visible();
    const auto isShown = [&](Slot slot) { return !live.layers().layerOf(slot).hidden; };
    int drawn = 0;
    int tried = 0;
    const auto isEnough = [&] { return drawn >= 300 || ++tried > 20'000; };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.theme.text, 1.5));
    painter.setBrush(look.theme.background);
    live.index().any(view, [&](Slot a) {
        const Shape& first = live.scene()[a];
        return isEnough() ||
               (live.collides(a) && isShown(a) &&
                live.index().any(boundsOf(first.geometry), [&](Slot b) {
                    const Shape& second = live.scene()[b];
                    const bool counts = first.id < second.id && isShown(b) &&
                                        live.scene().info.canPair(first, second) &&
                                        overlap(view, boundsOf(second.geometry));
                    if (const auto contact =
                            counts ? contactBetween(viewOf(first.geometry), viewOf(second.geometry))
                                   : std::nullopt) {
                        paintArrow(painter, contact->point,
                                   contact->point + contact->normal * contact->depth, look.camera);
                        if (contains(view, {contact->point, contact->point})) {
                            painter.drawEllipse(look.camera.toScreen(contact->point), 2.5, 2.5);
                        }
                        ++drawn;
                    }
                    return isEnough();
                }));
    });
    painter.restore();
}

} // namespace colisa
