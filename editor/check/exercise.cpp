#include "check/exercise.hpp"

#include "questions/harness.hpp"
#include "questions/pairs/pairs.hpp"
#include "scene/random.hpp"

namespace colisa {
namespace {

/// The least of several runs, since other work on the machine can only make a run slower.
double leastTimeOn(std::size_t count, const Chain& chain, double timeout, Progress& progress) {
    Random random(1);
    Scene scene;
    while (scene.size() < count) {
        const Vec2 corner = random.inSquare(2 * std::sqrt(count));
        scene.add({scene.highestId() + 1, Aabb{corner, corner + random.inSquare(1)}});
    }
    const SharedScene shared;
    Harness harness(shared, timeout, progress);
    harness.start(chain);
    harness.publishAndLoad(Frame(scene));
    double least = HUGE_VAL;
    double spent = 0;
    for (int run = 0; run < 7 && spent < 1000; ++run) {
        const double ms = harness.worker().run().ms;
        least = std::min(least, ms);
        spent += ms;
    }
    return least;
}

/// Whether its time grows clearly less than quadratically, on boxes that are spread evenly.
Grade gradeGrowth(const Chain& chain, double timeout, Progress& progress) {
    constexpr std::size_t few = 1000;
    constexpr std::size_t some = 4000;
    constexpr std::size_t many = 32'000;
    constexpr double steepest = 1.65; // N log N gives 1.1 to 1.3 here, and every pair 1.9 to 2.1
    progress.begin(Message::tr("Timing %1").arg(chain.text));
    std::optional<double> growthToSome;
    try {
        const double small = leastTimeOn(few, chain, timeout, progress);
        std::size_t count = some;
        double large = leastTimeOn(count, chain, timeout, progress);
        const auto growth = [&] {
            return std::log(large / small) / std::log(static_cast<double>(count) / few);
        };
        // A script that tests every pair would take a minute on the largest scene. Its growth is
        // clear from the middle one, so it is spared that.
        if (growth() < 1.8 || large < 100) {
            growthToSome = growth();
            count = many;
            large = leastTimeOn(count, chain, timeout, progress);
        }
        return {"growth", Message::tr("growth"), growth() < steepest,
                Message::tr(
                    "From %1 shapes to %2, its time grows as N^%3, where N is the number of "
                    "shapes. It must grow more slowly than N^%4. Testing every pair would be N^2.")
                    .arg(few, count, roundedTo(3, growth()), steepest)};
    } catch (const WorkerFault& fault) {
        return {"growth", Message::tr("growth"), false,
                growthToSome
                    ? Message::tr("From %1 shapes to %2, its time grows as N^%3. On %4, %5.")
                          .arg(few, some, roundedTo(3, *growthToSome), many, fault.message())
                    : Message::tr("On up to %1 shapes, %2.").arg(some, fault.message())};
    }
}

/// The first two of the shapes that are not among the pairs, which are sorted.
std::optional<Counterexample> firstMissed(const std::vector<Shape>& shapes,
                                          const std::vector<IdPair>& pairs, const Chain& chain) {
    for (const Shape& a : shapes) {
        for (const Shape& b : shapes) {
            if (a.id < b.id && !std::ranges::binary_search(pairs, IdPair{a.id, b.id})) {
                return Counterexample{{chain, {a, b}}, {Fault::MissedTouching, 0, 1}};
            }
        }
    }
    return std::nullopt;
}

/// The referee lets touching obbs go either way, since turning them rounds. Boxes that are not
/// turned have no such excuse, so the exercise asks about four of those.
Grade gradeTouching(const Chain& chain, double timeout, Progress& progress) {
    const auto boxAt = [](Vec2 center) { return AngledBox{center, {1, 1}, 0}; };
    const std::vector<Shape> boxes =
        numbered({boxAt({0, 0}), boxAt({2, 0}), boxAt({0, 2}), boxAt({2, 2})});
    const Scene scene = sceneWith(boxes);
    Grade grade{"level-boxes", Message::tr("level boxes that touch"), false, {}};
    try {
        const std::vector<IdPair> found = detectPairs({scene, chain, timeout, progress});
        grade.example = firstMissed(boxes, found, chain);
        grade.passed = !grade.example;
        grade.finding = Message::tr("Of the 6 pairs among four unrotated boxes that only touch, it "
                                    "finds %1. Touching is colliding.")
                            .arg(found.size());
    } catch (const WorkerFault& fault) {
        grade.finding = fault.message();
    }
    return grade;
}

std::vector<Exercise> allExercises() {
    return {{"obb", COLISA_OBB, false, gradeTouching, 0.05},
            {"quadtree", COLISA_AABB, true, gradeGrowth, 0.4}};
}

} // namespace

Chain Exercise::heldToIt(Chain chain) const {
    for (Link& link : chain.links) {
        DetectorConventions& declared = link.detector.conventions;
        declared = {.kinds = showsOtherKinds ? declared.kinds | exactOn : exactOn,
                    .pairings = declared.pairings};
        if (!declared.allowsPairing(exactOn, exactOn)) {
            declared.pairings.push_back({exactOn, exactOn});
        }
    }
    chain.links.back().detector.exactOn |= exactOn;
    const std::string assumed = std::exchange(chain.assumed, {});
    return assuming(std::move(chain), assumed);
}

std::vector<std::string> exerciseKeys() {
    return mapped(allExercises(), &Exercise::key);
}

std::optional<Exercise> exerciseFor(const Chain& chain, const std::string& key) {
    for (const Exercise& exercise : allExercises()) {
        const bool isNamed =
            chain.links.size() == 1 && chain.links[0].detector.summary == exercise.summary();
        if (key.empty() ? isNamed : key == exercise.key) {
            return exercise;
        }
    }
    return std::nullopt;
}

} // namespace colisa
