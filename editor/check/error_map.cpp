#include "check/error_map.hpp"

#include "check/case_runner.hpp"
#include "questions/conforming.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

ErrorMap::Cell cellFor(JudgedPair::Kind kind) {
    switch (kind) {
    case JudgedPair::Missed:
        return ErrorMap::Missed;
    case JudgedPair::WrongExtra:
        return ErrorMap::WrongExtra;
    case JudgedPair::LooseExtra:
        return ErrorMap::LooseExtra;
    case JudgedPair::Borderline:
        return ErrorMap::Borderline;
    case JudgedPair::Skipped:
        return ErrorMap::Skipped;
    default:
        return ErrorMap::Colliding;
    }
}

/// The two differ in size and slant.
Geometry sampleShape(std::uint32_t kind, bool swept) {
    const std::vector<Vec2> hook{{-3, -1}, {3, -1}, {3, 2}, {1.5, 2}, {1.5, 0}, {-3, 0.5}};
    Geometry shape = Polyline{hook};
    if (kind == COLISA_AABB) {
        return swept ? Aabb{{-0.5, -1}, {0.5, 1}} : Aabb{{-3, -1}, {3, 1}};
    }
    if (kind == COLISA_CIRCLE) {
        return Circle{{0, 0}, swept ? 1.0 : 2.0};
    }
    if (kind == COLISA_OBB) {
        shape = AngledBox{{0, 0}, {3, 0.75}, 0};
    } else if (kind == COLISA_CAPSULE) {
        shape = Capsule{{-2.5, 0}, {2.5, 0}, 0.75};
    } else if (kind == COLISA_POLYGON) {
        shape = Polygon{hook};
    }
    return turned(swept ? scaled(shape, {0, 0}, {0.25, 0.25}) : shape, {0, 0}, swept ? 70 : 30);
}

} // namespace

Geometry ErrorMap::sweptAt(int column, int row) const {
    const double step = sizeOf(area).x / side;
    const Vec2 place{area.min.x + (column + 0.5) * step, area.max.y - (row + 0.5) * step};
    const Vec2 move = place - pivotOf(swept);
    return translated(swept, movesAreWhole ? Vec2{std::round(move.x), std::round(move.y)} : move);
}

std::size_t ErrorMap::count(Cell cell) const {
    return static_cast<std::size_t>(std::ranges::count(cells, cell));
}

std::vector<Geometry> sampleShapes(const Chain& chain, colisa_pairing kinds) {
    const std::vector<Geometry> usual{sampleShape(kinds.a, false), sampleShape(kinds.b, true)};
    const Case accepted = conformed({chain, numbered(usual)}, Conventions(chain).limits(), 32);
    return accepted.shapes.size() == 2 ? mapped(accepted.shapes, &Shape::geometry) : usual;
}

colisa_pairing kindsToMap(const Chain& chain) {
    const Conventions conventions(chain);
    for (const std::uint32_t kind :
         {COLISA_OBB, COLISA_POLYGON, COLISA_CAPSULE, COLISA_POLYLINE, COLISA_CIRCLE}) {
        if (conventions.isExactOn(kind, kind) && conventions.isTestedOn(kind, kind)) {
            return {kind, kind};
        }
    }
    for (const LinkClaims& link : conventions.links()) {
        if (!link.declared.pairings.empty()) {
            return link.declared.pairings.front();
        }
    }
    const bool isBoxTest = !chain.links.empty() && !chain.links.front().detector.finds &&
                           conventions.isExactOn(COLISA_AABB, COLISA_AABB);
    const bool takesObbs = chain.links.empty() || conventions.isTestedOn(COLISA_OBB, COLISA_OBB);
    const std::uint32_t kind = isBoxTest || !takesObbs ? COLISA_AABB : COLISA_OBB;
    return {kind, kind};
}

ErrorMap mapErrors(const Chain& chain, const Geometry& still, const Geometry& swept, double timeout,
                   Progress& progress) {
    // Many places are tried in one run, as static shapes, which are never paired with each other.
    constexpr int side = 160;
    constexpr int placesPerRun = 20;
    const double reach = reachOf(still) + reachOf(swept);
    const Vec2 middle = pivotOf(still);
    ErrorMap map{chain.text, still, swept, grown({middle, middle}, reach > 0 ? 1.2 * reach : 1),
                 side};
    map.movesAreWhole = Conventions(chain).limits().integers;
    map.cells.resize(std::size_t{side} * side, ErrorMap::Apart);
    CaseRunner runner(timeout, progress);
    progress.begin(Message::tr("Mapping %1").arg(chain.text));
    for (int first = 0; first < side * side; first += placesPerRun) {
        progress.advance(static_cast<double>(first) / (side * side));
        Case trial{chain, numbered({still})};
        for (int cell = first; cell < first + placesPerRun; ++cell) {
            trial.shapes.push_back({.id = cell + 2,
                                    .geometry = map.sweptAt(cell % side, cell / side),
                                    .isStatic = true});
        }
        for (const JudgedPair& pair : runner.judgementOf(trial).listed) {
            if (pair.a == Slot{0} && pair.kind != JudgedPair::Repeated) {
                map.cells[first + toInteger(pair.b) - 1] = cellFor(pair.kind);
            }
        }
    }
    map.output = runner.output();
    return map;
}

Message cellName(ErrorMap::Cell cell) {
    return std::array{Message::tr("apart"),         Message::tr("colliding"),
                      Message::tr("skipped"),       Message::tr("borderline"),
                      Message::tr("extra (loose)"), Message::tr("extra (wrong)"),
                      Message::tr("missed")}
        .at(cell);
}

Message mapSummary(const ErrorMap& map) {
    const Message counts =
        Message::tr("%1, with %2 swept round %3. Places: %4. Missed: %5. Extra and wrong: %6. "
                    "Extra but loose: %7.")
            .arg(map.chain, kindName(kindOf(map.swept)), kindName(kindOf(map.still)),
                 map.cells.size(), map.count(ErrorMap::Missed), map.count(ErrorMap::WrongExtra),
                 map.count(ErrorMap::LooseExtra));
    const std::size_t skipped = map.count(ErrorMap::Skipped);
    return skipped == 0
               ? counts
               : Message::tr("%1 Skipped, since it does not accept them: %2.").arg(counts, skipped);
}

} // namespace colisa
