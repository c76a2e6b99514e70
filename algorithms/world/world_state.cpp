#include "world/world_state.hpp"

namespace colisa::world {
namespace {

void putLowerFirst(std::span<Pair> pairs) {
    for (Pair& pair : pairs) {
        pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
    }
}

void requireProbeLayer(std::uint32_t layer) {
    requireLayer(layer == COLISA_NO_LAYER ? 0 : layer);
}

/// Hits that are this near in t are a tie.
template <class Probe>
constexpr double tieFor = std::is_same_v<Probe, Cast> ? 1e-12 : 0;

bool comesFirst(const colisa_scene& /*scene*/, const Ray& /*ray*/, const colisa_world_hit& one,
                const colisa_world_hit& other) {
    return std::pair(one.t, one.shape) < std::pair(other.t, other.shape);
}

/// A box that slides on tiles meets the next one corner to corner, just as it presses on the one
/// below. That corner would stop it, so any other hit is preferred.
bool comesFirst(const colisa_scene& scene, const Cast& cast, const colisa_world_hit& one,
                const colisa_world_hit& other) {
    if (other.shape == COLISA_NO_SHAPE || std::abs(one.t - other.t) > tieFor<Cast>) {
        return one.t <= other.t;
    }
    const Aabb mover = bounds(Shapes(scene)[cast.shape]);
    const auto rank = [&](const colisa_world_hit& hit) {
        const Aabb still = bounds(Shapes(scene)[hit.shape]);
        const Vec2 moved = cast.move * hit.t;
        const Vec2 shared = lowest(mover.max + moved - still.min, still.max - (mover.min + moved));
        const bool isCornerOnly =
            std::max(shared.x, shared.y) <= 16 * slack(mover.min, magnitude(still));
        return std::pair(isCornerOnly, hit.shape);
    };
    return rank(one) < rank(other);
}

} // namespace

void WorldState::forgetOutline(std::uint32_t shape) {
    if (m_store.takeRelocation()) {
        m_narrow.outlines().clear();
    }
    m_narrow.outlines().forget(shape);
}

void WorldState::move(std::uint32_t shape, Vec2 position, double degrees) {
    m_store.move(shape, position, degrees);
    forgetOutline(shape);
    m_broad.addOrMove(shape);
}

void WorldState::remove(std::uint32_t shape) {
    m_store.remove(shape);
    forgetOutline(shape);
    m_broad.remove(shape);
    // A removed shape stays in the list of movers until the index is next brought up to date. A
    // game may never ask a question that does so, and the list must not grow without limit.
    if (const colisa_scene scene = m_store.view();
        m_broad.movingCount() > 2 * std::size_t{scene.count} + 1024) {
        m_broad.settle(scene);
    }
}

void WorldState::ignore(std::uint32_t layer, std::uint32_t other, bool ignores) {
    if (m_store.setIgnoring(layer, other, ignores)) {
        m_broad.noteNewLayerRules();
    }
}

std::span<const Pair> WorldState::pairs() {
    const colisa_scene scene = m_store.view();
    m_broad.settle(scene);
    m_pairs.clear();
    m_broad.findPairs(scene, [&](const Pair* found, std::size_t count) {
        const std::size_t before = m_pairs.size();
        m_pairs.insert(m_pairs.end(), found, found + count);
        m_pairs.resize(before +
                       m_narrow.keepAll(Shapes(scene), std::span(m_pairs).subspan(before)));
        requireFewPairs(m_pairs.size());
    });
    putLowerFirst(m_pairs);
    return m_pairs;
}

std::span<const std::uint32_t> WorldState::region(const Aabb& box, std::uint32_t layer) {
    requireBox(box);
    requireProbeLayer(layer);
    const colisa_scene scene = m_store.view();
    m_inRegion.clear();
    m_broad.forEachIn(scene, box, [&](std::uint32_t shape) {
        if (!m_store.isIgnoredBy(layer, shape) &&
            m_narrow.outlines().overlap(shape, Shapes(scene)[shape], COLISA_NO_SHAPE, box)) {
            m_inRegion.push_back(shape);
        }
    });
    std::ranges::sort(m_inRegion);
    return m_inRegion;
}

template <class Probe, class Test>
void WorldState::findHits(const colisa_scene& scene, std::span<const Probe> probes,
                          colisa_world_hit* hits, const Test& test) {
    std::fill_n(hits, probes.size(), colisa_world_hit{1, {0, 0}, COLISA_NO_SHAPE, 0});
    auto keepIfFirst = [&](std::uint32_t probe, std::uint32_t shape) {
        const Answer<Hit> answer = test(probes[probe], shape);
        colisa_world_hit& first = hits[probe];
        const colisa_world_hit found{answer.value.t, answer.value.normal, shape, 0};
        if (answer.hasValue() && comesFirst(scene, probes[probe], found, first)) {
            first = found;
        }
        return first.t + tieFor<Probe>;
    };
    const auto visit = [](void* context, std::uint32_t probe, std::uint32_t shape,
                          const Hit* /*hit*/) {
        return (*static_cast<decltype(keepIfFirst)*>(context))(probe, shape);
    };
    m_broad.walk(scene, probes, {sizeof(colisa_visitor), &keepIfFirst, visit, nullptr});
}

void WorldState::rays(std::span<const Ray> rays, std::uint32_t layer, colisa_world_hit* hits) {
    requireProbeLayer(layer);
    for (const Ray& ray : rays) {
        requirePoint(ray.start);
        requirePoint(ray.end);
    }
    const colisa_scene scene = m_store.view();
    findHits(scene, rays, hits, [&](const Ray& ray, std::uint32_t shape) {
        return m_store.isIgnoredBy(layer, shape) ? Answer<Hit>()
                                                 : m_narrow.ray(Shapes(scene), shape, ray);
    });
}

void WorldState::casts(std::span<const Cast> casts, colisa_world_hit* hits) {
    for (const Cast& cast : casts) {
        m_store.requireShape(cast.shape);
        requirePoint(cast.move);
    }
    const colisa_scene scene = m_store.view();
    findHits(scene, casts, hits, [&](const Cast& cast, std::uint32_t shape) {
        const bool passes =
            shape == cast.shape || m_store.isIgnoredBy(m_store.layerOf(cast.shape), shape);
        return passes ? Answer<Hit>() : m_narrow.cast(Shapes(scene), cast.shape, shape, cast.move);
    });
}

template <class Value>
void WorldState::measure(std::span<const Pair> pairs, Value* values) {
    for (const Pair pair : pairs) {
        m_store.requireShape(pair.a);
        m_store.requireShape(pair.b);
        require(pair.a != pair.b, COLISA_SAME_SHAPE);
    }
    const colisa_scene scene = m_store.view();
    m_outcomes.resize(pairs.size());
    m_narrow.measureAll(Shapes(scene), pairs, values, m_outcomes.data());
}

void WorldState::distances(std::span<const Pair> pairs, Distance* distances) {
    measure(pairs, distances);
}

void WorldState::contacts(std::span<const Pair> pairs, colisa_world_contact* contacts) {
    m_manifolds.resize(pairs.size());
    measure(pairs, m_manifolds.data());
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto [point, second, normal, depth] =
            m_outcomes[index] == COLISA_NOTHING ? Manifold{{}, {}, {}, -1} : m_manifolds[index];
        contacts[index] = {
            point, second, normal, depth, m_outcomes[index] == COLISA_NOT_LEAST ? 0U : 1U, 0};
    }
}

std::vector<Pair> findBoxPairs(std::span<const Aabb> boxes) {
    require(boxes.size() <= tuned::mostShapes, COLISA_TOO_MANY);
    std::ranges::for_each(boxes, requireBox);
    if (boxes.empty()) {
        return {};
    }
    const tuned::ThreadPool oneThread;
    const tuned::BoundsSource source{.boxes = boxes.data()};
    tuned::ByTier<tuned::ShapeSubset> subsets{};
    subsets[tuned::Resting] = {source, nullptr, 0, boxes.size()};
    tuned::Forest forest(oneThread);
    forest.plant(subsets);
    std::vector<Pair> pairs;
    forest.findPairs(tuned::Resting, tuned::Resting, source,
                     [&](const Pair* found, std::size_t count) {
                         requireFewPairs(pairs.size() + count);
                         pairs.insert(pairs.end(), found, found + count);
                     });
    putLowerFirst(pairs);
    return pairs;
}

} // namespace colisa::world
