#include "runner/worker/shown_scene.hpp"

#include "runner/protocol/acceptance.hpp"
#include "runner/protocol/details_text.hpp"
#include "runner/protocol/messages.hpp"

#include <map>
#include <utility>

namespace colisa {
namespace {

constexpr std::uint32_t noShape = UINT32_MAX;

/// Calls `visit` with each pair of a shape from one list and a shape from the other, once.
void forEachPairBetween(const std::vector<std::uint32_t>& some,
                        const std::vector<std::uint32_t>& others,
                        const std::function<void(colisa_pair)>& visit) {
    for (std::size_t a = 0; a < some.size(); ++a) {
        for (std::size_t b = &some == &others ? a + 1 : 0; b < others.size(); ++b) {
            visit({some[a], others[b]});
        }
    }
}

} // namespace

ShownScene::ShownScene(const DetectorConventions& conventions)
    : m_conventions(conventions),
      m_isWhole(!conventions.refusesSomeShapes() && conventions.kinds == COLISA_EVERY_KIND &&
                conventions.pairings.empty() &&
                conventions.winding == DetectorConventions::Winding::Any) {}

const ChangeLists* ShownScene::show(const colisa_scene& whole, const ChangeLists* changes) {
    m_whole = &whole;
    m_view = whole;
    if (!m_conventions.holes) {
        m_view.hole_starts = nullptr;
    }
    if (m_isWhole) {
        return changes;
    }
    const std::vector<std::uint32_t> shownBefore = std::exchange(m_wholeIndices, {});
    m_shownIndices.assign(whole.count, noShape);
    m_shapes.clear();
    m_points.clear();
    m_pointStarts = {0};
    m_ids.clear();
    m_angles.clear();
    m_groups.clear();
    const std::uint32_t kinds = m_conventions.shownKinds();
    for (std::uint32_t index = 0; index < whole.count; ++index) {
        if ((whole.shapes[index].kind & kinds) != 0 && accepts(m_conventions, whole, index)) {
            add(index);
        }
    }
    if (m_view.hole_starts) {
        addHoles();
    }

    m_view.count = static_cast<std::uint32_t>(m_shapes.size());
    m_view.shapes = m_shapes.data();
    m_view.points = m_points.data();
    m_view.point_starts = m_pointStarts.data();
    m_view.ids = m_ids.data();
    m_view.angles = m_angles.data();
    m_view.groups = whole.groups ? m_groups.data() : nullptr;
    if (whole.details) {
        copyDetails();
    }
    if (changes) {
        findShownChanges(*changes, shownBefore);
    }
    return changes ? &m_changes : nullptr;
}

/// A shape that the detector no longer accepts counts as removed, and one that it newly accepts
/// counts as added.
void ShownScene::findShownChanges(const ChangeLists& changes,
                                  const std::vector<std::uint32_t>& shownBefore) {
    m_changes = {.anyResized = changes.anyResized};
    const std::vector<std::uint32_t> newIndices = changes.newIndices(m_whole->count);
    std::vector<bool> stays(m_wholeIndices.size());
    for (std::uint32_t before = 0; before < shownBefore.size(); ++before) {
        const std::uint32_t whole = newIndices.at(shownBefore[before]);
        if (const auto now = whole == COLISA_REMOVED ? std::nullopt : shownIndex(whole)) {
            stays[*now] = true;
        } else {
            m_changes.removed.push_back(before);
        }
    }
    for (std::uint32_t now = 0; now < stays.size(); ++now) {
        if (!stays[now]) {
            m_changes.added.push_back(now);
        }
    }
    for (const std::uint32_t whole : changes.moved) {
        if (const auto now = shownIndex(whole); now && stays[*now]) {
            m_changes.moved.push_back(*now);
        }
    }
}

void ShownScene::add(std::uint32_t whole) {
    m_shownIndices[whole] = static_cast<std::uint32_t>(m_shapes.size());
    m_wholeIndices.push_back(whole);
    colisa_shape& shape = m_shapes.emplace_back(m_whole->shapes[whole]);
    if (shape.kind >= COLISA_POLYGON) {
        const std::vector<Vec2> points = shownPoints(m_conventions, Shapes(*m_whole).points(whole),
                                                     shape.kind == COLISA_POLYGON);
        shape.a = shape.b = points.front();
        shape.outline = static_cast<std::uint32_t>(m_pointStarts.size() - 1);
        addRing(points);
    }
    m_ids.push_back(m_whole->ids[whole]);
    m_angles.push_back(m_whole->angles[whole]);
    if (m_whole->groups) {
        m_groups.push_back(m_whole->groups[whole]);
    }
}

void ShownScene::addRing(std::span<const Vec2> points) {
    m_points.insert(m_points.end(), points.begin(), points.end());
    m_pointStarts.push_back(static_cast<std::uint32_t>(m_points.size()));
}

/// A detector that asks for a winding gets its holes wound the other way.
void ShownScene::addHoles() {
    const Shapes shapes(*m_whole);
    m_holeStarts = {static_cast<std::uint32_t>(m_pointStarts.size() - 1)};
    for (const std::uint32_t whole : m_wholeIndices) {
        if (shapes.kind(whole) < COLISA_POLYGON) {
            continue;
        }
        const PolygonHoles holes = shapes.holes(whole);
        for (std::size_t hole = 0; hole < holes.size(); ++hole) {
            std::vector<Vec2> points = shownPoints(m_conventions, holes[hole], true);
            if (m_conventions.winding != DetectorConventions::Winding::Any) {
                std::ranges::reverse(points);
            }
            addRing(points);
        }
        m_holeStarts.push_back(static_cast<std::uint32_t>(m_pointStarts.size() - 1));
    }
    m_view.hole_starts = m_holeStarts.data();
}

void ShownScene::copyDetails() {
    std::vector<ShapeDetails> shown;
    for (ShapeDetails& details : splitDetails(m_whole->details)) {
        if (const auto index = shownIndex(details.index)) {
            shown.push_back({*index, std::move(details.json)});
        }
    }
    m_details = detailsText(shown);
    m_view.details = m_details.c_str();
}

std::optional<std::uint32_t> ShownScene::shownIndex(std::uint32_t whole) const {
    const std::uint32_t shown = m_isWhole ? whole : m_shownIndices.at(whole);
    return shown == noShape ? std::nullopt : std::optional(shown);
}

std::uint32_t ShownScene::wholeIndex(std::uint32_t shown) const {
    if (m_isWhole) {
        return shown;
    }
    return shown < m_wholeIndices.size() ? m_wholeIndices[shown] : noShape;
}

std::optional<colisa_pair> ShownScene::asked(colisa_pair whole) const {
    if (!isValidPair(whole, m_whole->count)) {
        return std::nullopt;
    }
    const std::optional<std::uint32_t> a = shownIndex(whole.a);
    const std::optional<std::uint32_t> b = shownIndex(whole.b);
    const std::uint32_t kindA = m_whole->shapes[whole.a].kind;
    const std::uint32_t kindB = m_whole->shapes[whole.b].kind;
    if (!a || !b || !m_conventions.allowsPairing(kindA, kindB)) {
        return std::nullopt;
    }
    return m_conventions.swaps(kindA, kindB) ? colisa_pair{*b, *a} : colisa_pair{*a, *b};
}

bool ShownScene::isAccepted(const Aabb& box) const {
    return (m_conventions.shownKinds() & COLISA_AABB) != 0 && accepts(m_conventions, box, 0);
}

bool ShownScene::isAskedWith(std::uint32_t whole, const Aabb& box) const {
    return shownIndex(whole) && isAccepted(box) &&
           m_conventions.allowsPairing(m_whole->shapes[whole].kind, COLISA_AABB);
}

/// Whether a pair is asked about depends only on the two kinds, and on whether each shape is shown.
/// So the shapes are grouped by that, and only the groups that are not asked about are gone
/// through.
void ShownScene::forEachUnasked(const std::function<void(colisa_pair)>& visit) const {
    constexpr std::uint32_t hidden = 0;
    std::map<std::uint32_t, std::vector<std::uint32_t>> groups;
    for (std::uint32_t index = 0; index < m_whole->count; ++index) {
        groups[shownIndex(index) ? m_whole->shapes[index].kind : hidden].push_back(index);
    }
    for (auto first = groups.begin(); first != groups.end(); ++first) {
        for (auto second = first; second != groups.end(); ++second) {
            if (first->first == hidden ||
                !m_conventions.allowsPairing(first->first, second->first)) {
                forEachPairBetween(first->second, second->second, visit);
            }
        }
    }
}

} // namespace colisa
