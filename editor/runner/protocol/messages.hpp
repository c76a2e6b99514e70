// What host and worker say to each other. Each request gets one reply, in order.
// They are built together, so the protocol has no versions.
#pragma once

#include "common/change_lists.hpp"
#include "common/pair_key.hpp"
#include "runner/protocol/detector_conventions.hpp"

#include <colisa/probes.hpp>

namespace colisa {

struct ParameterInfo {
    std::string name;
    std::string summary;
    double initial = 0;
    double least = 0;
    double most = 0;
    bool whole = false;
    auto fields() { return std::tie(name, summary, initial, least, most, whole); }
};

struct DetectorInfo {
    std::string name;
    std::string summary;
    std::string path; ///< Of its library.
    std::uint32_t exactOn = 0;
    std::uint32_t precision = COLISA_DOUBLE;
    bool finds = false;
    bool filters = false;
    std::vector<ParameterInfo> parameters;
    std::vector<std::string> extensions{}; ///< Those that it offers, as COLISA_QUERY.
    DetectorConventions conventions{};
    std::string helpers{}; ///< A script's functions that have a question's name, but are not asked.
    bool isBuiltIn = false; ///< Only the host knows this, so it is not among the fields.

    bool worksInFloats() const {
        return precision == COLISA_SINGLE ||
               conventions.precision == DetectorConventions::Precision::Single;
    }

    /// Whether it finds or filters pairs. A detector that only answers other questions keeps every
    /// pair.
    bool decidesPairs() const { return finds || filters; }

    bool offers(std::string_view extension) const {
        return std::ranges::find(extensions, extension) != extensions.end();
    }
    auto fields() {
        return std::tie(name, summary, path, exactOn, precision, finds, filters, parameters,
                        extensions, conventions, helpers);
    }
};

/// A detector, with a value for each of its parameters.
struct Link {
    DetectorInfo detector;
    std::vector<double> values;
    auto fields() { return std::tie(detector, values); }
};

struct Counter {
    std::string name;
    double value = 0;
    auto fields() { return std::tie(name, value); }
};

/// One link's share of a run. Times are in milliseconds.
struct LinkReport {
    double fitMs = 0;
    double buildMs = 0;
    double findMs = 0; ///< Finding or filtering.
    std::uint64_t pairsIn = 0;
    std::uint64_t pairsOut = 0;
    std::vector<Counter> counters;
    auto fields() { return std::tie(fitMs, buildMs, findMs, pairsIn, pairsOut, counters); }
};

/// Something that a detector drew: one of the four basic kinds, with finite numbers.
struct Figure {
    colisa_shape shape;
    std::uint32_t role; ///< COLISA_VOLUME, or another.
};

struct Sketch {
    std::vector<Figure> figures;
    bool whole = true; ///< False if there was more than is kept.
    bool sound = true; ///< False if a figure was dropped for its kind, role or numbers.
    auto fields() { return std::tie(figures, whole, sound); }
};

struct Step {
    Message text;
    std::vector<Figure> figures;
    auto fields() { return std::tie(text, figures); }
};

/// How one link decided a pair. It has no steps if the detector does not explain itself.
struct Decision {
    bool keeps = false;
    std::vector<Step> steps;
    bool sound = true; ///< False if a figure was dropped for its kind, role or numbers.
    auto fields() { return std::tie(keeps, steps, sound); }
};

/// The outcome of one run of a chain.
struct RunReport {
    double ms = 0;
    std::uint64_t digest = 0;  ///< A hash of the answers, to tell whether two runs agree.
    std::uint64_t invalid = 0; ///< Pairs dropped for naming no shape, or one shape twice.
    std::uint64_t bytes = 0;   ///< The heap memory that the links hold afterwards.
    std::vector<LinkReport> links{};
    std::uint64_t returnedNothing = 0; ///< Pairs for which a script's `collide` returned nothing.
    double setUpMs = 0; ///< Fitting and building, where the call leaves those out of its time.
    auto fields() { return std::tie(ms, digest, invalid, bytes, links, returnedNothing, setUpMs); }
};

/// The work that a chain can be asked to do. Each call names the type of its answers, and
/// worker/answers.hpp says how each is worked out. docs/architecture.md says how to add one.
namespace call {

/// Finds the pairs that meet. They can be very many, so they are fetched by request::FetchPairs,
/// which copies them less often than request::FetchAnswers would.
struct FindPairs {};

/// Each answer pairs a shape with a box that it may meet. The boxes are numbered after the shapes.
struct FindInRegions {
    using Answers = std::vector<colisa_pair>;
    std::vector<Aabb> boxes;
    auto fields() { return std::tie(boxes); }
};

/// Says who does a job: the link at that place in the chain, colisa's own geometry, or nobody.
using LinkNumber = std::int32_t;
inline constexpr LinkNumber colisaItself = -1;
inline constexpr LinkNumber nobody = -2;

/// What one ray or cast made of one shape.
struct ProbeHit {
    std::uint32_t probe, shape;
    Answer<Hit> answer;
};

struct Hits {
    /// Sorted by probe, then by t, then by the shape's id. Misses are left out. A shape on the way
    /// for which no link gave an answer is included, as unanswered.
    std::vector<ProbeHit> found;
    std::vector<Step> steps{};
    auto fields() { return std::tie(found, steps); }
};

/// `Probe` is a Ray or a Cast.
template <class Probe>
struct FindHits {
    using Answers = Hits;
    enum Wanted : std::uint8_t { First, All, FirstWithSteps };

