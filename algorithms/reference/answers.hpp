// How the referee rules on rays, casts, distances and contacts. Rounding can move an answer far:
// the hit of a ray that grazes a shape is one example. So no answer is compared with the referee's
// own. An answer is right if it would be exactly right for shapes that differ from these by no more
// than a small distance, called the *band*. docs/detectors.md has more.
#pragma once

#include "reference/referee.hpp"

#include <optional>

namespace colisa::reference {

/// What is wrong with an answer.
enum class Flaw : std::uint8_t {
    None,
    Loose,        ///< It is not the shape's own answer, but may be that of a volume round it.
    NotANumber,   ///< One of its numbers is NaN or infinite.
    Negative,     ///< Its t, distance or depth is negative.
    PastTheEnd,   ///< Its t is over 1.
    Missed,       ///< It gives no hit or contact, where there is one.
    Phantom,      ///< It gives a hit or a contact, where there is none.
    NotFirst,     ///< Another shape is hit sooner.
    TooSmall,     ///< Its t or distance is too small, or its depth does not part the shapes.
    TooLarge,     ///< Its t or distance is too large, or its depth leaves a gap.
    NotLeast,     ///< Its move leaves the shapes just touching, but a shorter one parts them too.
    FromInside,   ///< It gives a hit from inside, though it declares that it does not.
    NormalLength, ///< The length of its normal is not 1.
    Flipped,      ///< Its normal would be right if it pointed the other way.
    Normal,       ///< Its normal points the wrong way.
    Position,     ///< One of its points is not where it must be.
};

/// What a detector declares about itself that widens the band.
struct Leeway {
    std::uint32_t precision = COLISA_DOUBLE;
    double margin = 0; ///< It may take the shapes to be thicker by this much, in all.
};

// ---- Rays and casts ----

/// A ray from `start`, or else a cast of the shape `mover`.
struct Path {
    colisa_vec2 start{};
    colisa_vec2 move{};
    std::optional<std::uint32_t> mover{};
};

struct ShapeHit {
    std::uint32_t shape;
    colisa_hit hit;
};

/// What a detector must answer for one shape: the shape's own hit, the hit of any volume round it,
/// or nothing.
enum class Duty : std::uint8_t { Exact, Volume, None };

struct HitRules {
    Leeway leeway{};
    bool missesFromInside = false;
    std::function<Duty(std::uint32_t shape)> dutyTo = [](std::uint32_t) { return Duty::Exact; };
};

struct HitFlaw {
    Flaw flaw = Flaw::None;
    std::uint32_t shape = 0; ///< The one that it is about.
};

/// `claimed` is the first hit among all the scene's shapes, or none for a miss.
HitFlaw judgeHit(const Referee& referee, const Path& path, const std::optional<ShapeHit>& claimed,
                 const HitRules& rules);

/// Whether the path runs into that shape by `t`, by more than the band.
bool surelyHits(const Referee& referee, const Path& path, std::uint32_t shape, double t,
                Leeway leeway);

/// One right answer, to show beside a detector's. It is slow, since it is found by bisection.
std::optional<colisa_hit> hitOn(const Referee& referee, const Path& path, std::uint32_t shape);
std::optional<ShapeHit> firstHit(const Referee& referee, const Path& path,
                                 const std::function<bool(std::uint32_t shape)>& isWanted);

// ---- Distances ----

Flaw judgeDistance(const Referee& referee, colisa_pair pair, const colisa_distance& claimed,
                   bool hasPoints, Leeway leeway);

/// One right answer. If the shapes meet, its two points are the same point, which is in both.
colisa_distance distanceOf(const Referee& referee, colisa_pair pair);

// ---- Contacts ----

struct ContactRules {
    Leeway leeway{};

    /// Which shapes its points must be in. They may be as far as its depth from any other.
    bool inFirst = true;
    bool inSecond = true;

    double leastBand = 0;
};

/// If either shape is concave, the move may be 1% longer than the least.
Flaw judgeContact(const Referee& referee, colisa_pair pair,
                  const std::optional<colisa_manifold>& claimed, const ContactRules& rules);

/// None if the shapes are apart, or are too tangled to search.
std::optional<colisa_manifold> contactOf(const Referee& referee, colisa_pair pair);

} // namespace colisa::reference
