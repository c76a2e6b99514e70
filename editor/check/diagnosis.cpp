#include "check/diagnosis.hpp"

#include "check/shape_maker.hpp"
#include "geometry/closest.hpp"
#include "geometry/overlap.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"

#include <numbers>
#include <set>

namespace colisa {
namespace {

/// How two shapes collide, where that is one of the ways that tests forget.
Message howTheyCollide(const Geometry& first, const Geometry& second) {
    const Outline a(viewOf(first));
    const Outline b(viewOf(second));
    const auto cornersIn = [](const Outline& one, const Geometry& other) {
        return std::count_if(one.points().begin(), one.points().end(), [&](Vec2 point) {
            return overlap(ShapeView(Circle{point, one.radius()}), viewOf(other));
        });
    };
    const auto isInRound = [](const Outline& one, const Outline& round) {
        return round.radius() > one.radius() &&
               std::all_of(one.points().begin(), one.points().end(), [&](Vec2 point) {
                   return within(offsetFrom(round.edge(0), point), round.radius() - one.radius());
               });
    };
    const std::optional<Closest> closest = closestEdges(a, b, a.radius() + b.radius());
    if (first == second) {
        return Message::tr("which are the same shape in the same place");
    }
    if (!closest || closest->distance > a.radius() + b.radius() || isInRound(a, b) ||
        isInRound(b, a)) {
        return Message::tr("of which one lies inside the other");
    }
    return cornersIn(a, second) + cornersIn(b, first) == 0
               ? Message::tr("which cross, with no corner of either inside the other")
               : Message::tr("which overlap");
}

Message sentenceOnPair(const Witness& witness) {
    const Fault& fault = witness.fault;
    const Shape& a = witness.trial.shapes[fault.a];
    const Shape& b = witness.trial.shapes[fault.b];
    const auto label = [](const Shape& shape) {
        return Message::tr("%1 %2").arg(kindName(kindOf(shape.geometry)), shape.id);
    };
    if (witness.trial.topic == Case::Region) {
        return (fault.symptom == Fault::Extra
                    ? Message::tr(
                          "Asked for what meets the box of %2, it gives %1, which does not.")
                    : Message::tr(
                          "Asked for what meets the box of %2, it leaves out %1, which does."))
            .arg(label(a), label(b));
    }
    const double time = fault.frame / framesPerSecond;
    const Message pair = Message::tr("%1 and %2").arg(label(a), label(b));
    const auto rounded = [](Vec2 point) {
        return Message::tr("(%1, %2)").arg(roundedTo(6, point.x), roundedTo(6, point.y));
    };
    switch (fault.symptom) {
    case Fault::Missed:
        return Message::tr("It misses %1, %2.")
            .arg(pair, howTheyCollide(geometryAt(a, {}, time), geometryAt(b, {}, time)));
    case Fault::MissedTouching:
        return Message::tr("It misses %1, which touch exactly. Touching is colliding: compare with "
                           "<= where you have <.")
            .arg(pair);
    case Fault::Extra:
        return Message::tr(
                   "It keeps %1, which are apart, though it claims to be exact on those kinds.")
            .arg(pair);
    case Fault::Repeated:
        return Message::tr("It reports %1 more than once.").arg(pair);
    case Fault::ContactPoint:
        return Message::tr("Its contact for %1 has the point %2, which is not in both.")
            .arg(pair, rounded(fault.contact.point));
    case Fault::ContactNormal:
        return Message::tr("Its contact for %1 has the normal %2, which is not of length 1.")
            .arg(pair, rounded(fault.contact.normal));
    default:
        return Message::tr("Its contact for %1 moves the second by %2 along %3, which does not "
                           "leave them just touching.")
            .arg(pair, roundedTo(6, fault.contact.depth), rounded(fault.contact.normal));
    }
}

Message sentenceOn(const Witness& witness) {
    if (witness.fault.isAboutPair()) {
        return sentenceOnPair(witness);
    }
    if (witness.fault.endsWorker()) {
        return (witness.trial.shapes.empty() ? Message::tr("On a scene with no shapes, %1.")
                                             : Message::tr("On this scene, %1."))
            .arg(witness.fault.cause);
    }
    return witness.fault.symptom == Fault::Invalid
               ? Message::tr("It reports a pair that names no shape, or one shape twice. A pair is "
                             "two places in the list of shapes, counted from 0, and not two ids.")
               : Message::tr("It draws a figure with a number that is not finite, a negative "
                             "radius, or an unknown kind or role.");
}

/// Changes that leave the right answer as it is. One that cures the fault is a clue.
std::vector<std::pair<Case, Message>> curesFor(const Case& trial) {
    std::vector<std::pair<Case, Message>> cures;
    Case reversed = trial;
    if (trial.topic == Case::Pairs) {
        std::reverse(reversed.shapes.begin(), reversed.shapes.end());
    }
    cures.emplace_back(reversed,
                       Message::tr("It is right when the shapes come in the other order."));
    for (const unsigned which : {1U, 2U, 3U}) { // the first shape, the second, or both
        Case rewound = trial;
        for (std::size_t index = 0; index < rewound.shapes.size(); ++index) {
            auto* polygon = std::get_if<Polygon>(&rewound.shapes[index].geometry);
            if (polygon && (which >> index % 2 & 1U) != 0) {
                std::reverse(polygon->points.begin(), polygon->points.end());
            }
        }
        cures.emplace_back(
            rewound, Message::tr("It is right when the polygons wind the other way, or one does."));
    }

    const Aabb box = boundsOf(trial);
    const double size = magnitude(sizeOf(box));
    const Vec2 toCorner{-std::floor(box.min.x), -std::floor(box.min.y)};
    if (magnitude(box) > 100 * size && size > 0) {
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
    return {
        {[](AngledBox& box) { box.angle = -box.angle; },
         Message::tr("Its answers are those for obbs turned the other way: a rotation is "
                     "transposed, or has the wrong sign.")},
        {[](AngledBox& box) { box.angle *= 180 / std::numbers::pi; },
         Message::tr(
             "Its answers are those for angles in radians, but an obb's angle is in degrees.")},
        {[](AngledBox& box) { box.angle = 0; },
         Message::tr("Its answers are those for obbs that are not turned.")},
        {[](AngledBox& box) { box.half = box.half * 0.5; },
         Message::tr(
             "Its answers are those for obbs of half the size: an obb's half is halved already.")}};
}

std::optional<Message> misreadingBy(const Chain& chain, Examiner& examiner) {
    using PairSet = std::set<std::pair<Slot, Slot>>;
    ShapeMaker maker(chain, 1);
    std::vector<Geometry> boxes;
    while (boxes.size() < 40) {
        const Geometry box = maker.shape(COLISA_OBB);
        boxes.push_back(translated(box, maker.random().inSquare(12)));
    }
    const Case crowd{chain, numbered(boxes)};
    PairSet reported;
    for (const JudgedPair& pair : examiner.judgementOf(crowd).listed) {
        if (pair.kind != JudgedPair::Missed) {
            reported.emplace(pair.a, pair.b);
        }
    }
    for (const auto& [misread, clue] : misreadings()) {
        const Case seen = transformed(crowd, [change = misread](Geometry geometry) {
            change(std::get<AngledBox>(geometry));
            return geometry;
        });
        Progress unwatched;
        const Frame frame(sceneWith(seen.shapes), 0, 0, unwatched);
        PairSet expected;
        for (const Frame::Entry& entry : frame.truth()) {
            expected.emplace(Slot{entry.a}, Slot{entry.b});
        }
        if (expected == reported) {
            return clue;
        }
    }
    return std::nullopt;
}

/// Far from the origin, another clue says the same.
bool isWithinFloatRounding(const Witness& witness) {
    const auto& [trial, fault] = witness;
    if ((fault.symptom != Fault::Missed && fault.symptom != Fault::Extra) ||
        magnitude(boundsOf(trial)) > 100 * magnitude(sizeOf(boundsOf(trial)))) {
        return false;
    }
    const FlatScene shapes(sceneWith(trial.shapes), fault.frame / framesPerSecond);
    return reference::Referee(shapes.view(), COLISA_SINGLE).judge(fault.a, fault.b) ==
           reference::Meeting::Borderline;
}

std::vector<Message> circumstancesOf(const Witness& witness, const Chain& typed) {
    const auto& [trial, fault] = witness;
    std::vector<Message> clues;
    if (fault.frame > 0) {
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
    if (isWithinFloatRounding(witness)) {
        clues.push_back(
            Message::tr("The shapes are within a float's rounding of touching. A detector that "
                        "works in floats must declare single precision."));
    }
    if (trial.chain.threads != typed.threads) {
        clues.push_back(Message::tr("It goes wrong with %1 threads.").arg(trial.chain.threads));
    }
    if (trial.chain.text != typed.text) {
        clues.push_back(Message::tr("It goes wrong as %1.").arg(trial.chain.text));
    }
    if (std::any_of(trial.shapes.begin(), trial.shapes.end(),
                    [](const Shape& shape) { return isDegenerate(shape.geometry); })) {
        clues.push_back(Message::tr(
            "A shape has no size or no width, which is allowed: it is a point or a segment."));
    }
    return clues;
}

} // namespace

Diagnosis diagnose(const Witness& witness, const Chain& typed, Examiner& examiner) {
    const auto& [trial, fault] = witness;
    Diagnosis diagnosis{sentenceOn(witness), circumstancesOf(witness, typed)};
    const auto hasObb = [&](std::uint32_t shape) {
        return kindOf(witness.trial.shapes[shape].geometry) == COLISA_OBB;
    };
    if ((fault.symptom == Fault::Missed || fault.symptom == Fault::Extra) &&
        (hasObb(fault.a) || hasObb(fault.b))) {
        try {
            if (const auto clue = misreadingBy(trial.chain, examiner)) {
                diagnosis.clues = {*clue};
                return diagnosis;
            }
        } catch (const WorkerFault&) { // then it is no mere misreading
            examiner.restart();
        }
    }
    for (const auto& [cured, clue] : curesFor(trial)) {
        const bool given =
            !diagnosis.clues.empty() && diagnosis.clues.back().english() == clue.english();
        if (!given && cured.shapes != trial.shapes && !examiner.examine(cured)) {
            diagnosis.clues.push_back(clue);
        }
    }
    return diagnosis;
}

} // namespace colisa
