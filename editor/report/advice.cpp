#include "report/advice.hpp"

#include "report/wording.hpp"
#include "runner/host/chain_text.hpp"

namespace colisa {
namespace {

double percentOf(double share) {
    return roundedTo(2, 100 * share);
}

/// As it would end the sentence "It is ...".
Message natureOf(const DetectorInfo& detector) {
    static const std::map<std::string, Message> builtIn{
        {"bvh", Message::tr("a tree of boxes round groups of nearby shapes")},
        {"sap", Message::tr("sweep and prune, which keeps the shapes sorted along one axis")},
        {"grid", Message::tr("a grid, which sorts the shapes into square cells")},
        {"quadtree",
         Message::tr("a quadtree, which splits a square in four wherever it is crowded")},
        {"bsp", Message::tr("a BSP tree, which splits the shapes by lines at any angle")}};
    if (!detector.finds) {
        return Message::tr("a test of every pair, with no index");
    }
    const auto known = builtIn.find(detector.name);
    return detector.isBuiltIn && known != builtIn.end() ? known->second
                                                        : Message::tr("an index from a plugin");
}

/// The first of the winner's known strengths that the scene was measured to call for.
Message strengthOf(const DetectorInfo& detector, const SceneTraits& traits) {
    const std::string name = detector.isBuiltIn ? detector.name : "";
    const bool isTree = name == "bvh" || name == "quadtree" || name == "bsp";
    const bool updates = detector.offers(COLISA_UPDATES) || detector.offers(COLISA_UPDATES_2);
    if (!detector.finds || (name == "sap" && traits.shapes <= 100)) {
        return Message::tr(
                   "with at most %1 shapes, a cleverer broad phase would cost more than it saves")
            .arg(traits.shapes);
    }
    if (name == "sap" && traits.elongation >= 4) {
        return Message::tr("the shapes are strung out %1 times as far along one axis as along the "
                           "other, so few overlap along it")
            .arg(roundedTo(2, traits.elongation));
    }
    if (updates && traits.changingShare && *traits.changingShare <= 1.0 / 3) {
        return Message::tr("only %1% of the shapes move or appear in a frame, and it reuses its "
                           "work on the rest")
            .arg(percentOf(*traits.changingShare));
    }
    if (name == "sap" && traits.changingShare) {
        return Message::tr("the shapes stay in nearly the same order from frame to frame, so "
                           "sorting them again is quick");
    }
    if (name == "grid" && traits.sizeRatio < 4) {
        return Message::tr(
            "the shapes are of much the same size, so one size of cell fits them all");
    }
    if (isTree && traits.sizeRatio >= 8) {
        return Message::tr("the large shapes are %1 times the size of the small ones, and a tree "
                           "fits every size")
            .arg(roundedTo(2, traits.sizeRatio));
    }
    if (isTree && traits.evenness < 0.5) {
        return Message::tr("the shapes crowd into %1% of their space, and a tree spends nothing on "
                           "the rest")
            .arg(percentOf(traits.evenness));
    }
    if (name == "bvh" && traits.changingShare) {
        return Message::tr(
                   "%1% of the shapes move or appear in a frame, and it is quick to build anew")
            .arg(percentOf(*traits.changingShare));
    }
    if (name == "bvh") {
        return Message::tr("each shape is near few of the other %1, and it rules out eight groups "
                           "of them at a time")
            .arg(std::max<std::size_t>(traits.shapes, 1) - 1);
    }
    return Message::tr(
        "it took the least time, though nothing in the layout of the shapes says why");
}

/// What holds a built-in index back on such a scene. Empty for any other detector.
Message weaknessOf(const std::string& name, const SceneTraits& traits) {
    if (name == "sap") {
        return traits.elongation < 4
                   ? Message::tr("sweep and prune sorts along one axis, and here many shapes "
                                 "overlap along it that are far apart along the other")
                   : Message::tr("sweep and prune must sort the shapes, and then try those that "
                                 "overlap along one axis");
    }
    if (name == "grid") {
        return traits.sizeRatio >= 4
                   ? Message::tr("a grid needs cells of several sizes for shapes that differ this "
                                 "much, and fills them again in every frame")
                   : Message::tr("a grid fills its cells again in every frame, and hashes each one "
                                 "to find it");
    }
    const std::map<std::string, Message> trees{
        {"quadtree",
         Message::tr(
             "a quadtree is built again in every frame, and its search opens one cell at a time")},
        {"bsp",
         Message::tr(
             "a BSP tree is built again in every frame, and tries many lines for each split")},
        {"bvh", Message::tr("a tree of boxes must first sort the shapes and be built, which pays "
                            "only among many")}};
    return trees.contains(name) ? trees.at(name) : Message();
}

void addLosers(const Recommendation& advice, std::vector<Message>& lines) {
    constexpr double clearlySlower = 1.25; // most of these were timed only briefly
    const double winnerMs = std::max(advice.finalists.front().ms.median, 1e-9);
    for (const Row* row : advice.bestOfEachOther()) {
        const Message weakness = weaknessOf(parseChain(row->name).front().name, advice.traits);
        const bool isTooClose = row == advice.runnerUp() && advice.isTooClose();
        if (!weakness.empty() && !isTooClose && row->ms.median >= clearlySlower * winnerMs) {
            lines.push_back(Message::tr("%1 takes about %2 times as long: %3.")
                                .arg(row->name, roundedTo(2, row->ms.median / winnerMs), weakness));
        }
    }
}

Message costOf(const Row& winner) {
    Message usual = Message::tr("That is %1% of a frame, at %2 frames a second.")
                        .arg(percentOf(shareOfFrame(winner.ms.median)), framesPerSecond);
    if (!winner.spikes) {
        return usual;
    }
    const auto& [p99, worst, worstFrame] = *winner.spikes;
    return Message::tr(
               "%1 The 99th percentile is %2 ms, and the worst, frame %3, takes %4 ms (%5%).")
        .arg(usual, p99, worstFrame, worst, percentOf(shareOfFrame(worst)));
}

Message framesTried(const Recommendation& advice) {
    if (advice.frames == 1) {
        return warmCachesNote();
    }
    return (advice.isRecorded
                ? Message::tr("Times are for a frame, from %1 frames of the recording.")
                : Message::tr("Times are for a frame, from %1 frames of the scene's motion."))
        .arg(advice.frames);
}

} // namespace

Message reasonFor(const Recommendation& advice) {
    return Message::tr("%1 is %2. It suits this scene because %3.")
        .arg(advice.firstLink.name, natureOf(advice.firstLink),
             strengthOf(advice.firstLink, advice.traits));
}

std::vector<Message> adviceText(const Recommendation& advice) {
    const Row& winner = advice.finalists.front();
    std::vector<Message> lines{Message::tr("Use %1").arg(winner.name)};
    if (advice.kinds != 0) {
        lines.push_back(
            Message::tr("It is exact on this scene's kinds of shape (%1), and takes %2 ms.")
                .arg(listOf(kindNames(advice.kinds)), winner.ms.median));
        lines.back() = Message::tr("%1 %2").arg(lines.back(), costOf(winner));
        lines.push_back(reasonFor(advice));
    }
    if (advice.firstLink.isBuiltIn && advice.firstLink.name == "bvh") {
        lines.push_back(
            Message::tr("To use it in your game, link the library Colisa::world, or in Python call "
                        "colisa.find_pairs. The manual's page library.md shows how."));
    }
    if (advice.isNegligible) {
        lines.push_back(
            Message::tr("Every choice is negligible here, in compiled code: each broad phase takes "
                        "under %1% of a frame, so use whichever is simplest for you. In a "
                        "scripting language the same work takes far longer.")
                .arg(percentOf(negligibleShare)));
    }
    if (const Row* runnerUp = advice.runnerUp()) {
        lines.push_back((advice.isTooClose()
                             ? Message::tr("Against the runner-up, %1, it is too close to call.")
                             : Message::tr("It is %2 times as fast as the runner-up, %1."))
                            .arg(runnerUp->name, advice.margin()));
    }
    if (winner.rank == Row::TooCloseToCall && !advice.isTooClose()) {
        lines.push_back(
            Message::tr("Some other chains that start with the same detector are about as fast."));
    }
    addLosers(advice, lines);
    lines.push_back(framesTried(advice));
    if (!advice.others.empty()) {
        lines.push_back(Message::tr("In the table, a chain that says \"first round only\" was "
                                    "timed briefly and alone, so its time is rough."));
    }
    if (advice.untried > 0) {
        lines.push_back(
            Message::tr("Chains left untried, for lack of time: %1.").arg(advice.untried));
    }
    if (!advice.volumes.empty()) {
        Message list;
        for (const VolumeFit& fit : advice.volumes) {
            const Message entry =
                Message::tr("%1 (area %2, extra pairs %3)").arg(fit.name, fit.area, fit.extra);
            list = list.empty() ? entry : Message::tr("%1, %2").arg(list, entry);
        }
        lines.push_back(
            Message::tr("If you put one simple volume round each shape, %1 fits best. From the "
                        "tightest to the loosest, with areas relative to the tightest: %2.")
                .arg(advice.volumes.front().name, list));
    }
    return lines;
}

} // namespace colisa
