// The calls of <colisa/world.h>. They check pointers, and turn exceptions into return values.
#include "world/world_state.hpp"

struct colisa_world {
    colisa::world::WorldState state;
    bool isBroken = false; ///< Memory ran out, perhaps halfway through a change.
};

namespace {

using namespace colisa;
using namespace colisa::world;

template <class Call>
int statusOf(const Call& call) noexcept {
    try {
        call();
        return COLISA_OK;
    } catch (const Refusal& refusal) {
        return refusal.error;
    } catch (const std::exception&) { // only containers throw these, when they cannot grow
        return COLISA_NO_MEMORY;
    }
}

template <class Call>
int inWorld(colisa_world* world, const Call& call) {
    if (!world) {
        return COLISA_NULL_POINTER;
    }
    const int status = world->isBroken ? COLISA_NO_MEMORY : statusOf([&] { call(world->state); });
    world->isBroken = status == COLISA_NO_MEMORY;
    return status;
}

template <class Item>
std::span<Item> arrayOf(Item* items, std::size_t count) {
    require(items || count == 0, COLISA_NULL_POINTER);
    return {items, count};
}

template <class Add>
int addShape(colisa_world* world, std::uint32_t* shape, const Add& add) {
    std::uint32_t added = COLISA_NO_SHAPE;
    const int status = inWorld(world, [&](WorldState& state) { added = add(state); });
    if (shape) {
        *shape = added;
    }
    return status;
}

template <class Shape>
int addBasic(colisa_world* world, const Shape& basic, colisa_filter filter, std::uint32_t* shape) {
    return addShape(world, shape,
                    [&](WorldState& state) { return state.add(flatten(basic), filter); });
}

template <class Item, class Find>
int giveList(colisa_world* world, const Item** items, std::uint32_t* count, const Find& find) {
    if (!items || !count) {
        return COLISA_NULL_POINTER;
    }
    std::span<const Item> found;
    const int status = inWorld(world, [&](WorldState& state) { found = find(state); });
    *items = found.data();
    *count = static_cast<std::uint32_t>(found.size());
    return status;
}

} // namespace

const char* colisa_error_text(int error) {
    switch (error) {
    case COLISA_OK:
        return "There is no error.";
    case COLISA_NULL_POINTER:
        return "A pointer that is needed is null.";
    case COLISA_BAD_NUMBER:
        return "A number is not finite, or is beyond 1e30.";
    case COLISA_BAD_SIZE:
        return "A radius is negative, a box's min is above its max, or a list of points is empty.";
    case COLISA_BAD_POLYGON:
        return "The polygon crosses itself, or a hole leaves it or overlaps another hole.";
    case COLISA_BAD_FILTER:
        return "A layer must be from 0 to 1023, and the only flag is COLISA_STATIC.";
    case COLISA_BAD_SHAPE:
        return "The world has no shape with that number.";
    case COLISA_SAME_SHAPE:
        return "The two shapes of a pair must be different ones.";
    case COLISA_TOO_MANY:
        return "There are more than 50,000,000 pairs, or more than 2^29 shapes or 2^30 points.";
    case COLISA_NO_MEMORY:
        return "Memory ran out.";
    default:
        return "That is not one of colisa's errors.";
    }
}

colisa_world* colisa_world_create() {
    colisa_world* world = nullptr;
    statusOf([&] { world = new colisa_world; });
    return world;
}

void colisa_world_destroy(colisa_world* world) {
    delete world;
}

int colisa_world_add_box(colisa_world* world, colisa_vec2 min, colisa_vec2 max,
                         colisa_filter filter, uint32_t* shape) {
    return addBasic(world, Aabb{min, max}, filter, shape);
}

int colisa_world_add_circle(colisa_world* world, colisa_vec2 center, double radius,
                            colisa_filter filter, uint32_t* shape) {
    return addBasic(world, Circle{center, radius}, filter, shape);
}

int colisa_world_add_capsule(colisa_world* world, colisa_vec2 a, colisa_vec2 b, double radius,
                             colisa_filter filter, uint32_t* shape) {
    return addBasic(world, Capsule{a, b, radius}, filter, shape);
}

int colisa_world_add_polygon(colisa_world* world, const colisa_vec2* points,
                             const uint32_t* ring_sizes, uint32_t ring_count, colisa_filter filter,
                             uint32_t* shape) {
    return addShape(world, shape, [&](WorldState& state) {
        return state.add(COLISA_POLYGON, points, arrayOf(ring_sizes, ring_count), filter);
    });
}

int colisa_world_add_polyline(colisa_world* world, const colisa_vec2* points, uint32_t count,
                              colisa_filter filter, uint32_t* shape) {
    return addShape(world, shape, [&](WorldState& state) {
        return state.add(COLISA_POLYLINE, points, arrayOf(&count, 1), filter);
    });
}

int colisa_world_move(colisa_world* world, uint32_t shape, colisa_vec2 position, double degrees) {
    return inWorld(world, [&](WorldState& state) { state.move(shape, position, degrees); });
}

int colisa_world_remove(colisa_world* world, uint32_t shape) {
    return inWorld(world, [&](WorldState& state) { state.remove(shape); });
}

int colisa_world_ignore(colisa_world* world, uint32_t layer, uint32_t other_layer, int ignores) {
    return inWorld(world,
                   [&](WorldState& state) { state.ignore(layer, other_layer, ignores != 0); });
}

int colisa_world_pairs(colisa_world* world, const colisa_pair** pairs, uint32_t* count) {
    return giveList(world, pairs, count, [](WorldState& state) { return state.pairs(); });
}

int colisa_world_region(colisa_world* world, colisa_vec2 min, colisa_vec2 max, uint32_t layer,
                        const uint32_t** shapes, uint32_t* count) {
    return giveList(world, shapes, count, [&](WorldState& state) {
        return state.region({min, max}, layer);
    });
}

int colisa_world_rays(colisa_world* world, const colisa_ray* rays, uint32_t count, uint32_t layer,
                      colisa_world_hit* hits) {
    return inWorld(world, [&](WorldState& state) {
        state.rays(arrayOf(rays, count), layer, arrayOf(hits, count).data());
    });
}

int colisa_world_casts(colisa_world* world, const colisa_cast* casts, uint32_t count,
                       colisa_world_hit* hits) {
    return inWorld(world, [&](WorldState& state) {
        state.casts(arrayOf(casts, count), arrayOf(hits, count).data());
    });
}

int colisa_world_distances(colisa_world* world, const colisa_pair* pairs, uint32_t count,
                           colisa_distance* distances) {
    return inWorld(world, [&](WorldState& state) {
        state.distances(arrayOf(pairs, count), arrayOf(distances, count).data());
    });
}

int colisa_world_contacts(colisa_world* world, const colisa_pair* pairs, uint32_t count,
                          colisa_world_contact* contacts) {
    return inWorld(world, [&](WorldState& state) {
        state.contacts(arrayOf(pairs, count), arrayOf(contacts, count).data());
    });
}

int colisa_find_pairs(const double* boxes, uint32_t box_count, colisa_pair** pairs,
                      uint32_t* count) {
    if (!pairs || !count) {
        return COLISA_NULL_POINTER;
    }
    *pairs = nullptr;
    *count = 0;
    return statusOf([&] {
        const std::vector<Pair> found =
            findBoxPairs(arrayOf(reinterpret_cast<const Aabb*>(boxes), box_count));
        *pairs = new Pair[found.size()];
        *count = static_cast<uint32_t>(found.size());
        std::ranges::copy(found, *pairs);
    });
}

void colisa_free_pairs(colisa_pair* pairs) {
    delete[] pairs;
}
