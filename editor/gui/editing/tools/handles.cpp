#include "gui/editing/tools/handles.hpp"

#include "common/overloaded.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

/// Where a box's handles are, from -1 (low side) to 1 (high side) on each axis. Corners come first.
constexpr std::array<Vec2, 8> boxSides{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Vec2 pointOn(const Aabb& box, Vec2 side) {
    const auto pick = [](double which, double low, double high) {
        const double end = which < 0 ? low : high;
        return which == 0 ? (low + high) / 2 : end;
    };
    return {pick(side.x, box.min.x, box.max.x), pick(side.y, box.min.y, box.max.y)};
}

/// The box with that side or corner dragged to `to`. A constrained corner keeps its proportions.
Aabb resized(const Aabb& box, Vec2 side, Vec2 to, bool constrained) {
    const Vec2 fixed = pointOn(box, -side);
    if (const Vec2 diagonal = pointOn(box, side) - fixed;
        constrained && diagonal.x != 0 && diagonal.y != 0) {
        to = fixed +
             diagonal * std::max((to.x - fixed.x) / diagonal.x, (to.y - fixed.y) / diagonal.y);
    }
    return spanning({side.x == 0 ? box.min.x : fixed.x, side.y == 0 ? box.min.y : fixed.y},
                    {side.x == 0 ? box.max.x : to.x, side.y == 0 ? box.max.y : to.y});
}

class HandleMaker {
public:
    explicit HandleMaker(const Camera& camera) : m_camera(camera), m_view(camera.visible(40)) {}

    std::vector<Handle> take() { return std::move(m_handles); }

    void addOwn(const Geometry& geometry) {
        std::visit(Overloaded{[&](const Aabb& box) { addBox(box); },
                              [&](const AngledBox& box) { addTurnedBox(box); },
                              [&](const Circle& circle) { addCircle(circle); },
                              [&](const Capsule& capsule) { addCapsule(capsule); },
                              [&](const auto& /*outline*/) { addVertices(geometry); }},
                   geometry);
    }

    /// Scaling handles are drawn a little outside the box, clear of any vertices.
    void addScaling(const Aabb& box, bool stretchable) {
        for (const Vec2 side : std::span(boxSides).first(stretchable ? 8 : 4)) {
            if (!hasRoom(side, sizeOf(box))) {
                continue;
            }
            const Vec2 fixed = pointOn(box, -side);
            const Vec2 arm = pointOn(box, side) - fixed;
            const auto drag = [=](Vec2 to, bool constrained) -> Reshape {
                const auto factor = [](double now, double before) {
                    return before == 0 ? 1 : std::max(now / before, 1e-3);
                };
                Vec2 factors{factor(to.x - fixed.x, arm.x), factor(to.y - fixed.y, arm.y)};
                if (constrained || !stretchable) {
                    factors.x = factors.y =
                        std::max(arm.x == 0 ? 0 : factors.x, arm.y == 0 ? 0 : factors.y);
                }
                return [=](const Geometry& geometry) { return scaled(geometry, fixed, factors); };
            };
            add({Handle::Size, fixed + arm, drag, QPointF(side.x, -side.y) * 13});
        }
    }

    /// `angle` is what the selection has already, so that Shift gives whole multiples of 15.
    void addTurning(const Aabb& box, Vec2 pivot, double angle) {
        const Vec2 place{pivot.x, box.max.y + 32 * m_camera.pixel()};
        add({Handle::Rotate, place, [=](Vec2 to, bool constrained) -> Reshape {
                 const double wanted = std::remainder(angle + angleOf(to - pivot) - 90, 360);
                 const double rounded =
                     constrained ? std::round(wanted / 15) * 15 : std::round(wanted * 10) / 10;
                 const double target = rounded + 0.0; // turns -0 into 0
                 return [=](const Geometry& geometry) {
                     Geometry result = turned(geometry, pivot, target - angle);
                     if (auto* own = std::get_if<AngledBox>(&result);
                         own && own->center == pivot && std::abs(own->angle - target) < 1e-9) {
                         own->angle = target;
                     }
                     return result;
                 };
             }});
    }

private:
    using Remake = std::function<Geometry(Vec2 to, bool constrained)>;

    void add(Handle handle) {
        if (contains(m_view, {handle.place, handle.place})) {
            m_handles.push_back(std::move(handle));
        }
    }

    void add(Handle::Style style, Vec2 place, const Remake& remake, QPointF offset = {}) {
        add({style, place,
             [remake](Vec2 to, bool constrained) -> Reshape {
                 return [=](const Geometry&) { return remake(to, constrained); };
             },
             offset});
    }

    bool hasRoom(Vec2 side, Vec2 size) const {
        const Vec2 pixels = size * m_camera.scale;
        // A handle in the middle of a side needs that side long, and the box thick enough to grab.
        if (side.x == 0) {
            return pixels.x > 30 && pixels.y > 16;
        }
        return side.y == 0 ? pixels.y > 30 && pixels.x > 16 : magnitude(pixels) > 16;
    }

    void addBox(const Aabb& box) {
        for (const Vec2 side : boxSides) {
            if (hasRoom(side, sizeOf(box))) {
                add(Handle::Size, pointOn(box, side),
                    [=](Vec2 to, bool constrained) { return resized(box, side, to, constrained); });
            }
        }
    }

    void addTurnedBox(const AngledBox& box) {
        const Vec2 axis = unitAxis(box.angle);
        const Aabb local{-box.half, box.half};
        for (const Vec2 side : boxSides) {
            if (!hasRoom(side, sizeOf(local))) {
                continue;
            }
            add(Handle::Size, box.center + rotated(pointOn(local, side), axis),
                [=](Vec2 to, bool constrained) {
                    const Aabb now =
                        resized(local, side, unrotated(to - box.center, axis), constrained);
                    return AngledBox{box.center + rotated(centerOf(now), axis), sizeOf(now) * 0.5,
                                     box.angle};
                });
        }
    }

    void addCircle(const Circle& circle) {
        if (circle.radius * m_camera.scale <= 11) {
            return;
        }
        for (const Vec2 side : std::span(boxSides).last(4)) {
            add(Handle::Size, circle.center + side * circle.radius, [=](Vec2 to, bool) {
                return Circle{circle.center, std::abs(dot(to - circle.center, side))};
            });
        }
    }

    void addCapsule(const Capsule& capsule) {
        const Vec2 along = capsule.b - capsule.a;
        if ((length(along) + 2 * capsule.radius) * m_camera.scale < 24) {
            return;
        }
        const auto aimed = [](Vec2 from, Vec2 to, bool constrained) {
            return constrained ? constrainedAngle(from, to, 15) : to;
        };
        add(Handle::Vertex, capsule.a, [=](Vec2 to, bool constrained) {
            return Capsule{aimed(capsule.b, to, constrained), capsule.b, capsule.radius};
        });
        add(Handle::Vertex, capsule.b, [=](Vec2 to, bool constrained) {
            return Capsule{capsule.a, aimed(capsule.a, to, constrained), capsule.radius};
        });
        const Vec2 across =
            capsule.a == capsule.b ? Vec2{0, 1} : perpendicular(along) / length(along);
        const Vec2 middle = capsule.a + along * 0.5;
        for (const double side : {-1, 1}) {
            // On a thin capsule these handles would cover its middle, so they are drawn outside it.
            const double standOff = std::max(0.0, 12 - capsule.radius * m_camera.scale) * side;
            const auto remake = [=](Vec2 to, bool) {
                return Capsule{capsule.a, capsule.b, std::abs(dot(to - middle, across))};
            };
            add(Handle::Size, middle + across * (side * capsule.radius), remake,
                QPointF(across.x, -across.y) * standOff);
        }
    }

    void addVertices(const Geometry& outline) {
        constexpr std::ptrdiff_t mostShown = 1000;
        const std::vector<VertexPlace> vertices = verticesOf(outline);
        const auto inView = [&](VertexPlace vertex) {
            return contains(m_view, {vertexAt(outline, vertex), vertexAt(outline, vertex)});
        };
        if (magnitude(sizeOf(boundsOf(outline))) * m_camera.scale < 16 ||
            std::ranges::count_if(vertices, inView) > mostShown) {
            return;
        }
        const auto addVertex = [&](Handle::Style style, Vec2 place, VertexPlace vertex) {
            const auto drag = [=](Vec2 to, bool constrained) -> Reshape {
                const Vec2 target = constrained ? constrainedAngle(place, to, 45) : to;
                return [=](Geometry geometry) {
                    (style == Handle::NewVertex ? insertVertex : moveVertex)(geometry, vertex,
                                                                             target);
                    return geometry;
                };
            };
            add({style, place, drag, {}, vertex});
        };
        for (const VertexPlace vertex : vertices) {
            if (inView(vertex)) {
                addVertex(Handle::Vertex, vertexAt(outline, vertex), vertex);
            }
        }
        for (const VertexPlace vertex : vertices) {
            const Vec2 from = vertexAt(outline, vertex);
            const Vec2 to = vertexAfter(outline, vertex).value_or(from);
            if (length(to - from) * m_camera.scale > 36) {
                addVertex(Handle::NewVertex, (from + to) * 0.5, {vertex.ring, vertex.index + 1});
            }
        }
    }

    const Camera& m_camera;
    Aabb m_view;
    std::vector<Handle> m_handles;
};

} // namespace

