#include "questions/frame.hpp"

#include "common/overloaded.hpp"
#include "common/stopwatch.hpp"
#include "runner/protocol/acceptance.hpp"
#include "scene/motion.hpp"
#include "scene/random.hpp"

#include <unordered_set>

namespace colisa {
namespace {

Error tooManyPairs() {
    return Error(Message::tr("The scene has more than %1 colliding pairs, which is the limit")
                     .arg(mostPairs));
}

/// Counting up to the limit would take minutes, so the count is first estimated from pairs picked
/// at random. The margin is so wide that the odds of refusing a scene wrongly are under 1e-15.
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

std::unordered_map<ShapeId, std::uint32_t> indicesNamedBy(const std::vector<Probe>& probes,
                                                          const FlatScene& shapes) {
    std::unordered_set<ShapeId> named;
    for (const Probe& probe : probes) {
        std::ranges::copy(shapesNamedBy(probe), std::inserter(named, named.end()));
    }
    std::unordered_map<ShapeId, std::uint32_t> indices;
    for (std::uint32_t index = 0; index < shapes.size() && indices.size() < named.size(); ++index) {
        if (named.contains(shapes.id(index))) {
            indices[shapes.id(index)] = index;
        }
    }
    return indices;
}

} // namespace

Frame::Frame(const Scene& scene, double time, std::uint32_t number, Progress* progress,
             const std::vector<Probe>& probes)
    : m_scene(scene), m_shapes(scene, time), m_time(time), m_number(number), m_progress(progress) {
    setProbes(probes);
}

std::size_t Frame::setProbes(const std::vector<Probe>& probes) {
    const std::unordered_map<ShapeId, std::uint32_t> indices = indicesNamedBy(probes, m_shapes);
    m_regions.clear();
    m_rays.clear();
    m_casts.clear();
    m_pairs.clear();
    Scene boxes;
    const Overloaded add{[&](const RegionProbe& region) {
                             m_regions.push_back(region.box);
                             boxes.add({.geometry = region.box});
                         },
                         [&](const RayProbe& ray) {
                             m_rays.push_back({ray.start, ray.end});
                         },
                         [&](const CastProbe& cast) {
                             m_casts.push_back({cast.move, indices.at(cast.shape), 0});
                         },
                         [&](const PairProbe& pair) {
                             m_pairs.push_back({indices.at(pair.a), indices.at(pair.b)});
                         }};
    for (const Probe& probe : probes) {
        if (std::ranges::all_of(shapesNamedBy(probe),
                                [&](ShapeId id) { return indices.contains(id); })) {
            std::visit(add, probe);
        }
    }
    std::erase_if(m_referees, [](const auto& entry) { return !entry.first.first; });
    m_flatRegions = FlatScene(boxes);
    return m_regions.size() + m_rays.size() + m_casts.size() + m_pairs.size();
}

void Frame::checkProgress() const {
    if (m_progress) {
        m_progress->check();
    }
}

std::uint32_t Frame::kind(std::uint32_t index) const {
    return index < m_shapes.size() ? m_shapes.kind(index)
                                   : m_flatRegions.kind(index - m_shapes.size());
}

bool Frame::hasHoles(std::uint32_t index) const {
    return kind(index) == COLISA_POLYGON &&
           colisa::hasHoles(m_scene[m_shapes.slot(index)].geometry);
}

Slot Frame::slot(std::uint32_t index) const {
    return index < m_shapes.size() ? m_shapes.slot(index)
                                   : Slot{m_scene.slotCount() + index - m_shapes.size()};
}

Shape Frame::shape(std::uint32_t index) const {
    if (index >= m_shapes.size()) {
        return {.geometry = m_regions[index - m_shapes.size()]};
    }
    Shape moved = m_scene[m_shapes.slot(index)];
    moved.geometry = geometryAt(moved, m_scene.info.world, m_time);
    return moved;
}

Message Frame::label(std::uint32_t index) const {
    return Message::tr("%1 %2").arg(kindName(kind(index)), m_shapes.id(index));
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

/// The regions are indexed and the shapes are not, so a large scene costs one pass and no memory.
std::vector<MeetingPair> Frame::probeMeetings() {
    const reference::Referee& probes = referee(m_flatRegions, COLISA_DOUBLE);
    const colisa_scene shapes = m_shapes.view();
    std::vector<MeetingPair> pairs;
    for (std::uint32_t shape = 0; shape < shapes.count; ++shape) {
        if (shape % 4096 == 0) {
            checkProgress();
        }
        probes.forEachMeeting(shapes, shape, [&](std::uint32_t probe, reference::Meeting meeting) {
            pairs.push_back({shape, shapes.count + probe, meeting});
        });
    }
    return pairs;
}

reference::Meeting Frame::meeting(std::uint32_t a, std::uint32_t b, std::uint32_t precision) {
    if (a >= m_shapes.size()) {
        throw std::out_of_range("the first of a pair must be a shape, and not a probe");
    }
    return b < m_shapes.size()
               ? referee(m_shapes, precision).judge(a, b)
               : referee(m_flatRegions, precision).judge(b - m_shapes.size(), m_shapes.view(), a);
}

bool Frame::isWithin(double margin, std::uint32_t a, std::uint32_t b, std::uint32_t precision) {
    return b < m_shapes.size()
               ? referee(m_shapes, precision).isWithin(margin, a, m_shapes.view(), b)
               : referee(m_flatRegions, precision)
                     .isWithin(margin, b - m_shapes.size(), m_shapes.view(), a);
}

bool Frame::isAcceptedBy(const DetectorConventions& conventions, std::uint32_t index) const {
    return index < m_shapes.size()
               ? accepts(conventions, m_shapes.view(), index)
               : accepts(conventions, m_flatRegions.view(), index - m_shapes.size());
}

const reference::Referee& Frame::referee(const FlatScene& shapes, std::uint32_t precision) const {
    return m_referees.try_emplace({&shapes == &m_shapes, precision}, shapes.view(), precision)
        .first->second;
}

} // namespace colisa
