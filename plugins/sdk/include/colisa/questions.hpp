// Rays, casts, distances and contacts in C++20. Include this in place of <colisa/plugin.hpp>, which
// leaves its names free for a plugin's own use. A detector class may then have any of these:
//
//     std::optional<Hit> ray(const Circle&, Vec2 start, Vec2 end);
//     std::optional<Hit> cast(const Circle& a, const Aabb& b, Vec2 move);     a travels, b is still
//     double distance(const Circle& a, const Aabb& b);                        or a Distance
//     std::optional<Manifold> contact(const Circle& a, const Aabb& b);        or a Contact
//
// Write one for each kind or pair of kinds, in either order, or take ShapeView for them all. Other
// kinds go unanswered. A class that keeps something for each shape can take indices instead:
//
//     Answer<Hit> ray(const Shapes&, uint32_t shape, const Ray&);
//     Answer<Hit> cast(const Shapes&, uint32_t a, uint32_t b, Vec2 move);
//     Answer<Distance> distance(const Shapes&, uint32_t a, uint32_t b);
//     Answer<Manifold> contact(const Shapes&, uint32_t a, uint32_t b);
//
// An index names the shapes along a ray or a cast. MovingBox lets one function serve for both:
//
//     void walk(const Shapes&, const Ray&, Walk&);
//     void walk(const Shapes&, const Cast&, Walk&);
//
// To sort its work or to use SIMD, a class may take a whole batch. An index that does so needs
// `walk` too, for when a user steps through one:
//
//     void walkAll(const Shapes&, std::span<const Ray>, const colisa_visitor&);     or Cast
//     void measureAll(const Shapes&, std::span<const Pair>, Distance*, uint8_t* outcomes);
//     void measureAll(const Shapes&, std::span<const Pair>, Manifold*, uint8_t* outcomes);
#pragma once

#include <colisa/plugin.hpp>
#include <colisa/probes.hpp>

