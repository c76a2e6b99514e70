#include "questions/frame.hpp"

#include "common/stopwatch.hpp"
#include "runner/protocol/messages.hpp"
#include "scene/motion.hpp"
#include "scene/random.hpp"

namespace colisa {
namespace {

Error tooManyPairs() {
    return Error(Message::tr("The scene has more than %1 colliding pairs, which is the limit")
                     .arg(mostPairs));
}

/// Counting up to the limit would take minutes, so the count is first estimated from pairs picked
/// at random. The margin is so wide that a scene within the limit is refused less than once in
/// 1e15.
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

TruePairs findTruePairs(const colisa_scene& scene, Progress& progress, bool showsProgress) {
    const Stopwatch stopwatch;
    const reference::Referee referee(scene, COLISA_DOUBLE);
    if (isFarPastLimit(referee, scene)) {
        throw tooManyPairs();
    }
    TruePairs pairs;
    for (std::uint32_t a = 0; a < scene.count; ++a) {
        if (showsProgress) {
            progress.count(a, scene.count);
        }
        referee.forEachMeeting(a, [&](std::uint32_t b, reference::Meeting meeting) {
            pairs.sorted.push_back({a, b, meeting});
            pairs.borderline += meeting == reference::Meeting::Borderline ? 1 : 0;
            if (pairs.sorted.size() % 4096 == 0) {
                progress.check();
            }
        });
        if (pairs.sorted.size() > mostPairs) {
            throw tooManyPairs();
        }
    }
    pairs.ms = stopwatch.ms();
    return pairs;
}

} // namespace

Frame::Frame(const Scene& scene, double time, std::uint32_t number, Progress* progress,
             Scene probes)
    : m_scene(scene), m_probes(std::move(probes)), m_shapes(scene, time), m_flatProbes(m_probes),
      m_time(time), m_number(number), m_progress(progress) {}

std::uint32_t Frame::kind(std::uint32_t index) const {
    return index < m_shapes.size() ? m_shapes.kind(index)
                                   : m_flatProbes.kind(index - m_shapes.size());
}

Slot Frame::slot(std::uint32_t index) const {
    return index < m_shapes.size() ? m_shapes.slot(index)
                                   : Slot{m_scene.slotCount() + index - m_shapes.size()};
}

Shape Frame::shape(std::uint32_t index) const {
    if (index >= m_shapes.size()) {
        return m_probes[m_flatProbes.slot(index - m_shapes.size())];
    }
    Shape moved = m_scene[m_shapes.slot(index)];
    moved.geometry = geometryAt(moved, m_scene.info.world, m_time);
    return moved;
}

Message Frame::label(std::uint32_t index) const {
    return Message::tr("%1 %2").arg(kindName(kind(index)), shape(index).id);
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

const TruePairs& Frame::truePairs() {
    if (!m_truePairs) {
        Progress unwatched;
        Progress& progress = m_progress ? *m_progress : unwatched;
        if (m_number == 0) {
            progress.begin(Message::tr("Asking the referee"));
        }
        m_truePairs = findTruePairs(m_shapes.view(), progress, m_number == 0);
    }
    return *m_truePairs;
}

std::vector<MeetingPair> Frame::probeMeetings() {
    std::vector<MeetingPair> pairs;
    for (std::uint32_t probe = 0; probe < m_flatProbes.size(); ++probe) {
        const auto add = [&](std::uint32_t shape, reference::Meeting meeting) {
            pairs.push_back({shape, m_shapes.size() + probe, meeting});
        };
        referee(COLISA_DOUBLE).forEachMeeting(m_flatProbes.view(), probe, add);
    }
    std::ranges::stable_sort(pairs,
                             [](const MeetingPair& x, const MeetingPair& y) { return x.a < y.a; });
    return pairs;
}

reference::Meeting Frame::meeting(std::uint32_t a, std::uint32_t b, std::uint32_t precision) {
    if (a >= m_shapes.size()) {
        throw std::out_of_range("the first of a pair must be a shape, and not a probe");
    }
    return b < m_shapes.size()
               ? referee(precision).judge(a, b)
               : referee(precision).judge(a, m_flatProbes.view(), b - m_shapes.size());
}

const reference::Referee& Frame::referee(std::uint32_t precision) {
    return m_referees.try_emplace(precision, m_shapes.view(), precision).first->second;
}

} // namespace colisa
