#include "questions/frame.hpp"

#include "common/overloaded.hpp"
#include "runner/protocol/acceptance.hpp"

#include <unordered_set>

namespace colisa {
namespace {

/// The same changes, by index in `shapes` and in the frame before it.
ChangeLists flattened(const SlotChanges& changes, const FlatScene& shapes) {
    const auto indexOf = [&](Slot slot) { return shapes.indexOf(slot); };
    ChangeLists lists{.added = mapped(changes.added, indexOf),
                      .moved = mapped(changes.moved, indexOf),
                      .anyResized = changes.anyResized};
    for (const Slot slot : changes.removed) {
        // The shape's index in the last frame counts the shapes that came before it then. Those are
        // the ones before its slot now, less the added ones, plus the removed ones.
        const auto added = std::ranges::lower_bound(changes.added, slot) - changes.added.begin();
        lists.removed.push_back(indexOf(slot) - static_cast<std::uint32_t>(added) +
                                static_cast<std::uint32_t>(lists.removed.size()));
    }
    return lists;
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

Frame::Frame(const Scene& scene, Progress* progress, const std::vector<Probe>& probes)
    : m_scene(scene), m_shapes(scene), m_progress(progress) {
    setProbes(probes);
}

Frame::Frame(TimelineFrame moment, std::shared_ptr<FollowingReferee> referee, Progress* progress)
    : m_scene(std::move(moment.scene)), m_shapes(m_scene), m_step(moment.step),
      m_number(moment.number), m_isRecorded(moment.isRecorded), m_progress(progress),
      m_following(std::move(referee)) {
    if (moment.changes) {
        m_changes = flattened(*moment.changes, m_shapes);
    }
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
    return m_scene[m_shapes.slot(index)];
}

Message Frame::label(std::uint32_t index) const {
    const std::string& name = m_scene[m_shapes.slot(index)].name;
    return (name.empty() ? Message::tr("%1 %2") : Message::tr("%1 %2 (%3)"))
        .arg(kindName(kind(index)), m_shapes.id(index), inQuotes(name));
}

request::LoadScene Frame::loadRequest() const {
    return {followsAnother(), m_changes.value_or(ChangeLists())};
}

const TruePairs& Frame::truePairs() {
    if (!m_truePairs) {
        Progress unwatched;
        FollowingReferee alone;
        m_truePairs =
            (m_following ? *m_following : alone)
                .pairsAt(m_step, m_shapes.view(), m_changes, m_progress ? *m_progress : unwatched);
        m_following.reset(); // it may be large, and this may be the last frame that needs it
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
