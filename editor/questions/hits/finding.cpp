// One ray or cast through a chain, without the referee.
#include "geometry/cast.hpp"
#include "geometry/distance.hpp"
#include "questions/hits/hits.hpp"
#include "questions/hits/paths.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

template <class Path>
call::Hits askOnePath(Worker& worker, const Frame& frame, const Chain& chain,
                      typename call::FindHits<Path>::Wanted wanted) {
    const Conventions conventions(chain);
    const Answerers answerers = answerersFor<Path>(conventions);
    worker.run(call::FindHits<Path>{pathsIn<Path>(frame), answerers.index, answerers.test, wanted});
    return fetchHitsOf<Path>(worker, frame);
}

/// Calls `use(worker, frame, path)`, with the probe as a Ray or a Cast.
template <class Use>
void withPath(const ChainOnScene& asked, const Probe& probe, const Use& use) {
    requireAnswer(raysQuestion().accepts(probe) ? raysQuestion() : castsQuestion(), asked.chain);
    askUnjudged(asked, [&](Worker& worker, Frame& frame) {
        frame.setProbes({probe});
        if (!frame.rays().empty()) {
            use(worker, frame, frame.rays().front());
        } else if (!frame.casts().empty()) {
            use(worker, frame, frame.casts().front());
        }
    });
}

std::optional<Hit> ourHit(const reference::Path& path, std::uint32_t shape, const Frame& frame) {
    const colisa_scene flat = frame.shapes().view();
    const Outline still(Shapes{flat}[shape]);
    return path.mover ? castHit(Outline(Shapes{flat}[*path.mover]), still, path.move)
                      : rayHit(still, {path.start, path.start + path.move});
}

FoundHit located(const reference::Path& path, std::uint32_t shape, Hit hit, const Frame& frame) {
    hit.t = std::clamp(hit.t, 0.0, 1.0);
    if (const std::optional<Hit> ours = hit.t == 0 ? ourHit(path, shape, frame) : std::nullopt;
        ours && ours->t == 0 && ours->normal == Vec2{0, 0}) {
        hit.normal = {0, 0}; // from inside, where a plugin may give any
    }
    Vec2 point = path.start + path.move * hit.t;
    if (path.mover) {
        const Geometry moved = translated(frame.shape(*path.mover).geometry, path.move * hit.t);
        const Geometry still = frame.shape(shape).geometry;
        point = distanceBetween(Outline(viewOf(moved)), Outline(viewOf(still))).on_b;
    }
    return {frame.shapes().id(shape), hit, point};
}

void requireSound(const Hit& hit, const Message& shape, std::uint32_t precision) {
    const double rounding = precision == COLISA_SINGLE ? 2e-3 : 1e-6;
    const bool hasNormal = hit.t <= 0 || std::isfinite(hit.normal.x + hit.normal.y);
    const bool isOnTheWay = hit.t >= -rounding && hit.t <= 1 + rounding;
    if (!isOnTheWay || !hasNormal) {
        const Message pattern = hit.t < 0
                                    ? Message::tr("its hit on %1 has t = %2, which is negative")
                                    : Message::tr("its hit on %1 has t = %2 and the normal %3, but "
                                                  "t must be from 0 to 1, and all must be finite");
        throw WorkerFault(WorkerFault::Crashed,
                          pattern.arg(shape, answerText(hit.t, 0), pointText(hit.normal)));
    }
}

} // namespace

std::vector<FoundHit> findHits(const ChainOnScene& asked, const Probe& probe, bool all) {
    std::vector<FoundHit> found;
    withPath(asked, probe, [&]<class Path>(Worker& worker, const Frame& frame, const Path& own) {
        using Asked = call::FindHits<Path>;
        const reference::Path path = forReferee(own);
        std::size_t unanswered = 0;
        for (const auto& [number, shape, answer] :
             askOnePath<Path>(worker, frame, asked.chain, all ? Asked::All : Asked::First).found) {
            if (answer.hasValue()) {
                requireSound(answer.value, frame.label(shape),
                             Conventions(asked.chain).precision());
                found.push_back(located(path, shape, answer.value, frame));
            } else if (ourHit(path, shape, frame)) {
                ++unanswered;
            }
        }
        if (unanswered > 0 && asked.caveat) {
            asked.caveat(Message::tr("Shapes in the way that the chain gave no answer for: %1")
                             .arg(unanswered));
        }
    });
    return found;
}

std::vector<Step> explainWalk(const ChainOnScene& asked, const Probe& probe) {
    std::vector<Step> steps;
    withPath(
        asked, probe, [&]<class Path>(Worker& worker, const Frame& frame, const Path& /*path*/) {
            call::Hits hits =
                askOnePath<Path>(worker, frame, asked.chain, call::FindHits<Path>::FirstWithSteps);
            steps = std::move(hits.steps);
            if (answerersFor<Path>(Conventions(asked.chain)).index == call::colisaItself) {
                steps = {{Message::tr("This chain has no index to walk, so it is asked about the "
                                      "shapes one by one."),
                          {}}};
            }
            const auto first = std::ranges::find_if(
                hits.found, [](const call::ProbeHit& hit) { return hit.answer.hasValue(); });
            steps.push_back(
                {first == hits.found.end()
                     ? Message::tr("The walk is over, and nothing is hit.")
                     : Message::tr("The walk is over. The first hit is on %1, at t = %2.")
                           .arg(frame.label(first->shape), briefText(first->answer.value.t, 0)),
                 {}});
        });
    return steps;
}

} // namespace colisa
