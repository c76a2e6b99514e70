// <colisa/world.h> for C++17: a world that frees itself, and calls that return their answers. That
// header says what each call means. Nothing here throws, and errors are still return values.
#pragma once

#include <colisa/world.h>

#include <memory>
#include <vector>

namespace colisa {

/// A value, or else an error for colisa_error_text. It is true if there is a value.
template <class Value>
struct [[nodiscard]] WorldResult {
    Value value{};
    int error = COLISA_OK;

    explicit operator bool() const { return error == COLISA_OK; }
    const Value& operator*() const& { return value; }
    Value operator*() && { return value; } // no reference, so `for (... : *world.pairs())` is safe
    const Value* operator->() const { return &value; }
};

/// An array that a world owns, and replaces when it is next asked the same question.
template <class Item>
struct WorldItems {
    const Item* items = nullptr;
    uint32_t count = 0;

    const Item* begin() const { return items; }
    const Item* end() const { return items + count; }
    uint32_t size() const { return count; }
    const Item& operator[](uint32_t index) const { return items[index]; }
};

class CollisionWorld {
public:
    using Added = WorldResult<uint32_t>;

    /// For the C calls that take many questions at once. It is null if there was no memory.
    colisa_world* get() const { return m_world.get(); }

    Added addBox(colisa_vec2 min, colisa_vec2 max, colisa_filter filter = {}) {
        return call<uint32_t>(colisa_world_add_box, min, max, filter);
    }
    Added addCircle(colisa_vec2 center, double radius, colisa_filter filter = {}) {
        return call<uint32_t>(colisa_world_add_circle, center, radius, filter);
    }
    Added addCapsule(colisa_vec2 a, colisa_vec2 b, double radius, colisa_filter filter = {}) {
        return call<uint32_t>(colisa_world_add_capsule, a, b, radius, filter);
    }

    /// With no holes. colisa_world_add_polygon takes those.
    Added addPolygon(const std::vector<colisa_vec2>& points, colisa_filter filter = {}) {
        const auto count = static_cast<uint32_t>(points.size());
        return call<uint32_t>(colisa_world_add_polygon, points.data(), &count, 1U, filter);
    }
    Added addPolyline(const std::vector<colisa_vec2>& points, colisa_filter filter = {}) {
        const auto count = static_cast<uint32_t>(points.size());
        return call<uint32_t>(colisa_world_add_polyline, points.data(), count, filter);
    }

    // These return COLISA_OK or an error.
    int move(uint32_t shape, colisa_vec2 position, double degrees = 0) {
        return colisa_world_move(m_world.get(), shape, position, degrees);
    }
    int remove(uint32_t shape) { return colisa_world_remove(m_world.get(), shape); }
    int ignore(uint32_t layer, uint32_t otherLayer, bool ignores = true) {
        return colisa_world_ignore(m_world.get(), layer, otherLayer, ignores ? 1 : 0);
    }

    WorldResult<WorldItems<colisa_pair>> pairs() { return list<colisa_pair>(colisa_world_pairs); }
    WorldResult<WorldItems<uint32_t>> region(colisa_vec2 min, colisa_vec2 max,
                                             uint32_t layer = COLISA_NO_LAYER) {
        return list<uint32_t>(colisa_world_region, min, max, layer);
    }
    WorldResult<colisa_world_hit> ray(colisa_vec2 start, colisa_vec2 end,
                                      uint32_t layer = COLISA_NO_LAYER) {
        const colisa_ray ray{start, end};
        return hitOrMiss(colisa_world_rays, &ray, 1U, layer);
    }
    WorldResult<colisa_world_hit> cast(uint32_t shape, colisa_vec2 move) {
        const colisa_cast cast{move, shape, 0};
        return hitOrMiss(colisa_world_casts, &cast, 1U);
    }
    WorldResult<colisa_distance> distance(uint32_t a, uint32_t b) {
        const colisa_pair pair{a, b};
        return call<colisa_distance>(colisa_world_distances, &pair, 1U);
    }
    WorldResult<colisa_world_contact> contact(uint32_t a, uint32_t b) {
        const colisa_pair pair{a, b};
        return call<colisa_world_contact>(colisa_world_contacts, &pair, 1U);
    }

private:
    template <class Value, class Function, class... Arguments>
    WorldResult<Value> call(Function function, Arguments... arguments) {
        WorldResult<Value> result;
        result.error = function(m_world.get(), arguments..., &result.value);
        return result;
    }

    /// A call that fails must not seem to hit shape 0.
    template <class Function, class... Arguments>
    WorldResult<colisa_world_hit> hitOrMiss(Function function, Arguments... arguments) {
        WorldResult<colisa_world_hit> result{{1, {0, 0}, COLISA_NO_SHAPE, 0}};
        result.error = function(m_world.get(), arguments..., &result.value);
        return result;
    }

    template <class Item, class Function, class... Arguments>
    WorldResult<WorldItems<Item>> list(Function function, Arguments... arguments) {
        WorldResult<WorldItems<Item>> result;
        result.error =
            function(m_world.get(), arguments..., &result.value.items, &result.value.count);
        return result;
    }

    std::unique_ptr<colisa_world, void (*)(colisa_world*)> m_world{colisa_world_create(),
                                                                   colisa_world_destroy};
};

} // namespace colisa
