// What the judges of rays, casts, distances and contacts share.
#pragma once

#include "reference/answers.hpp"
#include "reference/judge_pair.hpp"

namespace colisa::reference {

/// How far out an answer may be. `magnitude` is the largest coordinate in the question, and
/// `extent` the size of what it spans: a sound formula loses digits of both.
inline double bandFor(std::uint32_t precision, double magnitude, double extent) {
    return precision == COLISA_SINGLE ? toleranceAt(magnitude, precision) + 1e-3 * extent
                                      : 16 * toleranceAt(magnitude, precision) + 1e-7 * extent;
}

inline bool areFinite(std::initializer_list<double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

inline bool isUnit(Vec2 normal, std::uint32_t precision) {
    return std::abs(std::hypot(normal.x, normal.y) - 1) <
           (precision == COLISA_SINGLE ? 1e-3 : 1e-4);
}

/// No number in a scene comes near this, so a point or a depth beyond it is wrong unexamined.
inline constexpr double farthest = 1e35;

/// Whether a point is within `band` of a shape.
bool isOn(const Core& shape, Vec2 point, double band);

struct NearestPoints {
    Vec2 onFirst, onSecond;
    double distance;
};

/// The nearest points of two edges, which must come from scaled cores.
NearestPoints nearestPoints(const Edge& first, const Edge& second);

/// Whether a normal of `still` may be given where `mover` has come to touch it.
class SurfaceNormals {
public:
    /// The shapes must be no more than `band` plus `margin` apart. `move` is the move that brought
    /// the mover there.
    SurfaceNormals(const Core& mover, const Core& still, Vec2 move, double band, double margin);

    bool allow(Vec2 normal) const;

    /// The one that meets the move most squarely.
    Vec2 squarest() const;

private:
    struct Normal {
        Vec2 direction;
        double spread; ///< In radians: how far the band lets it turn.
    };

    /// The edges that leave a vertex of each shape, where those two vertices touch.
    struct CornerTouch {
        std::array<Vec2, 2> armsOfMover, armsOfStill;
    };

    void addTouch(const ScaledCore& mover, std::uint32_t own, const ScaledCore& still,
                  std::uint32_t other, double gap);
    void addFace(const ScaledCore& owner, std::uint32_t edge, const Edge& resting, double sign);

    Vec2 m_forward{};
    double m_band = 0; ///< At the scale of the cores.
    std::vector<Normal> m_normals;
    std::vector<CornerTouch> m_corners;
};

/// The shortest move of `second` that was found to leave the two `clearance` apart, if any is
/// shorter than `most`. Every such move is put to the test, so it is never too short.
std::optional<Vec2> shortestPartingMove(const Core& first, const Core& second, double clearance,
                                        double most);

} // namespace colisa::reference
