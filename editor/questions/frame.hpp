#pragma once

#include "reference/referee.hpp"
#include "runner/protocol/messages.hpp"
#include "scene/flat_scene.hpp"
#include "support/progress.hpp"

#include <map>

namespace colisa {

/// Two shapes, or a shape and a probe, by their indices in a Frame, and how they meet.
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

/// What a question is asked about: a scene at one moment, and any probes. A probe is a shape that
/// is no part of the scene, such as the box of a region query. Indices count the scene's shapes and
/// then the probes. The referee works only when it is asked, and once for all chains.
class Frame {
public:
    /// `number` counts the frames of one run from 0.
    explicit Frame(const Scene& scene, double time = 0, std::uint32_t number = 0,
                   Progress* progress = nullptr, std::vector<Shape> probes = {});

    /// As it is at time 0.
    const Scene& scene() const { return m_scene; }
    const FlatScene& shapes() const { return m_shapes; }
    const std::vector<Shape>& probes() const { return m_probes; }
    std::uint32_t number() const { return m_number; }

    std::uint32_t kind(std::uint32_t index) const;
    bool hasHoles(std::uint32_t index) const;

    /// The probes' slots follow the scene's.
    Slot slot(std::uint32_t index) const;

    /// The shape or probe as it is at this moment.
    Shape shape(std::uint32_t index) const;

    /// Its kind and id, as in "circle 2".
    Message label(std::uint32_t index) const;

    /// For a worker that has run the frame before it, if there is one.
    request::LoadScene loadRequest() const;

    /// Among the scene's shapes. Throws Error if there are more than a run may give.
    const TruePairs& truePairs();

    /// Each shape that is not apart from a probe, paired with that probe. Sorted.
    std::vector<MeetingPair> probeMeetings();

    /// How shape `a` meets the shape or probe `b`, for a detector of that precision.
    reference::Meeting meeting(std::uint32_t a, std::uint32_t b, std::uint32_t precision);

    /// Whether those two are no more than `margin` apart.
    bool isWithin(double margin, std::uint32_t a, std::uint32_t b, std::uint32_t precision);

    bool isAcceptedBy(const DetectorConventions& conventions, std::uint32_t index) const;

private:
    const reference::Referee& referee(const FlatScene& shapes, std::uint32_t precision);

    Scene m_scene;
    std::vector<Shape> m_probes;
    FlatScene m_shapes;
    FlatScene m_flatProbes;
    double m_time;
    std::uint32_t m_number;
    Progress* m_progress;
    std::optional<TruePairs> m_truePairs;
    /// By whether it is for the scene's shapes or for the probes, and by precision.
    std::map<std::pair<bool, std::uint32_t>, reference::Referee> m_referees;
};

} // namespace colisa
