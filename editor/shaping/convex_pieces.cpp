#include "shaping/convex_pieces.hpp"

#include "geometry/orientation.hpp"
#include "shaping/convex_cuts.hpp"
#include "shaping/set_operations.hpp"

#include <deque>

namespace colisa {
namespace {

/// Returns the plumpness of the thinnest piece, which is 16 times its area over the square of its
/// perimeter. That is 1 for a square, and about 4 over the length for a strip of width 1.
double leastPlumpness(std::span<const Ring> pieces) {
    return std::ranges::min(mapped(pieces, [](const Ring& piece) {
        return 16 * signedAreaOf(piece) / std::pow(perimeterOf(piece), 2);
    }));
}

/// Slices a convex ring like a loaf, from that vertex on. A piece of n vertices takes n - 2 of the
/// ring's triangles, so this makes the fewest pieces that there can be.
std::vector<Ring> slicesOf(const Ring& ring, std::size_t mostVertices, std::size_t start) {
    const std::size_t triangles = ring.size() - 2;
    const std::size_t count = (triangles + mostVertices - 3) / (mostVertices - 2);
    const auto at = [&](std::size_t index) { return ring[index % ring.size()]; };
    std::size_t low = start + ring.size();
    std::size_t high = low;
    std::vector<Ring> slices;
    for (std::size_t slice = 0; slice < count; ++slice) {
        const std::size_t size = 2 + triangles * (slice + 1) / count - triangles * slice / count;
        std::deque<Vec2> points{at(low)};
        if (high != low) {
            points.push_back(at(high));
        }
        while (points.size() < size) {
            if (length(at(low - 1) - at(high)) < length(at(high + 1) - at(low))) {
                points.push_front(at(--low));
            } else {
                points.push_back(at(++high));
            }
        }
        slices.emplace_back(points.begin(), points.end());
    }
    return slices;
}

/// Cuts a convex ring into wedges round an inner point, like a cake. It may need a piece more than
/// slicing does.
std::vector<Ring> wedgesOf(const Ring& ring, std::size_t mostVertices) {
    const Vec2 center = innerPointOf({ring});
    const std::size_t count = (ring.size() + mostVertices - 3) / (mostVertices - 2);
    std::vector<Ring> wedges;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Vec2 next = ring[(index + 1) % ring.size()];
        const bool isDue =
            index == 0 || index * count / ring.size() != (index - 1) * count / ring.size();
        if (isDue || orientation(center, wedges.back()[1], next) <= 0) {
            wedges.push_back({center, ring[index]});
        }
        wedges.back().push_back(next);
    }
    return wedges;
}

std::vector<Ring> withinLimit(const Ring& face, std::size_t mostVertices) {
    constexpr std::size_t mostStarts = 16;
    constexpr double thin = 0.15;
    if (face.size() <= mostVertices) {
        return {face};
    }
    std::vector<Ring> best = slicesOf(face, mostVertices, 0);
    const auto consider = [&](std::vector<Ring> pieces) {
        if (leastPlumpness(pieces) > leastPlumpness(best)) {
            best = std::move(pieces);
        }
    };
    for (std::size_t start = 1; start < face.size(); start += 1 + face.size() / mostStarts) {
        consider(slicesOf(face, mostVertices, start));
    }
    if (leastPlumpness(best) < thin) {
        consider(wedgesOf(face, mostVertices));
    }
    return best;
}

} // namespace

std::vector<Polygon> convexPiecesOf(const Polygon& polygon, std::size_t mostVertices,
                                    Progress& progress) {
    std::vector<Polygon> pieces;
    for (Polygon& part : unionOf({polygon})) { // which takes it apart where it touches itself
        for (const Ring& face : convexFacesOf(std::move(part), progress)) {
            for (Ring& piece : withinLimit(face, mostVertices)) {
                pieces.push_back({std::move(piece)});
            }
        }
    }
    return tidied(std::move(pieces));
}

} // namespace colisa
