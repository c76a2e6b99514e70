#include "questions/contacts/contacts.hpp"

#include "questions/common_cases.hpp"
#include "questions/measures.hpp"
#include "questions/probe_maker.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

using reference::Flaw;

/// One shape far into the other, but off its middle, so that the ways out differ.
Case deepCase(ShapeMaker& maker) {
    const auto [first, second] = maker.kinds();
    const Geometry large = scaled(maker.variedShape(first), {0, 0}, {2, 2});
    const Geometry other = maker.variedShape(second);
    return {maker.chain(), numbered({large, translated(other, maker.random().gaussian(0.6))})};
}

/// The rules for the link that gives a chain's contacts.
class ContactRuling {
public:
    ContactRuling(const Frame& frame, const Conventions& conventions, const LinkClaims& link)
        : m_frame(frame), m_declared(link.declared),
          m_rules{.leeway = {conventions.precision(), link.declared.margin}},
          m_promisesLeast(link.offers(COLISA_MANIFOLDS)) {
        const colisa_scene flat = frame.shapes().view();
        for (std::uint32_t index = 0; !m_promisesLeast && index < flat.count; ++index) {
            m_rules.leastBand =
                std::max(m_rules.leastBand,
                         conventions.range().slack * magnitude(bounds(Shapes(flat)[index])));
        }
    }

    /// COLISA_CONTACTS cannot say that shapes are apart, so it is judged only where they surely
    /// meet.
    bool isJudged(colisa_pair pair, Frame& frame) const {
        return m_promisesLeast || frame.meeting(pair.a, pair.b, m_rules.leeway.precision) >=
                                      reference::Meeting::Touching;
    }

    Flaw flawOf(colisa_pair pair, const Answer<Manifold>& answer) const {
        // A link's "a" is the first shape that it is handed, which is the second of a pair turned
        // round.
        using Place = DetectorConventions::ContactPoint;
        const Place place = m_declared.contactPoint;
        reference::ContactRules rules = m_rules;
        rules.inFirst = place == Place::Both || place == Place::A;
        rules.inSecond = place == Place::Both || place == Place::B;
        if (m_declared.swaps(m_frame.kind(pair.a), m_frame.kind(pair.b))) {
            std::swap(rules.inFirst, rules.inSecond);
        }
        return judgeContact(m_frame.referee(), pair,
                            answer.hasValue() ? std::optional(answer.value) : std::nullopt, rules);
    }

    bool promisesLeast() const { return m_promisesLeast; }

private:
    const Frame& m_frame;
    const DetectorConventions& m_declared;
    reference::ContactRules m_rules;
    bool m_promisesLeast;
};

/// %1 is the pair, %2 the depth given, %3 the normal, %4 the point, and %5 the least depth.
Message contactSentence(Flaw flaw, bool hasLeastDepth) {
    switch (flaw) {
    case Flaw::NotANumber:
        return Message::tr("Its contact for %1 has a number that is not finite: the depth %2, the "
                           "normal %3 and the point %4.");
    case Flaw::Negative:
        return Message::tr("Its contact for %1 has the depth %2, which is negative.");
    case Flaw::Missed:
        return Message::tr("It gives no contact for %1, which overlap.");
    case Flaw::Phantom:
        return Message::tr("It gives a contact for %1, which are apart.");
    case Flaw::NormalLength:
        return Message::tr("Its contact for %1 has the normal %3, which is not of length 1.");
    case Flaw::Flipped:
        return Message::tr("In its contact for %1, the normal is flipped: %3 pushes the second "
                           "shape into the first.");
    case Flaw::Position:
        return Message::tr("Its contact for %1 has the point %4, which is not in both shapes, nor "
                           "where its convention contact_point allows.");
    case Flaw::NotLeast:
        return Message::tr("Its contact for %1 has depth %2, where the least is %5. Moving along "
                           "%3 does separate them, but there is a shorter way.");
    default:
        if (hasLeastDepth) {
            return Message::tr("Its contact for %1 has the right depth, but moving the second "
                               "along %3 does not leave them just touching.");
        }
        return flaw == Flaw::TooSmall
                   ? Message::tr("Its contact for %1 has depth %2, where the least is %5. That far "
                                 "along %3, they still overlap.")
                   : Message::tr("Its contact for %1 has depth %2, where the least is %5. That far "
                                 "along %3, there is a gap between them.");
    }
}

