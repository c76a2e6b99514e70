#include "lint/static_shapes.hpp"

#include "geometry/overlap.hpp"
#include "scene/roles.hpp"
#include "shaping/rings.hpp"

#include <cctype>
#include <map>

namespace colisa {
namespace {

/// LDtk gives water and ladders as cells like any wall's, and only their names tell them apart.
bool isPassable(const std::string& layer) {
    std::string letters;
    for (const char each : layer) {
        const auto byte = static_cast<unsigned char>(each);
        letters += std::isalpha(byte) != 0 ? static_cast<char>(std::tolower(byte)) : ' ';
    }
    return std::ranges::any_of(std::array{" water ", " lava ", " ladder ", " ladders "},
                               [padded = ' ' + letters + ' '](const char* word) {
                                   return padded.find(word) != std::string::npos;
                               });
}

} // namespace

std::optional<Face> faceOf(const Outline& outline, std::size_t edge) {
    const Segment segment = outline.edge(edge);
    if (segment.a == segment.b) {
        return std::nullopt;
    }
    const Vec2 along = normalised(segment.b - segment.a);
    const Vec2 left = perpendicular(along);
    const bool isLeftOutside = outline.sense() == 0 ? left.y >= 0 : outline.sense() < 0;
    return Face{segment, along, isLeftOutside ? left : -left};
}

StaticShapes::StaticShapes(const Scene& scene, std::vector<Slot> slots, double reach,
                           Progress& progress)
    : Neighbours(scene, std::move(slots), reach, progress), m_rule(scene.info) {
    scene.forEach([this](Slot /*slot*/, const Shape& each) {
        if (!each.isStatic) {
            m_layersOfBodies.insert(each.layer);
        }
    });
    for (const auto& pair : scene.info.ignore) {
        m_layersThatIgnore.insert(pair.begin(), pair.end());
    }
    std::map<std::string_view, bool> passable;
    for (Number number = 0; number < size(); ++number) {
        const auto [layer, isNew] = passable.try_emplace(shape(number).layer);
        layer->second = isNew ? isPassable(shape(number).layer) : layer->second;
        const Aabb& box = outline(number).bounds();
        m_isSolid.push_back(!layer->second && !hasRole(shape(number), sensorKey) &&
                            box.min != box.max);
    }
}

bool StaticShapes::areOfOneLevel(Number a, Number b) const {
    const std::string& first = shape(a).layer;
    const std::string& second = shape(b).layer;
    return m_rule.ignored().empty() || first == second || !m_rule.ignores(first, second) ||
           std::ranges::any_of(m_layersOfBodies, [&](const std::string& layer) {
               return !m_rule.ignores(layer, first) && !m_rule.ignores(layer, second);
           });
}

bool StaticShapes::stopTheSameBodies(Number a, Number b) const {
    return std::ranges::all_of(m_layersThatIgnore, [&](const std::string& layer) {
        return m_rule.ignores(layer, shape(a).layer) == m_rule.ignores(layer, shape(b).layer);
    });
}

bool StaticShapes::blocks(Number number, const Outline& probe, Number beside) const {
    return overlap(outline(number).bounds(), probe.bounds()) && isSolid(number) &&
           areOfOneLevel(number, beside) && overlap(outline(number), probe);
}

bool StaticShapes::isBlocked(const ShapeView& probe, Number beside) const {
    const Outline prepared(probe);
    bool isFound = false;
    index().forEachIn(prepared.bounds(), [&](Number number) {
        isFound = isFound || blocks(number, prepared, beside);
    });
    return isFound;
}

bool StaticShapes::isBlockedNear(const ShapeView& probe, Number beside) const {
    constexpr std::size_t mostScanned = 64;
    if (near(beside).size() > mostScanned) {
        return isBlocked(probe, beside);
    }
    const Outline prepared(probe);
    return std::ranges::any_of(near(beside),
                               [&](Number number) { return blocks(number, prepared, beside); });
}

double StaticShapes::noiseBetween(Number a, Number b) const {
    return 4 * roundingIn(merged(outline(a).bounds(), outline(b).bounds()));
}

} // namespace colisa
