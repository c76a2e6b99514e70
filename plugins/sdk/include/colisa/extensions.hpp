// The extension tables that the C++ wrapper makes from a detector class's optional members.
// Include <colisa/plugin.hpp>, which lists those.
#pragma once

#include <colisa/boundary.hpp>
#include <colisa/drawing.hpp>

#include <algorithm>
#include <concepts>
#include <functional>
#include <optional>
#include <string_view>

namespace colisa {

using Parameter = colisa_parameter;
using Contact = colisa_contact;

/// The shapes that may have moved or turned since the last run, in order.
struct MovedShapes {
    std::span<const std::uint32_t> shapes;
};

/// How the shapes differ from those of the last run. colisa_changes, in plugin.h, says more.
struct FrameChanges {
    std::span<const std::uint32_t> removed; ///< Indices in the last run.
    std::span<const std::uint32_t> added;
    std::span<const std::uint32_t> moved;
    std::span<const std::uint32_t> newIndices; ///< May be empty if none was added or removed.

    /// Whether every shape has the index that it had, and there are no others.
    bool keepsIndices() const { return removed.empty() && added.empty(); }

    /// The index of a shape of the last run in this one, or COLISA_REMOVED.
    std::uint32_t newIndex(std::uint32_t old) const {
        return keepsIndices() ? old : newIndices[old];
    }

    /// Every shape of the last run that comes before this keeps its index.
    std::uint32_t firstRenumbered() const {
        return std::min(removed.empty() ? COLISA_REMOVED : removed.front(),
                        added.empty() ? COLISA_REMOVED : added.front());
    }
};

using ShapeSink = std::function<void(std::uint32_t shape)>;
using CounterSink = std::function<void(const char* name, double value)>;

COLISA_BEGIN_PRIVATE
namespace detail {

template <class Class>
Class& as(void* self) {
    return *static_cast<Class*>(self);
}

template <class Class>
int setParameter(void* self, std::uint32_t index, double value) {
    static constexpr auto parameters = Class::parameters;
    return guarded([&] { as<Class>(self).configure(parameters.at(index).name, value); });
}

template <class Class>
int setThreads(void* self, std::uint32_t count) {
    return guarded([&] { as<Class>(self).useThreads(count); });
}

// By their exact types, since a class may well have an `update` of its own.
template <class Class>
concept TakesMoves =
    requires { static_cast<void (Class::*)(const Shapes&, MovedShapes)>(&Class::update); };
template <class Class>
concept TakesChanges =
    requires { static_cast<void (Class::*)(const Shapes&, const FrameChanges&)>(&Class::update); };

template <class Class>
int update(void* self, const colisa_scene* scene, const std::uint32_t* moved, std::uint32_t count) {
    return guarded([&] {
        if constexpr (TakesMoves<Class>) {
            as<Class>(self).update(Shapes(*scene), MovedShapes{{moved, count}});
        } else {
            as<Class>(self).update(Shapes(*scene), FrameChanges{{}, {}, {moved, count}, {}});
        }
    });
}

template <class Class>
int updateChanges(void* self, const colisa_scene* scene, const colisa_changes* given) {
    const FrameChanges changes{{given->removed, given->removed_count},
                               {given->added, given->added_count},
                               {given->moved, given->moved_count},
                               {given->new_indices, given->new_indices ? given->last_count : 0}};
    return guarded([&] { as<Class>(self).update(Shapes(*scene), changes); });
}

template <class Class>
int query(void* self, const colisa_scene* scene, Vec2 min, Vec2 max,
          void (*add)(void*, std::uint32_t), void* context) {
    return guarded([&] {
        as<Class>(self).query(Shapes(*scene), Aabb{min, max},
                              [&](std::uint32_t shape) { add(context, shape); });
    });
}

template <class Class>
concept GivesAnyMove = requires(Class c, Shapes shapes) {
    { *c.contact(shapes, 0U, 0U) } -> std::convertible_to<Contact>;
};

template <class Class>
int contact(void* self, const colisa_scene* scene, Pair pair, Contact* found) {
    return guarded(
        [&] { *found = as<Class>(self).contact(Shapes(*scene), pair.a, pair.b).value_or(*found); });
}

template <class Class>
int draw(void* self, const colisa_scene* scene, const colisa_canvas* canvas) {
    return guarded([&] { as<Class>(self).draw(Shapes(*scene), Drawing(*canvas)); });
}

template <class Class>
int explain(void* self, const colisa_scene* scene, Pair pair, const colisa_canvas* canvas) {
    return guarded(
        [&] { as<Class>(self).explain(Shapes(*scene), pair.a, pair.b, Drawing(*canvas)); });
}

template <class Class>
int count(void* self, void (*add)(void*, const char*, double), void* context) {
    return guarded([&] {
        as<Class>(self).count([&](const char* name, double value) { add(context, name, value); });
    });
}

/// <colisa/questions.hpp> specialises this, for a class that answers rays and the like.
template <class Class>
struct QuestionTables {
    static constexpr bool answersAny = false;
    static const void* find(std::string_view /*name*/) { return nullptr; }
};

template <class Class>
const void* extension(const colisa_detector* /*detector*/, const char* wanted) {
    const void* found = QuestionTables<Class>::find(wanted);
    [[maybe_unused]] const auto offer = [&](std::string_view name, const void* table) {
        found = name == wanted ? table : found;
    };
    if constexpr (requires { Class::parameters; }) {
        static constexpr auto parameters = Class::parameters;
        static constexpr colisa_parameters table{parameters.size(), parameters.data(),
                                                 setParameter<Class>};
        offer(COLISA_PARAMETERS, &table);
    }
    if constexpr (requires(Class c) { c.useThreads(1U); }) {
        static constexpr colisa_threads table{setThreads<Class>};
        offer(COLISA_THREADS, &table);
    }
    if constexpr (TakesMoves<Class> || TakesChanges<Class>) {
        static constexpr colisa_updates table{update<Class>};
        offer(COLISA_UPDATES, &table);
    }
    if constexpr (TakesChanges<Class>) {
        static constexpr colisa_updates_2 table{updateChanges<Class>};
        offer(COLISA_UPDATES_2, &table);
    }
    if constexpr (requires { &Class::query; }) {
        static constexpr colisa_query table{query<Class>};
        offer(COLISA_QUERY, &table);
    }
    if constexpr (GivesAnyMove<Class>) {
        static constexpr colisa_contacts table{contact<Class>};
        offer(COLISA_CONTACTS, &table);
    }
    if constexpr (requires { &Class::draw; }) {
        static constexpr colisa_drawing table{draw<Class>};
        offer(COLISA_DRAWING, &table);
    }
    if constexpr (requires { &Class::explain; }) {
        static constexpr colisa_explanation table{explain<Class>};
        offer(COLISA_EXPLANATION, &table);
    }
    if constexpr (requires { &Class::count; }) {
        static constexpr colisa_counters table{count<Class>};
        offer(COLISA_COUNTERS, &table);
    }
    if constexpr (requires { &Class::fitMs; }) {
        static constexpr colisa_phases table{
            [](void* self) -> double { return as<Class>(self).fitMs(); }};
        offer(COLISA_PHASES, &table);
    }
    return found;
}

} // namespace detail
COLISA_END_PRIVATE
} // namespace colisa
