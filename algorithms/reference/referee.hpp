// The referee: which shapes meet, by Boost.Geometry. It is right, or says that it cannot tell.
#pragma once

#include <colisa/plugin.h>

#include <cstdint>
#include <functional>
#include <memory>

namespace colisa::reference {

enum class Meeting : std::uint8_t {
    Apart,
    Borderline, ///< Within rounding of touching: either answer is right.
    Touching,   ///< Exactly touching, in numbers for which every sound formula is exact.
    Overlapping,
};

/// For a few pairs of a large scene, where making a Referee would cost more. In double precision.
Meeting judgeAlone(const colisa_scene& scene, std::uint32_t a, std::uint32_t b);

struct SceneCores;

class Referee {
public:
    /// `precision` is that of the detector to be judged: COLISA_DOUBLE or COLISA_SINGLE.
    /// The scene's arrays must outlive the referee.
    Referee(const colisa_scene& scene, std::uint32_t precision);
    ~Referee();
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// By geometry alone, whether or not the two are static or ignore each other.
    Meeting judge(std::uint32_t a, std::uint32_t b) const;

    /// Reports each shape after `a` that can pair with it and is not apart from it, in order.
    void forEachMeeting(std::uint32_t a,
                        const std::function<void(std::uint32_t b, Meeting)>& report) const;

    /// The same two for shape `b` of another scene, with which any shape of this one can pair.
    Meeting judge(std::uint32_t a, const colisa_scene& other, std::uint32_t b) const;
    void forEachMeeting(const colisa_scene& other, std::uint32_t b,
                        const std::function<void(std::uint32_t a, Meeting)>& report) const;

    /// Whether the gap between shape `a` and shape `b` of `other`, which may be this scene, is no
    /// more than `margin`, to within rounding.
    bool isWithin(double margin, std::uint32_t a, const colisa_scene& other, std::uint32_t b) const;

    /// For the judges of other questions, in this folder.
    const SceneCores& cores() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace colisa::reference
