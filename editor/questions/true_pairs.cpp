#include "questions/true_pairs.hpp"

#include "common/stopwatch.hpp"
#include "runner/protocol/messages.hpp"
#include "scene/random.hpp"

namespace colisa {
namespace {

Error tooManyPairs() {
    return Error(Message::tr("The scene has more than %1 colliding pairs, which is the limit")
                     .arg(mostPairs));
}

/// Counting up to the limit would take minutes, so the count is first estimated from pairs picked
/// at random. The margin is so wide that the odds of refusing a scene wrongly are under 1e-15.
bool isFarPastLimit(const colisa_scene& scene) {
    const double all = 0.5 * scene.count * scene.count;
    const auto draws = static_cast<std::size_t>(std::min(100 * all / mostPairs, 1e6));
    const double mostHits = 2 * static_cast<double>(draws) * mostPairs / std::max(all, 1.0) + 40;
    Random random(1);
    double hits = 0;
    for (std::size_t draw = 0; draw < draws && all > mostPairs && hits <= mostHits; ++draw) {
        const auto a = static_cast<std::uint32_t>(random.below(scene.count));
        const auto b = static_cast<std::uint32_t>(random.below(scene.count));
        const bool canPair = a != b && colisa_can_pair(&scene, a, b) != 0;
        hits += canPair && reference::judgeAlone(scene, a, b) != reference::Meeting::Apart ? 1 : 0;
    }
    return hits > mostHits;
}

} // namespace

TruePairs FollowingReferee::pairsAt(std::uint32_t step, const colisa_scene& scene,
                                    const std::optional<ChangeLists>& changes, Progress& progress) {
    const Stopwatch stopwatch;
    const bool follows = std::exchange(m_lastStep, std::nullopt) == step - 1 && changes;
    std::vector<std::uint32_t> changed;
    if (follows) {
        std::ranges::merge(changes->added, changes->moved, std::back_inserter(changed));
    }
    if ((!follows || changed.size() > scene.count / 4) && isFarPastLimit(scene)) {
        throw tooManyPairs();
    }
    const auto watch = [&](double share, std::size_t pairs) {
        if (pairs > mostPairs) {
            throw tooManyPairs();
        }
        if (step == 0) {
            progress.advance(share);
        } else {
            progress.check();
        }
    };
    if (step == 0) {
        progress.begin(Message::tr("Asking the referee"));
    }
    if (follows) {
        m_tracker.follow(scene, changed,
                         changes->keepsIndices() ? std::vector<std::uint32_t>()
                                                 : changes->newIndices(scene.count),
                         watch);
    } else {
        m_tracker.start(scene, watch);
    }
    m_lastStep = step;

    TruePairs pairs{m_tracker.pairs()};
    pairs.borderline = static_cast<std::uint64_t>(
        std::ranges::count(pairs.sorted, reference::Meeting::Borderline, &MeetingPair::meeting));
    pairs.ms = stopwatch.ms();
    return pairs;
}

} // namespace colisa
