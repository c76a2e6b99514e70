// One shape held still and another swept round it, with the chain judged at every place.
#pragma once

#include "questions/case.hpp"

namespace colisa {

struct ErrorMap {
    enum Cell : std::uint8_t {
        Apart,
        Colliding,
        Skipped,
        Borderline,
        LooseExtra,
        WrongExtra,
        Missed
    };
    static constexpr std::size_t cellKinds = 7;

    std::string chain;
    Geometry still;
    Geometry swept;
    Aabb area{};                ///< A square, of the places of the swept shape's pivot.
    int side = 0;               ///< Cells along it.
    std::vector<Cell> cells{};  ///< Row by row, from the top.
    std::string output{};       ///< The end of what it printed.
    bool movesAreWhole = false; ///< For a chain that accepts only whole numbers.

    Geometry sweptAt(int column, int row) const;
    std::size_t count(Cell cell) const;
    bool passed() const { return count(WrongExtra) + count(Missed) == 0; }
};

/// Long, slanted shapes of those kinds, which show most mistakes, made so that the chain accepts
/// them. The still one comes first.
std::vector<Geometry> sampleShapes(const Chain& chain, colisa_pairing kinds);

/// The still and the swept kind that have most to get wrong, of those that the chain is exact on.
colisa_pairing kindsToMap(const Chain& chain);

/// Throws WorkerFault if the chain fails.
ErrorMap mapErrors(const Chain& chain, const Geometry& still, const Geometry& swept, double timeout,
                   Progress& progress);

Message cellName(ErrorMap::Cell cell);
Message mapSummary(const ErrorMap& map);

} // namespace colisa
