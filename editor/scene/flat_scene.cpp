#include "scene/flat_scene.hpp"

namespace colisa {

FlatScene::FlatScene(const Scene& scene) : m_rule(scene.info) {
    m_shapes.reserve(scene.size());
    m_ids.reserve(scene.size());
    m_slots.reserve(scene.size());
    m_angles.reserve(scene.size());
    bool anyStatic = false;
    bool anyHoles = false;
    scene.forEach([&](Slot slot, const Shape& shape) {
        m_ids.push_back(shape.id);
        m_slots.push_back(slot);
        anyStatic = anyStatic || shape.isStatic;
        anyHoles = anyHoles || hasHoles(shape.geometry);
        addGeometry(shape.geometry);
    });
    if (anyHoles) {
        addHoles(scene);
    }
    if (anyStatic || !scene.info.ignore.empty()) {
        m_groups.reserve(scene.size());
        scene.forEach(
            [&](Slot /*slot*/, const Shape& shape) { m_groups.push_back(m_rule.groupOf(shape)); });
    }
}

void FlatScene::addGeometry(const Geometry& geometry) {
    m_shapes.push_back(std::visit(
        [this]<class Kind>(const Kind& shape) {
            if constexpr (Kind::kind < COLISA_POLYGON) {
                return flatten(shape);
            } else {
                colisa_shape flat = flatten(Circle{shape.points.front(), 0});
                flat.kind = Kind::kind;
                flat.outline = static_cast<std::uint32_t>(m_pointStarts.size() - 1);
                addRing(shape.points);
                return flat;
            }
        },
        viewOf(geometry)));
    const auto* box = std::get_if<AngledBox>(&geometry);
    m_angles.push_back(box ? box->angle : 0);
}

void FlatScene::addRing(std::span<const Vec2> points) {
    m_points.insert(m_points.end(), points.begin(), points.end());
    m_pointStarts.push_back(static_cast<std::uint32_t>(m_points.size()));
}

/// Their rings follow all the outlines, where a detector that knows nothing of holes never looks.
void FlatScene::addHoles(const Scene& scene) {
    const auto markNextRing = [this] {
        m_holeStarts.push_back(static_cast<std::uint32_t>(m_pointStarts.size() - 1));
    };
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        if (pointsOf(shape.geometry)) {
            markNextRing();
        }
        if (hasHoles(shape.geometry)) {
            for (const std::vector<Vec2>& hole : std::get<Polygon>(shape.geometry).holes) {
                addRing(hole);
            }
        }
    });
    markNextRing();
}

colisa_scene FlatScene::view() const {
    return {.size = sizeof(colisa_scene),
            .count = size(),
            .shapes = m_shapes.data(),
            .points = m_points.data(),
            .point_starts = m_pointStarts.data(),
            .ids = m_ids.data(),
            .angles = m_angles.data(),
            .groups = m_groups.empty() ? nullptr : m_groups.data(),
            .ignored = m_rule.ignored().data(),
            .ignored_count = m_rule.ignored().size(),
            .details = nullptr,
            .hole_starts = m_holeStarts.empty() ? nullptr : m_holeStarts.data()};
}

} // namespace colisa
