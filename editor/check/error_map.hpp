// One shape held still and another swept round it, with the chain judged at every place.
#pragma once

#include "questions/case.hpp"

namespace colisa {

struct ErrorMap {
    enum Cell : std::uint8_t {
        Apart,     ///< Or rightly no hit.
        Colliding, ///< Or any other answer that is right.
        Skipped,
        Borderline,
        LooseExtra,
        WrongExtra,
        Missed,
        WrongValue,
    };
    static constexpr std::size_t cellKinds = 8;

    std::string chain;
    Geometry still;
    Geometry swept;
    Aabb area{};                ///< A square, of the places of the swept shape's pivot.
    int side = 0;               ///< Cells along it.
    std::vector<Cell> cells{};  ///< Row by row, from the top.
    std::string output{};       ///< The end of what it printed.
    bool movesAreWhole = false; ///< For a chain that accepts only whole numbers.
    const Question* question = &pairsQuestion();
    Vec2 move{}; ///< Of a cast. For rays, the swept shape is the ray.

    Geometry sweptAt(int column, int row) const;

    /// That one place, with its probe, as a scene.
    Scene sceneAt(int column, int row) const;

    std::size_t count(Cell cell) const;
    bool passed() const { return count(WrongExtra) + count(Missed) + count(WrongValue) == 0; }
    Message nameOf(Cell cell) const;
};

/// Long, slanted shapes of those kinds, which show most mistakes, made so that the chain accepts
/// them. The still one comes first.
std::vector<Geometry> sampleShapes(const Chain& chain, colisa_pairing kinds);

/// The still and the swept kind that have most to get wrong, of those that the chain is exact on.
colisa_pairing kindsToMap(const Chain& chain);

struct MapRequest {
    Geometry still;
    Geometry swept;
    const Question* question = &pairsQuestion();
    std::optional<Vec2>
        move{}; ///< Of each ray or cast. By default it is slanted, and suits the shapes.
};

/// Throws Error if the chain does not answer that question, and WorkerFault if it fails.
ErrorMap mapErrors(const Chain& chain, const MapRequest& request, double timeout,
                   Progress& progress);

Message mapSummary(const ErrorMap& map);

} // namespace colisa
