#include "compare/frame.hpp"

#include "common/stopwatch.hpp"
#include "runner/protocol/pairs.hpp"
#include "scene/motion.hpp"
#include "scene/random.hpp"

namespace colisa {
namespace {

Error tooManyPairs() {
    return Error(Message::tr("The scene has more than %1 colliding pairs, which is the limit")
                     .arg(mostPairs));
}

/// Counting up to the limit would take minutes, so pairs are first drawn at random. The margin is
/// so wide that a scene within the limit is refused less than once in 1e15 times.
bool isFarPastLimit(const reference::Referee& referee, const colisa_scene& scene) {
    const double all = 0.5 * scene.count * scene.count;
    const auto draws = static_cast<std::size_t>(std::min(100 * all / mostPairs, 1e6));
    const double mostHits = 2 * static_cast<double>(draws) * mostPairs / std::max(all, 1.0) + 40;
    Random random(1);
    double hits = 0;
    for (std::size_t draw = 0; draw < draws && all > mostPairs && hits <= mostHits; ++draw) {
        const auto a = static_cast<std::uint32_t>(random.below(scene.count));
        const auto b = static_cast<std::uint32_t>(random.below(scene.count));
        const bool mayMeet = a != b && colisa_can_pair(&scene, a, b) != 0 && referee.isNear(a, b);
        hits += mayMeet && referee.judge(a, b) != reference::Meeting::Apart ? 1 : 0;
    }
    return hits > mostHits;
}

} // namespace

Frame::Frame(const Scene& scene, double time, std::uint32_t number, Progress& progress)
    : m_scene(scene), m_shapes(scene, time), m_number(number) {
    if (number == 0) {
        progress.begin(Message::tr("Asking the referee"));
    }
    m_refereeMs = millisecondsFor([&] {
        const reference::Referee referee(m_shapes.view(), COLISA_DOUBLE);
        if (isFarPastLimit(referee, m_shapes.view())) {
            throw tooManyPairs();
        }
        for (std::uint32_t a = 0; a < m_shapes.size(); ++a) {
            if (number == 0) {
                progress.count(a, m_shapes.size());
            }
            referee.forEachMeeting(a, [&](std::uint32_t b, reference::Meeting meeting) {
                m_truth.push_back({a, b, meeting});
                m_borderline += meeting == reference::Meeting::Borderline ? 1 : 0;
                if (m_truth.size() % 4096 == 0) {
                    progress.check();
                }
            });
            if (m_truth.size() > mostPairs) {
                throw tooManyPairs();
            }
        }
    });
}

request::LoadScene Frame::loadRequest() const {
    request::LoadScene load{m_number > 0};
    for (std::uint32_t index = 0; load.isNextFrame && index < m_shapes.size(); ++index) {
        if (moves(m_scene[m_shapes.slot(index)])) {
            load.moved.push_back(index);
        }
    }
    return load;
}

bool Frame::isBorderlineInSingle(std::uint32_t a, std::uint32_t b) {
    if (!m_singleReferee) {
        m_singleReferee.emplace(m_shapes.view(), COLISA_SINGLE);
    }
    return m_singleReferee->judge(a, b) == reference::Meeting::Borderline;
}

} // namespace colisa