Message moveText(const std::optional<Manifold>& contact, double scale) {
    return contact ? Message::tr("depth %1").arg(briefText(contact->depth, scale))
                   : Message::tr("none");
}

double scaleOf(colisa_pair pair, const Frame& frame) {
    return magnitude(
        merged(boundsOf(frame.shape(pair.a).geometry), boundsOf(frame.shape(pair.b).geometry)));
}

class ContactsQuestion : public MeasureQuestion<Manifold> {
    const char* key() const override { return "contacts"; }
    Message title() const override { return Message::tr("Contacts"); }

    Answerers answerersIn(const Conventions& conventions) const override {
        return conventions.answerers({COLISA_CONTACTS, COLISA_MANIFOLDS});
    }

    /// The pairs that meet, or a sample of them.
    std::vector<Probe> makeProbes(ProbeMaker& maker, std::size_t count) const override {
        const FlatScene& shapes = maker.frame().shapes();
        const std::vector<MeetingPair>& pairs = maker.frame().truePairs().sorted;
        std::vector<Probe> probes;
        for (std::size_t left = pairs.size(); const MeetingPair& pair : pairs) {
            if (maker.random().below(left--) < count - probes.size()) {
                probes.emplace_back(PairProbe{shapes.id(pair.a), shapes.id(pair.b)});
            }
        }
        return probes;
    }

    Judgement judge(Answers& answers, Frame& frame, const Conventions& conventions,
                    bool /*listAgreed*/) const override {
        const Answerers answerers = answerersIn(conventions);
        std::optional<ContactRuling> ruling;
        if (answerers.exist()) {
            ruling.emplace(frame, conventions, *answerers.claims);
        }
        Judgement judgement;
        for (const Answer<Manifold>& answer : answers) {
            frame.checkProgress();
            const colisa_pair pair = frame.probedPairs()[judgement.outcomes.size()];
            if (ruling && !ruling->isJudged(pair, frame)) {
                judgement.record(ProbeOutcome::Nothing);
                continue;
            }
            if (!ruling || answer.outcome == COLISA_UNANSWERED) {
                judgement.record(ProbeOutcome::Unanswered);
                continue;
            }
            Flaw flaw = ruling->flawOf(pair, answer);
            const bool isExact = ruling->promisesLeast()
                                     ? isHeldExact(answerers, pair, frame)
                                     : !frame.hasHoles(pair.a) && !frame.hasHoles(pair.b);
            if (!isExact && flaw > Flaw::Missed) {
                flaw = Flaw::Loose;
            } else if (flaw == Flaw::NotLeast && answer.outcome == COLISA_NOT_LEAST) {
                ++judgement.tally.notLeast;
                flaw = Flaw::None;
            }
            record(judgement, flaw, pair, answer, frame);
        }
        return judgement;
    }

    Message describe(const Fault& fault, const Frame& frame) const override {
        const auto* given = std::get_if<Manifold>(&fault.given);
        if (!given) {
            return fault.cause;
        }
        const colisa_pair pair{fault.a, fault.b};
        const std::optional<Manifold> right = contactOf(frame.referee(), pair);
        const bool hasLeastDepth =
            right && std::abs(given->depth - right->depth) <= 1e-6 * right->depth;
        const Message points =
            given->point == given->second_point
                ? pointText(given->point)
                : Message::tr("%1 or %2")
                      .arg(pointText(given->point), pointText(given->second_point));
        return contactSentence(static_cast<Flaw>(fault.aspect.flaw), hasLeastDepth)
            .arg(pairText(pair, frame), answerText(given->depth, 0), pointText(given->normal),
                 points,
                 right ? answerText(right->depth, scaleOf(pair, frame)) : Message::tr("not known"));
    }

