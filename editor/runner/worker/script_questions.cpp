#include "runner/worker/script_questions.hpp"

#include "runner/protocol/messages.hpp"
#include "runner/protocol/wire.hpp"
#include "runner/worker/script_instance.hpp"

#include <colisa/boundary.hpp>

namespace colisa {
namespace {

/// Each answer comes as its outcome, and then the numbers of a `Value`.
template <class Value>
int askScript(void* self, const colisa_scene& scene, ScriptProcess::Letter letter,
              std::initializer_list<std::string_view> parts, std::span<Value> values,
              std::uint8_t* outcomes) {
    return detail::guarded([&] {
        constexpr std::size_t width = 1 + sizeof(Value) / sizeof(double);
        const std::vector<double> numbers =
            static_cast<ScriptInstance*>(self)->ask(scene, letter, parts);
        wire::Reader::require(numbers.size() == width * values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double outcome = numbers[index * width];
            wire::Reader::require(outcome >= 0 && outcome <= COLISA_NOT_LEAST);
            outcomes[index] = static_cast<std::uint8_t>(outcome);
            std::memcpy(&values[index], &numbers[index * width + 1], sizeof(Value));
        }
    });
}

template <class Probe, ScriptProcess::Letter Letter>
int scriptPaths(void* self, const colisa_scene* scene, const Probe* probes,
                const std::uint32_t* shapes, std::uint32_t count, Hit* hits,
                std::uint8_t* outcomes) {
    return askScript(self, *scene, Letter, {bytesOf(probes, count), bytesOf(shapes, count)},
                     std::span(hits, count), outcomes);
}

template <class Value, ScriptProcess::Letter Letter>
int scriptPairs(void* self, const colisa_scene* scene, const colisa_pair* pairs,
                std::uint32_t count, Value* values, std::uint8_t* outcomes) {
    return askScript(self, *scene, Letter, {bytesOf(pairs, count)}, std::span(values, count),
                     outcomes);
}

/// Each hit comes as five numbers: its probe, its shape, its t and its normal.
template <class Probe, ScriptProcess::Letter Letter>
int scriptWalks(void* self, const colisa_scene* scene, const Probe* probes, std::uint32_t count,
                const colisa_visitor* visitor) {
    constexpr std::uint32_t probesAtOnce = 65'536;
    const auto place = [](double number) {
        return number >= 0 && number < INT32_MAX ? static_cast<std::uint32_t>(number) : INT32_MAX;
    };
    return detail::guarded([&] {
        for (std::uint32_t first = 0; first < count; first += probesAtOnce) {
            const std::vector<double> numbers = static_cast<ScriptInstance*>(self)->ask(
                *scene, Letter, {bytesOf(probes + first, std::min(count - first, probesAtOnce))});
            for (std::size_t at = 0; at + 5 <= numbers.size(); at += 5) {
                const Hit hit{numbers[at + 2], {numbers[at + 3], numbers[at + 4]}};
                visitor->visit(visitor->context, first + place(numbers[at]), place(numbers[at + 1]),
                               &hit);
            }
        }
    });
}

} // namespace

ScriptQuestion scriptQuestionFor(std::string_view extension) {
    static constexpr colisa_rays rays{scriptPaths<Ray, ScriptProcess::Rays>};
    static constexpr colisa_casts casts{scriptPaths<Cast, ScriptProcess::Casts>};
    static constexpr colisa_distances distances{scriptPairs<Distance, ScriptProcess::Distances>};
    static constexpr colisa_manifolds manifolds{scriptPairs<Manifold, ScriptProcess::Manifolds>};
    static constexpr colisa_ray_walks rayWalks{scriptWalks<Ray, ScriptProcess::RayWalks>};
    static constexpr colisa_cast_walks castWalks{scriptWalks<Cast, ScriptProcess::CastWalks>};
    const std::initializer_list<std::pair<std::string_view, ScriptQuestion>> questions{
        {COLISA_RAYS, {"ray", &rays}},
        {COLISA_CASTS, {"cast", &casts}},
        {COLISA_DISTANCES, {"distance", &distances}},
        {COLISA_MANIFOLDS, {"contact", &manifolds}},
        {COLISA_RAY_WALKS, {"rays", &rayWalks}},
        {COLISA_CAST_WALKS, {"casts", &castWalks}}};
    for (const auto& [name, question] : questions) {
        if (name == extension) {
            return question;
        }
    }
    return {};
}

} // namespace colisa
