#include "questions/distances/distances.hpp"

#include "questions/common_cases.hpp"
#include "questions/measures.hpp"
#include "questions/probe_maker.hpp"
#include "scene/shape_index.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

using reference::Flaw;

Case apartCase(ShapeMaker& maker) {
    Case trial = variedPairCase(maker);
    const Vec2 shift = maker.random().gaussian(maker.random().among({2.0, 5.0, 50.0}));
    trial.shapes[1].geometry = translated(trial.shapes[1].geometry, shift);
    return trial;
}

/// %1 is the pair, %2 the distance given, and %3 and %4 its points.
Message distanceSentence(Flaw flaw) {
    switch (flaw) {
    case Flaw::NotANumber:
        return Message::tr(
            "Its distance for %1 has a number that is not finite: %2, from %3 to %4.");
    case Flaw::Negative:
        return Message::tr(
            "Its distance for %1 is %2, which is negative. Shapes that meet are 0 apart.");
    case Flaw::TooSmall:
        return Message::tr("Its distance for %1 is %2, which is too small.");
    case Flaw::TooLarge:
        return Message::tr("Its distance for %1 is %2, which is too large.");
    case Flaw::Flipped:
        return Message::tr("Its distance for %1 is right, but its points are swapped: the first, "
                           "%3, is on the second shape.");
    default:
        return Message::tr("Its distance for %1 is right, but its points %3 and %4 are not where "
                           "the shapes are nearest.");
    }
}

class DistancesQuestion : public MeasureQuestion<Distance> {
    const char* key() const override { return "distances"; }
    Message title() const override { return Message::tr("Distances"); }

    Answerers answerersIn(const Conventions& conventions) const override {
        return conventions.answerers({COLISA_DISTANCES});
    }

    /// Each is between a shape and one of its neighbours, if it has any.
    std::vector<Probe> makeProbes(ProbeMaker& maker, std::size_t count) const override {
        const FlatScene& shapes = maker.frame().shapes();
        std::vector<ShapeIndex::Entry> entries;
        for (std::uint32_t shape = 0; shape < shapes.size(); ++shape) {
            entries.emplace_back(maker.boundsOf(shape), shapes.slot(shape));
        }
        const ShapeIndex index(entries);
        return ProbeMaker::many(shapes.size() < 2 ? 0 : count, [&] {
            const std::uint32_t a = maker.anyShape();
            std::vector<Slot> near = index.slotsIn(grown(maker.boundsOf(a), 2 * maker.spacing()));
            std::ranges::sort(near);
            std::uint32_t b = shapes.indexOf(near[maker.random().below(near.size())]);
            while (b == a) {
                b = maker.anyShape();
            }
            return PairProbe{shapes.id(a), shapes.id(b)};
        });
    }

    Judgement judge(Answers& answers, Frame& frame, const Conventions& conventions,
                    bool /*listAgreed*/) const override {
        const Answerers answerers = answerersIn(conventions);
        Judgement judgement;
        for (const Answer<Distance>& answer : answers) {
            frame.checkProgress();
            const colisa_pair pair = frame.probedPairs()[judgement.outcomes.size()];
            if (!answer.hasValue() || !answerers.exist()) {
                judgement.record(ProbeOutcome::Unanswered);
                continue;
            }
            const auto flawOf = [&](const Distance& given) {
                return judgeDistance(frame.referee(), pair, given,
                                     answer.outcome != COLISA_NO_POINTS,
                                     {conventions.precision(), answerers.claims->declared.margin});
            };
            Flaw flaw = flawOf(answer.value);
            if ((flaw == Flaw::TooSmall || flaw == Flaw::Position) &&
                !isHeldExact(answerers, pair, frame)) {
                flaw = Flaw::Loose;
            } else if (flaw == Flaw::Position && flawOf(swapped(answer.value)) == Flaw::None) {
                flaw = Flaw::Flipped;
            }
            record(judgement, flaw, pair, answer, frame);
        }
        return judgement;
    }

    Message describe(const Fault& fault, const Frame& frame) const override {
        const auto* given = std::get_if<Distance>(&fault.given);
        return given ? distanceSentence(static_cast<Flaw>(fault.aspect.flaw))
                           .arg(pairText({fault.a, fault.b}, frame), answerText(given->distance, 0),
                                pointText(given->on_a), pointText(given->on_b))
                     : fault.cause;
    }

