#include "check/diagnosis.hpp"

#include "questions/conforming.hpp"
#include "questions/separation.hpp"
#include "questions/shape_maker.hpp"
#include "scene/transform.hpp"

#include <numbers>
#include <set>

namespace colisa {
namespace {

Message sentenceOn(const Counterexample& example) {
    const auto& [trial, fault, isSlow] = example;
    if (!fault.endsWorker()) {
        return trial.question->describe(fault, trial.frame(fault.frame));
    }
    return (trial.shapes.empty() ? Message::tr("On a scene with no shapes, %1.")
                                 : Message::tr("On this scene, %1."))
        .arg(fault.cause);
}

/// A crash names no pair, but if there are only two shapes, or one and a region, then they are the
/// pair.
Message expectationOn(const Counterexample& example) {
    Fault fault = example.fault;
    const Frame frame = example.trial.frame(fault.frame);
    if (fault.endsWorker() && frame.shapes().size() + frame.regions().size() == 2) {
        fault.b = 1;
    }
    return example.trial.question->expectation(fault, frame);
}

bool isFarFromOrigin(const Case& trial) {
    const Aabb box = boundsOf(trial);
    return magnitude(box) > 100 * magnitude(sizeOf(box));
}

/// Changes that leave the right answer as it is. One that cures the fault is a clue.
std::vector<std::pair<Case, Message>> curesFor(const Case& trial) {
    std::vector<std::pair<Case, Message>> cures;
    Case reversed = trial;
    if (trial.question == &pairsQuestion()) {
        std::ranges::reverse(reversed.shapes);
    }
    cures.emplace_back(reversed,
                       Message::tr("It is right when the shapes come in the other order."));
    for (const unsigned which : {1U, 2U, 3U}) { // the first shape, the second, or both
        Case rewound = trial;
        for (std::size_t index = 0; index < rewound.shapes.size(); ++index) {
            auto* polygon = std::get_if<Polygon>(&rewound.shapes[index].geometry);
            if (polygon && (which >> index % 2 & 1U) != 0) {
                std::ranges::reverse(polygon->points);
            }
        }
        cures.emplace_back(
            rewound, Message::tr("It is right when the polygons wind the other way, or one does."));
    }

    const Aabb box = boundsOf(trial);
    const double size = magnitude(sizeOf(box));
    const Vec2 toCorner{-std::floor(box.min.x), -std::floor(box.min.y)};
    if (isFarFromOrigin(trial) && size > 0) {
        cures.emplace_back(
            placed(trial, 1, -box.min),
            Message::tr("It is right near the origin. Look for a float or an int that has too few "
                        "digits; a detector that works in floats must declare single precision."));
    } else if (size > 0 && (size < 0.1 || size > 500)) {
        cures.emplace_back(placed(trial, std::exp2(2 - std::ilogb(size)), {0, 0}),
                           size < 1
                               ? Message::tr("It is right when the scene is scaled up. Look for a "
                                             "fixed epsilon or margin.")
                               : Message::tr("It is right when the scene is scaled down. Look for "
                                             "a fixed world, cell size or largest number."));
    } else if (std::min(box.min.x, box.min.y) < 0) {
        cures.emplace_back(
            placed(trial, 1, toCorner),
            Message::tr("It is right when the scene is moved so that no coordinate is negative."));
    }
    return cures;
}

/// Ways to misread an obb, each of which would account for many wrong answers at once.
std::vector<std::pair<void (*)(AngledBox&), Message>> misreadings() {
    return {{[](AngledBox& box) { box.angle = -box.angle; },
             Message::tr("Its answers would be right if each obb were turned the other way. Look "
                         "for a rotation that is transposed, or has the wrong sign.")},
            {[](AngledBox& box) { box.angle *= 180 / std::numbers::pi; },
             Message::tr("Its answers would be right if angles were in radians, but an obb's angle "
                         "is in degrees.")},
            {[](AngledBox& box) { box.angle = 0; },
             Message::tr("Its answers would be right if the obbs were not turned. Look for where "
                         "it should use their angles.")},
            {[](AngledBox& box) { box.half = box.half * 0.5; },
             Message::tr("Its answers would be right for obbs of half the size. An obb's \"half\" "
                         "is half its width and height already, so do not halve it again.")}};
}

std::optional<Message> misreadingBy(const Chain& chain, CaseRunner& runner) {
    using PairSet = std::set<std::pair<Slot, Slot>>;
    ShapeMaker maker(chain, 1);
    std::vector<Geometry> boxes;
    while (boxes.size() < 40) {
        const Geometry box = maker.shape(COLISA_OBB);
        boxes.push_back(translated(box, maker.random().inSquare(12)));
    }
    const Case crowd{chain, numbered(boxes)};
    PairSet reported;
    for (const JudgedPair& pair : runner.judgementOf(crowd).listed) {
        if (pair.kind != JudgedPair::Missed) {
            reported.emplace(pair.a, pair.b);
        }
    }
    for (const auto& [misread, clue] : misreadings()) {
        const Case seen = transformed(crowd, [change = misread](Geometry geometry) {
            change(std::get<AngledBox>(geometry));
            return geometry;
        });
        Frame frame = seen.frame();
        PairSet expected;
        for (const MeetingPair& pair : frame.truePairs().sorted) {
            expected.emplace(frame.slot(pair.a), frame.slot(pair.b));
        }
        if (expected == reported) {
            return clue;
        }
    }
    return std::nullopt;
}

/// False far from the origin, where curesFor has a better clue that says the same.
bool isWithinFloatRounding(const Counterexample& example) {
    const auto& [trial, fault, isSlow] = example;
    if ((fault.symptom != Fault::Missed && fault.symptom != Fault::Extra) || fault.a == fault.b ||
        isFarFromOrigin(trial)) {
        return false;
    }
    // Beside a vast shape, a small one is all within that rounding, however deep it lies.
    Frame frame = trial.frame(fault.frame);
    const Geometry a = frame.shape(fault.a).geometry;
    const Geometry b = frame.shape(fault.b).geometry;
    return std::abs(separationOf(a, b)) < 0.01 * std::min(reachOf(a), reachOf(b)) &&
           frame.meeting(fault.a, fault.b, COLISA_SINGLE) == reference::Meeting::Borderline;
}

std::vector<Message> circumstancesOf(const Counterexample& example, const Chain& typed) {
    const auto& [trial, fault, isSlow] = example;
    std::vector<Message> clues;
    if (fault.frame > 0 && !trial.lives.empty()) {
        clues.push_back(Message::tr("It goes wrong in frame %1, once shapes have come, gone or "
                                    "jumped. Look at what its update keeps: a shape may have "
                                    "another index now, and an old id may be a new shape's.")
                            .arg(fault.frame));
    } else if (fault.frame > 0) {
        clues.push_back(Message::tr("It goes wrong in frame %1, once the shapes have moved. Look "
                                    "for something kept from an earlier run.")
                            .arg(fault.frame));
    } else if (fault.run > 0) {
        clues.push_back(Message::tr("It is right at first, and wrong on run %1 of the same shapes. "
                                    "Look for something kept from an earlier run.")
                            .arg(fault.run + 1));
    } else if (!trial.before.empty()) {
        clues.push_back(Message::tr("It goes wrong only after a run on another scene. Look for "
                                    "something kept from an earlier run."));
    }
    if (fault.returnedNothing && fault.isMiss()) {
        clues.push_back(
            Message::tr("Its collide returned nothing (None or undefined), which counts "
                        "as apart. Look for a missing return."));
    }
    if (isWithinFloatRounding(example)) {
        clues.push_back(
            Message::tr("The shapes are within a float's rounding of touching. A detector that "
                        "works in floats must declare single precision."));
    }
    if (trial.chain.threads != typed.threads) {
        clues.push_back(Message::tr("It goes wrong with %1 threads.").arg(trial.chain.threads));
    }
    if (trial.chain.text != typed.text) {
        clues.push_back(Message::tr("It goes wrong when it is run as %1.").arg(trial.chain.text));
    }
    if (std::ranges::any_of(trial.shapes, [](const Shape& shape) {
            return isDegenerate(viewOf(shape.geometry));
        })) {
        clues.push_back(Message::tr(
            "A shape has no size or no width, which is allowed: it is a point or a segment."));
    }
    return clues;
}

} // namespace

Diagnosis diagnose(const Counterexample& example, const Chain& typed, CaseRunner& runner) {
    const auto& [trial, fault, isSlow] = example;
    const auto impatient = runner.impatientIf(isSlow);
    Diagnosis diagnosis{sentenceOn(example), expectationOn(example),
                        circumstancesOf(example, typed)};
    const auto hasObb = [&] {
        const auto [a, b] = example.kindsAtFault();
        return ((a | b) & COLISA_OBB) != 0;
    };
    if ((fault.symptom == Fault::Missed || fault.symptom == Fault::Extra) && hasObb()) {
        try {
            if (const auto clue = misreadingBy(trial.chain, runner)) {
                diagnosis.clues = {*clue};
                return diagnosis;
            }
        } catch (const WorkerFault&) { // a crash is no misreading, so the other clues are tried
            runner.restart();
        }
    }
    if (fault.symptom == Fault::WrongValue && !isFarFromOrigin(trial) &&
        isRightForFloats(trial, runner)) {
        diagnosis.clues = {
            Message::tr("It is right to a float's precision. A detector that works in floats, or "
                        "stops at a tolerance, must declare single precision.")};
        return diagnosis;
    }
    for (const auto& [cured, clue] : curesFor(trial)) {
        const bool given =
            !diagnosis.clues.empty() && diagnosis.clues.back().pattern() == clue.pattern();
        if (!given && cured.shapes != trial.shapes && isWhollyAccepted(cured) &&
            !runner.run(cured)) {
            diagnosis.clues.push_back(clue);
        }
    }
    return diagnosis;
}

} // namespace colisa
