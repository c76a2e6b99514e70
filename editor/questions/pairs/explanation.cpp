// Wrong pairs, in words.
#include "questions/pairs/pairs.hpp"

#include "geometry/closest.hpp"
#include "geometry/overlap.hpp"
#include "questions/answer_text.hpp"

namespace colisa {
namespace {

/// How two shapes collide, where that is one of the ways that tests forget.
Message howTheyCollide(const Geometry& first, const Geometry& second) {
    const Outline a(viewOf(first));
    const Outline b(viewOf(second));
    const auto cornersIn = [](const Outline& one, const Geometry& other) {
        return std::ranges::count_if(one.points(), [&](Vec2 point) {
            return overlap(ShapeView(Circle{point, one.radius()}), viewOf(other));
        });
    };
    const auto isInRound = [](const Outline& one, const Outline& round) {
        return round.radius() > one.radius() && std::ranges::all_of(one.points(), [&](Vec2 point) {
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

/// The first few pairs of one kind, by id.
Message examplesOf(const Judgement& judgement, JudgedPair::Kind kind, bool namesEveryFrame) {
    constexpr std::size_t mostExamples = 5;
    Message examples;
    std::size_t count = 0;
    for (const JudgedPair& each : judgement.listed) {
        if (each.kind != kind) {
            continue;
        }
        if (count++ == mostExamples) {
            return Message::tr("%1, ...").arg(examples);
        }
        const auto [a, b] = std::minmax(each.idA, each.idB);
        const Message pair = each.frame == 0 && !namesEveryFrame
                                 ? Message::tr("%1 and %2").arg(a, b)
                                 : Message::tr("%1 and %2 in frame %3").arg(a, b, each.frame);
        examples = examples.empty() ? pair : Message::tr("%1, %2").arg(examples, pair);
    }
    return examples;
}

} // namespace

Message describePairFault(const Fault& fault, const Frame& frame) {
    if (!fault.isAboutPair()) {
        return fault.cause;
    }
    const Message pair = pairText({fault.a, fault.b}, frame);
    switch (fault.symptom) {
    case Fault::Missed:
        return Message::tr("It misses %1, %2.")
            .arg(pair,
                 howTheyCollide(frame.shape(fault.a).geometry, frame.shape(fault.b).geometry));
    case Fault::MissedTouching:
        return Message::tr("It misses %1, which touch exactly. Touching is colliding: compare with "
                           "<= where you have <.")
            .arg(pair);
    case Fault::KeptTouching:
        return Message::tr(
                   "It reports %1, which touch exactly, though it declares that touching is apart.")
            .arg(pair);
    case Fault::Extra:
        return Message::
            tr("It reports %1, which are apart. On those kinds of shape it is meant to be exact.")
                .arg(pair);
    default:
        return Message::tr("It reports %1 more than once.").arg(pair);
    }
}

std::vector<Message> pairFindings(const Judgement& judgement, bool namesEveryFrame) {
    const Tally& tally = judgement.tally;
    std::vector<Message> findings;
    const auto report = [&](std::uint64_t count, JudgedPair::Kind kind, const Message& pattern) {
        if (count > 0) {
            findings.push_back(pattern.arg(count, examplesOf(judgement, kind, namesEveryFrame)));
        }
    };
    report(tally.missed, JudgedPair::Missed,
           Message::tr("colliding pairs that it missed: %1 (shapes %2)"));
    if (tally.missed > 0 && tally.missed == tally.missedTouching) {
        findings.push_back(Message::tr("it missed only pairs that touch exactly. Touching is "
                                       "colliding: compare with <= where you have <, or declare "
                                       "touching=apart if you mean it"));
    }
    if (tally.missed > 0 && tally.returnedNothing > 0) {
        findings.push_back(Message::tr("times that its collide returned nothing (None or "
                                       "undefined), which counts as apart: %1")
                               .arg(tally.returnedNothing));
    }
    report(tally.wrongExtra, JudgedPair::WrongExtra,
           Message::tr("pairs that it reported though they are apart, on kinds of shape that it "
                       "claims to be exact on: %1 (shapes %2)"));
    report(tally.repeated, JudgedPair::Repeated, Message::tr("repeated pairs: %1 (shapes %2)"));
    if (tally.invalid > 0) {
        findings.push_back(
            Message::tr("it reported pairs that name no shape, or one shape twice: %1")
                .arg(tally.invalid));
    }
    if (tally.excused > 0) {
        findings.push_back(
            Message::tr("pairs that it got wrong, but that are excused because it works in floats, "
                        "whose rounding is that large: %1. It is not ranked")
                .arg(tally.excused));
    }
    return findings;
}

} // namespace colisa
