#pragma once

#include "reference/referee.hpp"
#include "runner/protocol/messages.hpp"
#include "scene/flat_scene.hpp"
#include "support/progress.hpp"

#include <map>

namespace colisa {

/// Two shapes, or a shape and a region, by their indices in a Frame, and how they meet.
struct MeetingPair {
    std::uint32_t a, b; ///< a < b
    reference::Meeting meeting;
};

/// Every pair that the referee does not find apart.
struct TruePairs {
    std::vector<MeetingPair> sorted;
    std::uint64_t borderline = 0; ///< How many of them are.
    double ms = 0;                ///< How long the referee took.
};

/// What a question is asked about: a scene at one moment, and any probes. Indices count the scene's
/// shapes, and then the boxes of the region probes. The referee works only when it is asked, and
/// once for all chains.
class Frame {
public:
    /// `number` counts the frames of one run from 0.
    explicit Frame(const Scene& scene, double time = 0, std::uint32_t number = 0,
                   Progress* progress = nullptr, const std::vector<Probe>& probes = {});

    /// As it is at time 0.
    const Scene& scene() const { return m_scene; }
    const FlatScene& shapes() const { return m_shapes; }
    std::uint32_t number() const { return m_number; }

    /// Those that name a shape which the scene does not have are left out. Returns how many are
    /// not.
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

    /// The shape or region as it is at this moment.
    Shape shape(std::uint32_t index) const;

    /// Its kind and id, as in "circle 2".
    Message label(std::uint32_t index) const;

    /// For a worker that has run the frame before it, if there is one.
    request::LoadScene loadRequest() const;

    /// Among the scene's shapes. Throws Error if there are more than a run may give.
    const TruePairs& truePairs();

    /// Each shape that is not apart from a region, paired with that region. Sorted.
    std::vector<MeetingPair> probeMeetings();

    /// How shape `a` meets the shape or region `b`, for a detector of that precision.
    reference::Meeting meeting(std::uint32_t a, std::uint32_t b, std::uint32_t precision);

    /// Whether those two are no more than `margin` apart.
    bool isWithin(double margin, std::uint32_t a, std::uint32_t b, std::uint32_t precision);

    bool isAcceptedBy(const DetectorConventions& conventions, std::uint32_t index) const;

    /// For the scene's shapes.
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
    double m_time;
    std::uint32_t m_number;
    Progress* m_progress;
    std::optional<TruePairs> m_truePairs;
    /// By whether it is for the scene's shapes or for the regions, and by precision.
    mutable std::map<std::pair<bool, std::uint32_t>, reference::Referee> m_referees;
};

} // namespace colisa
