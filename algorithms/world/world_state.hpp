#pragma once

#include "tuned/broad_phase.hpp"
#include "tuned/narrow_phase.hpp"
#include "world/shape_store.hpp"

namespace colisa::world {

/// What is behind a colisa_world: its shapes, with the code of `bvh` and `exact` on them. Each
/// member is the C call of that name. Bad arguments throw Refusal.
class WorldState {
public:
    template <class... Arguments>
    std::uint32_t add(const Arguments&... arguments) {
        const std::uint32_t shape = m_store.add(arguments...);
        forgetOutline(shape);
        m_broad.addOrMove(shape);
        return shape;
    }

    void move(std::uint32_t shape, Vec2 position, double degrees);
    void remove(std::uint32_t shape);
    void ignore(std::uint32_t layer, std::uint32_t other, bool ignores);

    std::span<const Pair> pairs();
    std::span<const std::uint32_t> region(const Aabb& box, std::uint32_t layer);
    void rays(std::span<const Ray> rays, std::uint32_t layer, colisa_world_hit* hits);
    void casts(std::span<const Cast> casts, colisa_world_hit* hits);
    void distances(std::span<const Pair> pairs, Distance* distances);
    void contacts(std::span<const Pair> pairs, colisa_world_contact* contacts);

private:
    void forgetOutline(std::uint32_t shape);

    template <class Probe, class Test>
    void findHits(const colisa_scene& scene, std::span<const Probe> probes, colisa_world_hit* hits,
                  const Test& test);
    template <class Value>
    void measure(std::span<const Pair> pairs, Value* values);

    ShapeStore m_store;
    tuned::ThreadPool m_oneThread;
    tuned::BroadPhase m_broad{m_oneThread};
    tuned::NarrowPhase m_narrow;
    std::vector<Pair> m_pairs;
    std::vector<std::uint32_t> m_inRegion;
    std::vector<Manifold> m_manifolds;
    std::vector<std::uint8_t> m_outcomes;
};

/// Does the work of colisa_find_pairs, which needs no world.
std::vector<Pair> findBoxPairs(std::span<const Aabb> boxes);

} // namespace colisa::world