    Message expectation(const Fault& fault, const Frame& frame) const override {
        const colisa_pair pair = frame.probedPairs().at(fault.probe);
        if (frame.referee().judge(pair.a, pair.b) == reference::Meeting::Apart) {
            return Message::tr("Expected: no contact, at a distance of %1.")
                .arg(answerText(distanceOf(frame.referee(), pair).distance, 0));
        }
        const std::optional<Manifold> right = contactOf(frame.referee(), pair);
        return right ? Message::tr("Expected: a contact such as the point %1, with the normal %2 "
                                   "and a depth of %3.")
                           .arg(pointText(right->point), pointText(right->normal),
                                answerText(right->depth, scaleOf(pair, frame)))
                     : Message();
    }

    /// The second shape is drawn where each move would put it.
    Illustration draw(const Answers& answers, const Judgement& judgement,
                      Frame& frame) const override {
        Illustration picture;
        for (std::size_t probe = 0; probe < answers.size(); ++probe) {
            frame.checkProgress();
            const colisa_pair pair = frame.probedPairs()[probe];
            const auto mark = [&](AnswerMark::Source source, const Manifold& contact) {
                const Vec2 end = contact.point + contact.normal * contact.depth;
                if (magnitude(contact.point) + magnitude(end) < 1e40) {
                    picture.answers.push_back({.source = source,
                                               .from = contact.point,
                                               .to = end,
                                               .mover = frame.shape(pair.b).geometry});
                }
            };
            const std::optional<Manifold> right = contactOf(frame.referee(), pair);
            const auto given =
                answers[probe].hasValue() ? std::optional(answers[probe].value) : std::nullopt;
            const std::optional<AnswerMark::Source> source = sourceFor(judgement.outcomes[probe]);
            if (right) { // of several right answers, it shows the one that the chain gave
                mark(AnswerMark::Referee, given && source == AnswerMark::Right ? *given : *right);
            }
            if (given && source) {
                mark(*source, *given);
            }
            if (right || given) {
                picture.caption =
                    answers.size() > 1
                        ? tallyCaption(title(), judgement.tally)
                        : comparedCaption(Message::tr("Contact"), judgement.outcomes[probe],
                                          moveText(given, 0),
                                          moveText(right, scaleOf(pair, frame)));
            }
        }
        return picture;
    }

    std::vector<Attack> ownAttacks() const override {
        const auto rescaled = [](ShapeMaker& maker) {
            return atAnotherScale(variedPairCase(maker), maker);
        };
        return {{"contacts", Message::tr("contacts"), 300, askedInPairs(anyHardCase)},
                {"contacts-parallel", Message::tr("contacts of parallel faces"), 80,
                 askedInPairs(parallelFacesCase), 1004},
                {"contacts-deep", Message::tr("deep contacts"), 80, askedInPairs(deepCase), 1005},
                {"contacts-crossing", Message::tr("contacts of shapes that cross"), 80,
                 askedInPairs(crossingCase), 1006},
                {"contacts-scales", Message::tr("contacts at other scales"), 60,
                 askedInPairs(rescaled), 1007}};
    }
};

} // namespace

const Question& contactsQuestion() {
    static const ContactsQuestion question;
    return question;
}

Message describeUnsound(const Manifold& contact, colisa_pair pair, const Frame& frame) {
    return contactSentence(contact.depth < 0 ? Flaw::Negative : Flaw::NotANumber, false)
        .arg(pairText(pair, frame), answerText(contact.depth, 0), pointText(contact.normal),
             pointText(contact.point));
}

} // namespace colisa
