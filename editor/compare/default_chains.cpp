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

std::size_t shapesToPair(const Scene& scene, std::uint32_t frames) {
    if (!scene.isRecording()) {
        return scene.size();
    }
    const Recording& recording = *scene.recorded.recording;
    const std::size_t level = scene.size() - recording.shapesIn(scene.recorded.index);
    double squares = 0;
    for (std::uint32_t index = 0; index < recording.frameCount(); ++index) {
        squares += std::pow(static_cast<double>(level + recording.shapesIn(index)), 2);
    }
    const double share = std::min(1.0, static_cast<double>(frames) / recording.frameCount());
    return static_cast<std::size_t>(std::sqrt(squares * share));
}

std::optional<Message> skippedVolumesNote(const Scene& scene, std::uint32_t frames) {
    if (shapesToPair(scene, frames) <= mostShapesForBareVolumes) {
        return std::nullopt;
    }
    if (scene.size() <= mostShapesForBareVolumes) {
        return Message::tr("The bare volumes (aabb, sphere, obb-sat and capsule) are skipped, "
                           "since each would test every pair in every frame. To run one, put a "
                           "broad phase in front of it, as in quadtree+obb-sat.");
    }
    return Message::tr("The bare volumes (aabb, sphere, obb-sat and capsule) are skipped above %1 "
                       "shapes, since each tests every pair. To run one, put a broad phase in "
                       "front of it, as in quadtree+obb-sat.")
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
        throw Error(Message::tr("This would test every pair of %1 shapes. Put a broad phase in "
                                "front of it, such as bvh")
                        .arg(shapes));
    }
    return chain;
}

} // namespace colisa
