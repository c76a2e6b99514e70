#include "gui/comparing/compare_request.hpp"

#include "compare/scene_hash.hpp"
#include "formats/table/pair_table.hpp"
#include "report/exports.hpp"

namespace colisa {

CompareRequest::Outcome CompareRequest::run(const Scene& scene, const Catalogue& catalogue,
                                            Progress& progress) const {
    const std::vector<Chain> resolved = resolveChains(chains, catalogue, progress);
    CompareOptions withLog = options;
    if (!pairLog.isEmpty()) {
        PairLog log = table::loadPairLog(pairLog, scene, progress);
        log.name = shownName(pairLog).toStdString();
        withLog.logs = {{std::make_shared<const PairLog>(std::move(log)), assumed}};
    }
    std::optional<Baseline> earlier;
    std::vector<Message> notes;
    if (!baseline.isEmpty()) {
        earlier = loadBaseline(baseline);
        notes = checkBaseline(*earlier, sceneHash(scene, progress), scene, options, resolved);
    }
    Comparison comparison = compare(scene, resolved, withLog, progress);
    if (earlier) {
        applyBaseline(*earlier, defaultMaxSlowdown, comparison);
    }
    return {std::move(comparison), std::move(notes),
            !std::ranges::all_of(resolved, &Chain::isBuiltIn)};
}

} // namespace colisa
