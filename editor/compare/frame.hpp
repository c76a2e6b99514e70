#pragma once

#include "reference/referee.hpp"
#include "runner/protocol/messages.hpp"
#include "scene/flat_scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// A scene at one moment, with the referee's answer for it.
class Frame {
public:
    struct Entry {
        std::uint32_t a, b; ///< a < b
        reference::Meeting meeting;
    };

    /// Throws Error for a scene with more pairs than a run may give.
    Frame(const Scene& scene, double time, std::uint32_t number, Progress& progress);

    /// As it is at time 0.
    const Scene& scene() const { return m_scene; }
    const FlatScene& shapes() const { return m_shapes; }
    std::uint32_t number() const { return m_number; }

    /// For a worker that has run the frame before it, if there is one.
    request::LoadScene loadRequest() const;

    /// Every pair that is not apart, sorted.
    const std::vector<Entry>& truth() const { return m_truth; }
    std::uint64_t borderline() const { return m_borderline; }
    double refereeMs() const { return m_refereeMs; }

    /// The wider band is asked about pair by pair, since far from the origin it may hold them all.
    bool isBorderlineInSingle(std::uint32_t a, std::uint32_t b);

private:
    Scene m_scene;
    FlatScene m_shapes;
    std::uint32_t m_number;
    std::vector<Entry> m_truth;
    std::uint64_t m_borderline = 0;
    double m_refereeMs = 0;
    std::optional<reference::Referee> m_singleReferee;
};

} // namespace colisa