    Message expectation(const Fault& fault, const Frame& frame) const override {
        const Distance right = distanceOf(frame.referee(), frame.probedPairs().at(fault.probe));
        return right.distance == 0 ? Message::tr("Expected: 0, since they meet.")
                                   : Message::tr("Expected: %1, as from %2 to %3.")
                                         .arg(answerText(right.distance, 0), pointText(right.on_a),
                                              pointText(right.on_b));
    }

    /// An answer with no points is drawn along the referee's line. Shapes that meet are left to the
    /// question of contacts, unless the answer is wrong.
    Illustration draw(const Answers& answers, const Judgement& judgement,
                      Frame& frame) const override {
        Illustration picture{.caption = tallyCaption(title(), judgement.tally)};
        for (std::size_t probe = 0; probe < answers.size(); ++probe) {
            const Distance right = distanceOf(frame.referee(), frame.probedPairs()[probe]);
            Distance given = answers[probe].value;
            if (answers[probe].outcome == COLISA_NO_POINTS) {
                const Vec2 way =
                    right.on_a == right.on_b ? Vec2{1, 0} : normalised(right.on_b - right.on_a);
                given = {given.distance, right.on_a, right.on_a + way * given.distance};
            }
            const std::optional<AnswerMark::Source> source = sourceFor(judgement.outcomes[probe]);
            if (right.distance >
                0) { // of several right answers, it shows the one that the chain gave
                const Distance& shown = source == AnswerMark::Right ? given : right;
                picture.answers.push_back({AnswerMark::Referee, shown.on_a, shown.on_b});
            }
            if (source && given.distance > 0 &&
                magnitude(given.on_a) + magnitude(given.on_b) < 1e40) {
                picture.answers.push_back({*source, given.on_a, given.on_b});
            }
            if (answers.size() == 1) {
                picture.caption =
                    comparedCaption(Message::tr("Distance"), judgement.outcomes[probe],
                                    briefText(given.distance, 0), briefText(right.distance, 0));
            }
        }
        return picture;
    }

    std::vector<Attack> ownAttacks() const override {
        const auto overlapping = [](ShapeMaker& maker) {
            return maker.random().among({containmentCase, crossingCase})(maker);
        };
        const auto rescaled = [](ShapeMaker& maker) {
            return atAnotherScale(apartCase(maker), maker);
        };
        return {{"distances", Message::tr("distances"), 150, askedInPairs(apartCase)},
                {"distances-parallel", Message::tr("distances between parallel faces"), 80,
                 askedInPairs(parallelFacesCase)},
                {"distances-near", Message::tr("distances near touching"), 80,
                 askedInPairs(anyHardCase)},
                {"distances-overlapping", Message::tr("distances of shapes that overlap"), 60,
                 askedInPairs(overlapping)},
                {"distances-scales", Message::tr("distances at other scales"), 60,
                 askedInPairs(rescaled)}};
    }
};

} // namespace

const Question& distancesQuestion() {
    static const DistancesQuestion question;
    return question;
}

Distance findDistance(const ChainOnScene& asked, const PairProbe& pair) {
    requireAnswer(distancesQuestion(), asked.chain);
    Distance found{};
    askUnjudged(asked, [&](Worker& worker, Frame& frame) {
        frame.setProbes({pair});
        const auto ask = [&](call::LinkNumber link) {
            worker.run(call::MeasurePairs<Distance>{frame.probedPairs(), link});
            return fetchMeasures<Distance>(worker, 1).front();
        };
        const Answer<Distance> answer =
            ask(Conventions(asked.chain).answerers({COLISA_DISTANCES}).test);
        const colisa_pair both = frame.probedPairs().front();
        found = answer.value;
        if (!answer.hasValue()) {
            throw Error(Message::tr("%1 gives no distance for %2")
                            .arg(asked.chain.text, pairText(both, frame)));
        }
        if (!std::isfinite(found.distance + found.on_a.x + found.on_a.y + found.on_b.x +
                           found.on_b.y) ||
            isClearlyNegative(found.distance, both, frame)) {
            throw WorkerFault(
                WorkerFault::Crashed,
                distanceSentence(found.distance < 0 ? Flaw::Negative : Flaw::NotANumber)
                    .arg(pairText(both, frame), answerText(found.distance, 0),
                         pointText(found.on_a), pointText(found.on_b)));
        }
        found.distance = std::max(found.distance, 0.0);
        if (answer.outcome == COLISA_NO_POINTS) {
            const Distance ours = ask(call::colisaItself).value;
            found = {found.distance, ours.on_a, ours.on_b};
            if (asked.caveat) {
                asked.caveat(Message::tr("The chain gives no points, so these are colisa's own"));
            }
        }
    });
    return found;
}

} // namespace colisa
