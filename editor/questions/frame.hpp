#pragma once

#include "questions/true_pairs.hpp"
#include "runner/protocol/messages.hpp"
#include "scene/flat_scene.hpp"
#include "scene/timeline.hpp"

#include <map>

namespace colisa {

/// What a question is asked about: a scene at one moment, and any probes. Indices count the scene's
/// shapes, and then the boxes of the region probes. The referee works only when it is asked, and
/// once for all chains.
class Frame {
public:
    /// A scene as it stands.
    explicit Frame(const Scene& scene, Progress* progress = nullptr,
                   const std::vector<Probe>& probes = {});

    /// One of a timeline's frames. A FrameSequence makes these.
    Frame(TimelineFrame moment, std::shared_ptr<FollowingReferee> referee, Progress* progress);

    const Scene& scene() const { return m_scene; }
    const FlatScene& shapes() const { return m_shapes; }
    FrameNumber number() const { return m_number; }
    bool isRecorded() const { return m_isRecorded; }

    /// Whether it comes straight after another, so that a detector can be updated to it.
    bool followsAnother() const { return m_changes.has_value(); }

    /// Replaces the probes, leaving out any that name a shape which the scene does not have.
    /// Returns how many it kept.
    std::size_t setProbes(const std::vector<Probe>& probes);

    // The probes of each kind, as a worker takes them.
    const std::vector<Aabb>& regions() const { return m_regions; }
    const std::vector<Ray>& rays() const { return m_rays; }
    const std::vector<Cast>& casts() const { return m_casts; }
    const std::vector<colisa_pair>& probedPairs() const { return m_pairs; }

    /// Throws Cancelled if the work has been.
    void checkProgress() const;

    std::uint32_t kind(std::uint32_t index) const;
    bool hasHoles(std::uint32_t index) const;

    /// The regions' slots follow the scene's.
    Slot slot(std::uint32_t index) const;

    /// The shape, or a region as one.
    Shape shape(std::uint32_t index) const;

    /// The shape's id, or 0 for a region.
    ShapeId id(std::uint32_t index) const {
        return index < m_shapes.size() ? m_shapes.id(index) : 0;
    }

    /// Its kind and id, as in "circle 2", and its name if it has one.
    Message label(std::uint32_t index) const;

    /// The request that loads this frame into a worker. It assumes that the worker has run the
    /// frame before this one, if there is one.
    request::LoadScene loadRequest() const;

    /// The referee's pairs among the scene's shapes. Throws Error if there are more than a run may
    /// give.
    const TruePairs& truePairs();

    /// Each shape that is not apart from a region, paired with that region. Sorted.
    std::vector<MeetingPair> probeMeetings();

    /// How shape `a` meets the shape or region `b`, for a detector of that precision.
    reference::Meeting meeting(std::uint32_t a, std::uint32_t b, std::uint32_t precision);

    /// Whether those two are no more than `margin` apart.
    bool isWithin(double margin, std::uint32_t a, std::uint32_t b, std::uint32_t precision);

    bool isAcceptedBy(const DetectorConventions& conventions, std::uint32_t index) const;

    /// The referee for the scene's shapes, in double precision.
    const reference::Referee& referee() const { return referee(m_shapes, COLISA_DOUBLE); }

private:
    const reference::Referee& referee(const FlatScene& shapes, std::uint32_t precision) const;

    Scene m_scene;
    std::vector<Aabb> m_regions;
    std::vector<Ray> m_rays;
    std::vector<Cast> m_casts;
    std::vector<colisa_pair> m_pairs;
    FlatScene m_shapes;
    FlatScene m_flatRegions{Scene()};
    std::uint32_t m_step = 0;
    FrameNumber m_number = 0;
    bool m_isRecorded = false;
    std::optional<ChangeLists> m_changes;
    Progress* m_progress;
    std::shared_ptr<FollowingReferee> m_following; ///< Null for a frame that stands alone.
    std::optional<TruePairs> m_truePairs;
    /// By whether it is for the scene's shapes or for the regions, and by precision.
    mutable std::map<std::pair<bool, std::uint32_t>, reference::Referee> m_referees;
};

} // namespace colisa