// NOLINTNEXTLINE(modernize-concat-nested-namespaces): only the inner one is private
namespace colisa {

COLISA_BEGIN_PRIVATE
namespace detail {

template <class Value, class Given>
Answer<Value> asAnswer(const Given& given) {
    if constexpr (std::is_arithmetic_v<Given>) {
        return {Distance{static_cast<double>(given), {}, {}}, COLISA_NO_POINTS};
    } else if constexpr (requires { given.has_value(); }) {
        return given ? asAnswer<Value>(*given) : Answer<Value>(std::nullopt);
    } else if constexpr (std::is_same_v<Given, Contact>) {
        return Manifold{given.point, given.point, given.normal, given.depth};
    } else {
        return given;
    }
}

// Each of these calls the member of that name, and exists only for arguments that the member takes.
inline constexpr auto callRay = [](auto& self, const auto&... all) -> decltype(self.ray(all...)) {
    return self.ray(all...);
};
inline constexpr auto callCast = [](auto& self, const auto&... all) -> decltype(self.cast(all...)) {
    return self.cast(all...);
};
inline constexpr auto callDistance = [](auto& self,
                                        const auto&... all) -> decltype(self.distance(all...)) {
    return self.distance(all...);
};
inline constexpr auto callContact = [](auto& self,
                                       const auto&... all) -> decltype(self.contact(all...)) {
    return self.contact(all...);
};

/// Whether `Call` takes the arguments `Given`, then some kind of shape, and then `Rest`.
template <class Call, class Given, class... Rest>
inline constexpr bool takesAKind = false;
template <class Call, class... Given, class... Rest>
inline constexpr bool takesAKind<Call, void(Given...), Rest...> =
    []<class... Kind>(std::variant<Kind...>* /*kinds*/) {
        return (std::is_invocable_v<Call, Given..., Kind, Rest...> || ...);
    }(static_cast<ShapeView*>(nullptr));

template <class Call, class Class, class... Rest>
inline constexpr bool takesAPair =
    std::is_invocable_v<Call, Class&, Shapes, std::uint32_t, std::uint32_t, Rest...> ||
    []<class... Kind>(std::variant<Kind...>* /*kinds*/) {
        return (takesAKind<Call, void(Class&, Kind), Rest...> || ...);
    }(static_cast<ShapeView*>(nullptr));

/// Asks about two shapes: by index, or else by kind in whichever order is taken. `move` is a
/// cast's.
template <class Value, class Call, class Class, class... Move>
Answer<Value> askPair(const Call& call, Class& self, const Shapes& shapes, Pair pair,
                      Move... move) {
    if constexpr (requires { call(self, shapes, pair.a, pair.b, move...); }) {
        return asAnswer<Value>(call(self, shapes, pair.a, pair.b, move...));
    } else {
        return shapes.visit(pair.a, [&](const auto& a) {
            return shapes.visit(pair.b, [&]<class B>(const B& b) -> Answer<Value> {
                if constexpr (std::is_invocable_v<Call, Class&, decltype(a), B, Move...>) {
                    return asAnswer<Value>(call(self, a, b, move...));
                } else if constexpr (std::is_invocable_v<Call, Class&, B, decltype(a), Move...>) {
                    return swapped(asAnswer<Value>(call(self, b, a, -move...)));
                } else {
                    return {};
                }
            });
        });
    }
}

template <class Class>
Answer<Hit> askRay(Class& self, const Shapes& shapes, std::uint32_t shape, const Ray& ray) {
    if constexpr (requires {
                      { self.ray(shapes, shape, ray) } -> std::same_as<Answer<Hit>>;
                  }) {
        return self.ray(shapes, shape, ray); // a copy would take as long as a quick test
    } else if constexpr (requires { self.ray(shapes, shape, ray); }) {
        return asAnswer<Hit>(self.ray(shapes, shape, ray));
    } else {
        return shapes.visit(shape, [&](const auto& kind) -> Answer<Hit> {
            if constexpr (requires { self.ray(kind, ray.start, ray.end); }) {
                return asAnswer<Hit>(self.ray(kind, ray.start, ray.end));
            } else {
                return {};
            }
        });
    }
}

template <class Value, class Ask>
int answerAll(std::uint32_t count, Value* values, std::uint8_t* outcomes, const Ask& ask) {
    return guarded([&] {
        for (std::uint32_t index = 0; index < count; ++index) {
            const Answer<Value> answer = ask(index);
            values[index] = answer.value;
            outcomes[index] = static_cast<std::uint8_t>(answer.outcome);
        }
    });
}

template <class Class, class Probe>
int testPaths(void* self, const colisa_scene* scene, const Probe* probes,
              const std::uint32_t* shapes, std::uint32_t count, Hit* hits, std::uint8_t* outcomes) {
    return answerAll(count, hits, outcomes, [&](std::uint32_t index) {
        const Probe& probe = probes[index];
        if constexpr (std::is_same_v<Probe, Ray>) {
            return askRay(as<Class>(self), Shapes(*scene), shapes[index], probe);
        } else {
            return askPair<Hit>(callCast, as<Class>(self), Shapes(*scene),
                                {probe.shape, shapes[index]}, probe.move);
        }
    });
}

template <class Class, class Value>
concept MeasuresAll =
    requires(Class c, Shapes shapes, std::span<const Pair> pairs, Value* values,
             std::uint8_t* outcomes) { c.measureAll(shapes, pairs, values, outcomes); };

template <class Class, class Value, const auto& Call>
int testPairs(void* self, const colisa_scene* scene, const Pair* pairs, std::uint32_t count,
              Value* values, std::uint8_t* outcomes) {
    const Shapes shapes(*scene);
    if constexpr (MeasuresAll<Class, Value>) {
        return guarded([&] {
            as<Class>(self).measureAll(shapes, {pairs, count}, values, outcomes);
        });
    } else {
        return answerAll(count, values, outcomes, [&](std::uint32_t index) {
            return askPair<Value>(Call, as<Class>(self), shapes, pairs[index]);
        });
    }
}

template <class Class, class Probe>
int walkAll(void* self, const colisa_scene* scene, const Probe* probes, std::uint32_t count,
            const colisa_visitor* visitor) {
    const Shapes shapes(*scene);
    const std::span<const Probe> all(probes, count);
    if constexpr (requires { as<Class>(self).walkAll(shapes, all, *visitor); }) {
        if (!visitor->canvas) {
            return guarded([&] { as<Class>(self).walkAll(shapes, all, *visitor); });
        }
    }
    return guarded([&] {
        for (std::uint32_t index = 0; index < count; ++index) {
            Walk walk(*visitor, index);
            as<Class>(self).walk(shapes, probes[index], walk);
        }
    });
}

template <class Class>
concept AnswersRays = std::is_invocable_v<decltype(callRay), Class&, Shapes, std::uint32_t, Ray> ||
                      takesAKind<decltype(callRay), void(Class&), Vec2, Vec2>;
template <class Class>
concept AnswersCasts = takesAPair<decltype(callCast), Class, Vec2>;
template <class Class>
concept AnswersDistances =
    takesAPair<decltype(callDistance), Class> || MeasuresAll<Class, Distance>;
template <class Class>
concept AnswersContacts = (takesAPair<decltype(callContact), Class> && !GivesAnyMove<Class>) ||
                          MeasuresAll<Class, Manifold>;
template <class Class, class Probe>
concept Walks =
    requires(Class c, Shapes shapes, Probe probe, Walk walk) { c.walk(shapes, probe, walk); };

template <class Class>
    requires AnswersRays<Class> || AnswersCasts<Class> || AnswersDistances<Class> ||
             AnswersContacts<Class> || Walks<Class, Ray> || Walks<Class, Cast>
struct QuestionTables<Class> {
    static constexpr bool answersAny = true;

    static const void* find(std::string_view wanted) {
        const void* found = nullptr;
        const auto offer = [&](std::string_view name, const void* table) {
            found = name == wanted ? table : found;
        };
        if constexpr (AnswersRays<Class>) {
            static constexpr colisa_rays table{testPaths<Class, Ray>};
            offer(COLISA_RAYS, &table);
        }
        if constexpr (AnswersCasts<Class>) {
            static constexpr colisa_casts table{testPaths<Class, Cast>};
            offer(COLISA_CASTS, &table);
        }
        if constexpr (AnswersDistances<Class>) {
            static constexpr colisa_distances table{testPairs<Class, Distance, callDistance>};
            offer(COLISA_DISTANCES, &table);
        }
        if constexpr (AnswersContacts<Class>) {
            static constexpr colisa_manifolds table{testPairs<Class, Manifold, callContact>};
            offer(COLISA_MANIFOLDS, &table);
        }
        if constexpr (Walks<Class, Ray>) {
            static constexpr colisa_ray_walks table{walkAll<Class, Ray>};
            offer(COLISA_RAY_WALKS, &table);
        }
        if constexpr (Walks<Class, Cast>) {
            static constexpr colisa_cast_walks table{walkAll<Class, Cast>};
            offer(COLISA_CAST_WALKS, &table);
        }
        return found;
    }
};

} // namespace detail
COLISA_END_PRIVATE
} // namespace colisa