    std::vector<Probe> probes;
    LinkNumber index = colisaItself; ///< It walks along each probe, or else is asked for its box.
    LinkNumber test = colisaItself;  ///< It answers for each shape that the index has no hit for.
    Wanted wanted = First;
    bool oneAtATime = false; ///< The index gets a call for each probe, as from most games.
    auto fields() { return std::tie(probes, index, test, wanted, oneAtATime); }
};

/// `Value` is a Distance or a Manifold.
template <class Value>
struct MeasurePairs {
    using Answers = std::vector<Answer<Value>>;
    std::vector<colisa_pair> pairs;
    LinkNumber test = colisaItself;
    auto fields() { return std::tie(pairs, test); }
};

} // namespace call

using Call =
    std::variant<call::FindPairs, call::FindInRegions, call::FindHits<Ray>, call::FindHits<Cast>,
                 call::MeasurePairs<Distance>, call::MeasurePairs<Manifold>>;

/// The extensions that answer about each type of probe or value.
template <class Type>
struct Extension;
template <>
struct Extension<Ray> {
    using Table = colisa_rays;
    using WalkTable = colisa_ray_walks;
    static constexpr const char* name = COLISA_RAYS;
    static constexpr const char* walkName = COLISA_RAY_WALKS;
};
template <>
struct Extension<Cast> {
    using Table = colisa_casts;
    using WalkTable = colisa_cast_walks;
    static constexpr const char* name = COLISA_CASTS;
    static constexpr const char* walkName = COLISA_CAST_WALKS;
};
template <>
struct Extension<Distance> {
    using Table = colisa_distances;
    static constexpr const char* name = COLISA_DISTANCES;
};
template <>
struct Extension<Manifold> {
    using Table = colisa_manifolds;
    static constexpr const char* name = COLISA_MANIFOLDS;
};

namespace request {

/// Load a library. The reply is its detectors.
struct Describe {
    std::string path;
    auto fields() { return std::tie(path); }
};

/// Make the chain that later requests run.
struct SetChain {
    std::vector<Link> links;
    std::uint32_t threads = 1;
    auto fields() { return std::tie(links, threads); }
};

/// The shared block holds new shapes.
struct LoadScene {
    bool isNextFrame = false; ///< Of the scene that was last run, so the next run may be an update.
    ChangeLists changes{};
    auto fields() { return std::tie(isNextFrame, changes); }
};

/// Make the call, and repeat it for `ms` for as long as the answers stay the same. The reply is
/// Ran, with the median time.
struct Run {
    Call call;
    double ms = 0;
    auto fields() { return std::tie(call, ms); }
};

/// The reply is the pairs of the last FindPairs.
struct FetchPairs {};

/// The reply is the last other call's answers, as wire.hpp writes them. They are given only once.
struct FetchAnswers {};

/// The reply is a Sketch of every link's volumes or cells.
struct Draw {
    colisa_vec2 min{}, max{};
    double pixel = 0;

    static Draw everything() { return {{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}}; }
};

/// The reply is each link's Decision, whether or not the pair would have reached it.
struct Explain {
    colisa_pair pair{};
};

/// Time the yardstick, in runs that each last about `runMs`. The reply is its time in ms.
struct TimeYardstick {
    double runMs = 0;
};

} // namespace request

using Request = std::variant<request::Describe, request::SetChain, request::LoadScene, request::Run,
                             request::FetchPairs, request::FetchAnswers, request::Draw,
                             request::Explain, request::TimeYardstick>;

namespace reply {

struct Done {};

struct Failed {
    Message cause;
    auto fields() { return std::tie(cause); }
};

/// Answers that are few come with the report, which saves fetching them.
struct Ran {
    /// Nothing, or what FetchPairs or FetchAnswers would reply.
    using Answers = std::variant<std::monostate, std::vector<colisa_pair>, std::string>;

    RunReport report;
    Answers answers{};
    auto fields() { return std::tie(report, answers); }
};

/// The run was stopped at `mostPairs`.
struct TooManyPairs {};

} // namespace reply

using Reply = std::variant<reply::Done, reply::Failed, reply::TooManyPairs,
                           std::vector<DetectorInfo>, reply::Ran, std::vector<colisa_pair>,
                           std::string, Sketch, std::vector<Decision>, double>;

/// The version of the yardstick (worker/yardstick.hpp). A baseline's yardstick times can be used
/// only if it has the same name.
inline constexpr const char* yardstickName = "boxes/1";

/// The most pairs that a run may give: 400 MB of them.
inline constexpr std::uint64_t mostPairs = 50'000'000;

/// Whether it names two different shapes of a scene that has `count`.
inline bool isValidPair(colisa_pair pair, std::uint32_t count) {
    return std::max(pair.a, pair.b) < count && pair.a != pair.b;
}

/// Whether it names one of a scene's shapes and one of the probes, which are numbered after them.
inline bool isShapeAndProbe(colisa_pair pair, std::uint32_t shapes, std::size_t probes) {
    const auto [low, high] = std::minmax(pair.a, pair.b);
    return low < shapes && high >= shapes && high - shapes < probes;
}

} // namespace colisa
