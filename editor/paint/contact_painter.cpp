#include "paint/contact_painter.hpp"

#include "geometry/contact.hpp"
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

void paintContacts(QPainter& painter, const SceneLook& look) {
    constexpr int mostDrawn = 300;
    constexpr int mostTried = 20'000;
    const LiveScene& live = look.live;
    const Aabb view = look.camera.visible();
    const auto isShown = [&](Slot slot) { return !live.layers().layerOf(slot).hidden; };
    int drawn = 0;
    int tried = 0;
    const auto isEnough = [&] { return drawn >= mostDrawn || tried > mostTried; };
    const auto paintPair = [&](const Shape& a, const Shape& b) {
        if (a.id >= b.id || !live.pairRule().allows(a, b) || !overlap(view, boundsOf(b.geometry))) {
            return;
        }
        if (const auto contact = contactBetween(viewOf(a.geometry), viewOf(b.geometry))) {
            const auto [point, normal, depth] = colisa_contact{*contact};
            paintArrow(painter, point, point + normal * depth, look.camera);
            if (contains(view, {point, point})) {
                painter.drawEllipse(look.camera.toScreen(point), 2.5, 2.5);
            }
            ++drawn;
        }
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.theme.text, 1.5));
    painter.setBrush(look.theme.background);
    live.index().any(view, [&](Slot a) {
        const auto paintWith = [&](Slot b) {
            if (isShown(b)) {
                paintPair(live.scene()[a], live.scene()[b]);
            }
            ++tried;
            return isEnough();
        };
        ++tried;
        if (!isEnough() && live.collides(a) && isShown(a)) {
            live.index().any(boundsOf(live.scene()[a].geometry), paintWith);
        }
        return isEnough();
    });
    painter.restore();
}

} // namespace colisa
