#include "compare/default_chains.hpp"

#include "questions/conventions.hpp"
#include "runner/host/locations.hpp"

namespace colisa {

std::vector<OfferedChain> offeredChains(const Catalogue& catalogue, std::size_t shapeCount,
                                        const Question& question) {
    std::vector<OfferedChain> chains;
    for (const DetectorInfo& detector : catalogue.detectors) {
        const Conventions conventions(detector);
        const bool exact = conventions.isExact();
        // Probes are never tried against every shape, so a bare volume costs little there.
        const bool affordable =
            detector.finds || question.takesProbes() || shapeCount <= mostShapesForBareVolumes;
        const bool isUsual =
            detector.isBuiltIn &&
            (exact ? question.accepts(PairProbe{}) && detector.name == "exact" : affordable);
        chains.push_back({detector.finds && !exact ? detector.name + "+exact" : detector.name,
                          detector.summary, isUsual && question.isAnsweredBy(conventions)});
    }
    return chains;
}

std::vector<std::string> defaultChains(const Catalogue& catalogue, std::size_t shapeCount,
                                       const Question& question) {
    std::vector<std::string> texts;
    for (const OfferedChain& offered : offeredChains(catalogue, shapeCount, question)) {
        if (offered.byDefault) {
            texts.push_back(offered.text);
        }
    }
    if (texts.empty()) {
        throw Error(Message::tr("The built-in detectors are missing from %1")
                        .arg(builtInFolder().toStdString()));
    }
    return texts;
}

std::optional<Message> skippedVolumesNote(std::size_t shapeCount) {
    if (shapeCount <= mostShapesForBareVolumes) {
        return std::nullopt;
    }
    return Message::tr("The bare volumes are skipped above %1 shapes, since each tests every pair. "
                       "To run one, put it behind an index, as in quadtree+obb-sat.")
        .arg(mostShapesForBareVolumes);
}

Chain resolvePaneChain(const std::string& text, std::size_t shapes, const Catalogue& catalogue,
                       Progress& progress) {
    if (namesAFile(text)) {
        throw Error(Message::tr(
            "A scene may name detectors, but not plugin files, since opening it would run them"));
    }
    Chain chain = resolveChain(text, catalogue, progress);
    if (!chain.loadFault && !chain.links.front().detector.finds &&
        pairsQuestion().isAnsweredBy(Conventions(chain)) && shapes > mostShapesForBareVolumes) {
        throw Error(
            Message::tr("This would test every pair of %1 shapes. Put an index in front of it")
                .arg(shapes));
    }
    return chain;
}

} // namespace colisa
