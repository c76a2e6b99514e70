#include "check/error_map.hpp"

#include "check/case_runner.hpp"
#include "questions/asking.hpp"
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

ErrorMap::Cell cellFor(ProbeOutcome outcome) {
    return std::array{ErrorMap::Apart,      ErrorMap::Colliding,  ErrorMap::Skipped,
                      ErrorMap::LooseExtra, ErrorMap::WrongExtra, ErrorMap::Missed,
                      ErrorMap::WrongValue}
        .at(static_cast<std::size_t>(outcome));
}

ErrorMap blankMap(const Chain& chain, const MapRequest& request) {
    const bool isCast = request.question == &castsQuestion();
    ErrorMap map{.chain = chain.text,
                 .still = request.still,
                 .swept = request.swept,
                 .side = isCast ? 100 : 160,
                 .movesAreWhole = Conventions(chain).limits().integers,
                 .question = request.question};
    const Vec2 slant = Vec2{1, 0.375} * std::max(reachOf(map.still), reachOf(map.swept));
    const Vec2 move = request.move.value_or(
        map.movesAreWhole ? Vec2{std::round(slant.x), std::round(slant.y)} : slant);
    if (isCast) {
        map.move = move;
    } else if (request.question == &raysQuestion()) {
        map.swept = Polyline{{{0, 0}, move}};
    } else if (request.question == &regionsQuestion()) {
        map.swept = boundsOf(map.swept);
    }
    const double reach = reachOf(map.still) + reachOf(map.swept) + magnitude(map.move) / 2;
    const Vec2 middle = pivotOf(map.still) - map.move / 2;
    map.area = grown({middle, middle}, reach > 0 ? 1.2 * reach : 1);
    map.cells.resize(static_cast<std::size_t>(map.side) * static_cast<std::size_t>(map.side),
                     ErrorMap::Apart);
    return map;
}

/// Adds the question's probe for one place of the swept shape. The shape itself is added too,
/// unless the probe stands in for it, as a ray or a region does.
void addPlace(const ErrorMap& map, const Shape& swept, Case& trial) {
    const std::optional<Probe> probe = map.question->probeToMap(swept, map.move);
    if (probe) {
        trial.probes.push_back(*probe);
    }
    if (!probe || !shapesNamedBy(*probe).empty()) {
        trial.shapes.push_back(swept);
    }
}

/// Many places are tried in one run: as probes, or as static shapes, which never pair with each
/// other.
Case caseFor(const ErrorMap& map, const Chain& chain, int first, int count) {
    Case trial{chain, numbered({map.still}), {}, map.question};
    for (int cell = first; cell < first + count; ++cell) {
        const Shape swept{.id = cell + 2,
                          .geometry = map.sweptAt(cell % map.side, cell / map.side),
                          .isStatic = true};
        addPlace(map, swept, trial);
    }
    return trial;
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
    const Vec2 shift = place - pivotOf(swept);
    return translated(swept,
                      movesAreWhole ? Vec2{std::round(shift.x), std::round(shift.y)} : shift);
}

Scene ErrorMap::sceneAt(int column, int row) const {
    Case trial{{}, numbered({still})};
    addPlace(*this, {.id = 2, .geometry = sweptAt(column, row)}, trial);
    Scene scene = trial.scene();
    scene.info.probes = trial.probes;
    scene.info.compare = {chain};
    return scene;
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
    if (!chain.links.empty() && !pairsQuestion().isAnsweredBy(conventions) &&
        conventions.isTestedOn(COLISA_CIRCLE, COLISA_CIRCLE)) {
        return {COLISA_CIRCLE, COLISA_CIRCLE}; // the kind that it is likeliest to have a call for
    }
    const bool isBoxTest = !chain.links.empty() && !chain.links.front().detector.finds &&
                           conventions.isExactOn(COLISA_AABB, COLISA_AABB);
    const bool takesObbs = chain.links.empty() || conventions.isTestedOn(COLISA_OBB, COLISA_OBB);
    const std::uint32_t kind = isBoxTest || !takesObbs ? COLISA_AABB : COLISA_OBB;
    return {kind, kind};
}

ErrorMap mapErrors(const Chain& chain, const MapRequest& request, double timeout,
                   Progress& progress) {
    requireAnswer(*request.question, chain);
    ErrorMap map = blankMap(chain, request);
    const int places = map.side * map.side;
    const int placesPerRun =
        map.question == &castsQuestion() ? 1 : 20; // or they would hit each other
    CaseRunner runner(timeout, progress);
    progress.begin(Message::tr("Mapping %1").arg(chain.text));
    for (int first = 0; first < places; first += placesPerRun) {
        progress.advance(static_cast<double>(first) / places);
        const Judgement judgement = runner.judgementOf(caseFor(map, chain, first, placesPerRun));
        const auto cells = map.cells.begin() + first;
        std::ranges::transform(judgement.outcomes, cells,
                               [](ProbeOutcome outcome) { return cellFor(outcome); });
        for (const JudgedPair& pair : judgement.listed) {
            if (pair.a == Slot{0} && pair.kind != JudgedPair::Repeated) {
                cells[toInteger(pair.b) - 1] = cellFor(pair.kind);
            }
        }
    }
    map.output = runner.output();
    return map;
}

Message ErrorMap::nameOf(Cell cell) const {
    if (question == &pairsQuestion()) {
        return std::array{Message::tr("apart"),         Message::tr("colliding"),
                          Message::tr("skipped"),       Message::tr("borderline"),
                          Message::tr("extra (loose)"), Message::tr("extra (wrong)"),
                          Message::tr("missed"),        Message::tr("wrong value")}
            .at(cell);
    }
    return std::array{Message::tr("none"),       Message::tr("right"),
                      Message::tr("unanswered"), Message::tr("borderline"),
                      Message::tr("loose"),      Message::tr("extra (wrong)"),
                      Message::tr("missed"),     Message::tr("wrong value")}
        .at(cell);
}

Message mapSummary(const ErrorMap& map) {
    if (map.question != &pairsQuestion()) {
        return Message::tr(
                   "%1, round %3. Question: %2. Places: %4. Missed: %5. Extra and wrong: %6. "
                   "Wrong values: %7. Loose: %8. Unanswered: %9.")
            .arg(map.chain, map.question->title(), kindName(kindOf(map.still)), map.cells.size(),
                 map.count(ErrorMap::Missed), map.count(ErrorMap::WrongExtra),
                 map.count(ErrorMap::WrongValue), map.count(ErrorMap::LooseExtra),
                 map.count(ErrorMap::Skipped));
    }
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