std::vector<Handle> handlesFor(const Document& document, const Camera& camera) {
    const std::vector<Slot>& selection = document.selection();
    if (selection.empty() || document.whyNotEditable()) {
        return {};
    }
    const Aabb& box = document.selectionBounds();
    const Geometry& first = document.scene()[selection.front()].geometry;
    HandleMaker maker(camera);
    if (selection.size() > 1) {
        maker.addScaling(box, std::ranges::all_of(selection, [&](Slot slot) {
                             return isStretchable(document.scene()[slot].geometry);
                         }));
        maker.addTurning(box, centerOf(box), 0);
        return maker.take();
    }
    maker.addOwn(first);
    if (pointsOf(first)) {
        maker.addScaling(box, true);
    }
    if (!std::holds_alternative<Circle>(first)) {
        const auto* angled = std::get_if<AngledBox>(&first);
        maker.addTurning(box, pivotOf(first), angled ? angled->angle : 0);
    }
    return maker.take();
}

void paintHandle(QPainter& painter, Handle::Style style, QPointF at, const Theme& theme,
                 bool active) {
    painter.setPen(QPen(theme.selection, 1.3));
    painter.setBrush(active ? theme.selection : theme.background);
    switch (style) {
    case Handle::Size:
        painter.drawRect(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)));
        break;
    case Handle::Vertex:
        painter.drawEllipse(at, 4, 4);
        break;
    case Handle::NewVertex:
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(at, 5, 5);
        painter.setPen(QPen(active ? theme.background : theme.selection, 1.3));
        painter.drawLine(at - QPointF(3, 0), at + QPointF(3, 0));
        painter.drawLine(at - QPointF(0, 3), at + QPointF(0, 3));
        break;
    case Handle::Rotate:
        painter.drawEllipse(at, 7.5, 7.5);
        painter.setPen(QPen(active ? theme.background : theme.selection, 1.3));
        painter.drawArc(QRectF(at - QPointF(4, 4), QSizeF(8, 8)), 40 * 16, 280 * 16);
        painter.drawPolyline(
            QPolygonF({at + QPointF(3.6, -5), at + QPointF(3.4, -2), at + QPointF(0.6, -2)}));
        break;
    }
}

} // namespace colisa
