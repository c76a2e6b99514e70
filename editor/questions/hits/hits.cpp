#include "questions/hits/hits.hpp"

#include "questions/hits/paths.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

using reference::Duty;
using reference::Flaw;
using reference::ShapeHit;

/// What the chain said of one probe.
struct ProbeAnswers {
    ProbeAnswers(const call::Hits& hits, std::size_t probe) {
        for (const call::ProbeHit& hit :
             std::ranges::equal_range(hits.found, probe, {}, &call::ProbeHit::probe)) {
            if (!hit.answer.hasValue()) {
                unanswered.push_back(hit.shape);
            } else if (!first) {
                first = {hit.shape, hit.answer.value};
            }
        }
        std::ranges::sort(unanswered);
    }

    std::optional<ShapeHit> first;
    std::vector<std::uint32_t> unanswered; ///< Shapes, in order.
};

bool isInTheWay(const reference::Path& path, std::uint32_t shape, const Frame& frame) {
    return !path.mover || mayHit(frame.shapes().view(), *path.mover, shape);
}

std::optional<ShapeHit> refereesHit(const reference::Path& path, const Frame& frame) {
    return firstHit(frame.referee(), path,
                    [&](std::uint32_t shape) { return isInTheWay(path, shape, frame); });
}

class HitJudge {
public:
    HitJudge(const Frame& frame, const Conventions& conventions, const Answerers& answerers)
        : m_frame(frame), m_answerers(answerers),
          m_leeway{conventions.precision(), answerers.claims->declared.margin} {}

    void judge(const reference::Path& path, const ProbeAnswers& answers,
               Judgement& judgement) const {
        const bool missesFromInside = !path.mover && m_answerers.claims->declared.rayInside ==
                                                         DetectorConventions::RayInside::Misses;
        const auto [flaw, shape] = judgeHit(m_frame.referee(), path, answers.first,
                                            {m_leeway, missesFromInside, [&](std::uint32_t each) {
                                                 return dutyTo(each, path, answers);
                                             }});
        if (flaw == Flaw::None) {
            judgement.record(outcomeIfSound(path, answers));
            return;
        }
        if (flaw == Flaw::Loose) {
            ++judgement.tally.unjudged;
            judgement.record(ProbeOutcome::Loose);
            return;
        }
        Fault fault{.symptom = Fault::WrongValue,
                    .a = shape,
                    .b = answers.first ? answers.first->shape : shape,
                    .aspect = {static_cast<int>(flaw)},
                    .probe = judgement.outcomes.size()};
        if (answers.first) {
            fault.given = answers.first->hit;
        }
        const auto hitsBy = [&](double t) {
            return surelyHits(m_frame.referee(), path, fault.a, t, m_leeway);
        };
        fault.aspect.startsInside = hitsBy(0);
        fault.isClear = fault.aspect.startsInside || (hitsBy(1) && !hitsBy(0.01));
        judgement.addFault(&Tally::wrongValues, std::move(fault));
        judgement.record(outcomeOfWrong(flaw));
    }

private:
    Duty dutyTo(std::uint32_t shape, const reference::Path& path,
                const ProbeAnswers& answers) const {
        if (!isInTheWay(path, shape, m_frame) ||
            std::ranges::binary_search(answers.unanswered, shape)) {
            return Duty::None;
        }
        const std::uint32_t other = path.mover.value_or(shape);
        return isHeldExact(m_answerers, {shape, other}, m_frame) ? Duty::Exact : Duty::Volume;
    }

    /// The outcome for an answer that has no flaw. It still counts as unanswered if a shape for
    /// which the chain gave no answer is hit sooner.
    ProbeOutcome outcomeIfSound(const reference::Path& path, const ProbeAnswers& answers) const {
        const double t = answers.first ? std::clamp(answers.first->hit.t, 0.0, 1.0) : 1;
        const auto comesFirst = [&](std::uint32_t shape) {
            return t > 0 && surelyHits(m_frame.referee(), path, shape, t, m_leeway);
        };
        if (std::ranges::any_of(answers.unanswered, comesFirst)) {
            return ProbeOutcome::Unanswered;
        }
        return answers.first ? ProbeOutcome::Right : ProbeOutcome::Nothing;
    }

    const Frame& m_frame;
    const Answerers& m_answerers;
    reference::Leeway m_leeway;
};

/// %1 is the probe, %2 the shape at fault, %3 the t given, %4 the normal, and %5 the shape named.
Message hitSentence(Flaw flaw, bool isFromInside) {
    switch (flaw) {
    case Flaw::Missed:
        return isFromInside ? Message::tr("For %1, it misses %2, though it starts inside.")
                            : Message::tr("For %1, it misses %2.");
    case Flaw::NotFirst:
        return Message::tr("For %1, it hits %5 at t = %3, but passes through %2 on the way.");
    case Flaw::Phantom:
        return Message::tr("For %1, it hits %2 at t = %3, but they never meet.");
    case Flaw::NotANumber:
        return Message::tr(
            "For %1, its hit on %2 has a number that is not finite: t = %3, with the normal %4.");
    case Flaw::Negative:
        return Message::tr("For %1, it hits %2 at t = %3, which is negative.");
    case Flaw::PastTheEnd:
        return Message::tr("For %1, it hits %2 at t = %3, which is past the end.");
    case Flaw::TooSmall:
        return Message::tr("For %1, it hits %2 at t = %3, where they do not touch.");
    case Flaw::TooLarge:
        return isFromInside ? Message::tr("For %1, it hits %2 at t = %3, though it starts inside.")
                            : Message::tr("For %1, it hits %2 at t = %3, which is too late.");
    case Flaw::FromInside:
        return Message::tr(
            "For %1, it hits %2 from inside, though with ray_inside=miss such a ray misses.");
    case Flaw::NormalLength:
        return Message::tr("For %1, its hit on %2 has the normal %4, which is not of length 1.");
    case Flaw::Flipped:
        return Message::tr("For %1, the normal is flipped: %4 points into %2, and not out of it.");
    default:
        return Message::tr(
            "For %1, its hit on %2 has the normal %4, which is not that of the surface there.");
    }
}

AnswerMark markOf(AnswerMark::Source source, const reference::Path& path,
                  const std::optional<ShapeHit>& found, const Frame& frame) {
    AnswerMark mark{source, path.start, {}, found.has_value()};
    if (path.mover) {
        mark.mover = frame.shape(*path.mover).geometry;
        mark.from = pivotOf(*mark.mover);
    }
    const bool isDrawable =
        found && std::abs(found->hit.t) < 100 && magnitude(found->hit.normal) < 100;
    mark.to = mark.from + path.move * (isDrawable ? found->hit.t : 1);
    mark.normal = isDrawable ? found->hit.normal : Vec2{0, 0};
    return mark;
}

Message hitText(const std::optional<ShapeHit>& found, const Frame& frame) {
    return found ? Message::tr("%1 at t = %2")
                       .arg(frame.label(found->shape), briefText(found->hit.t, 1))
                 : Message::tr("no hit");
}

} // namespace

template <class Path>
bool HitsQuestion<Path>::isAnsweredBy(const Conventions& conventions) const {
    return answerersFor<Path>(conventions).exist();
}

template <class Path>
RunReport HitsQuestion<Path>::run(Worker& worker, const Frame& frame,
                                  const Conventions& conventions, double burstMs) const {
    const Answerers answerers = answerersFor<Path>(conventions);
    if (!answerers.exist()) {
        return worker.run(call::FindHits<Path>{});
    }
    return worker.run(call::FindHits<Path>{pathsIn<Path>(frame), answerers.index, answerers.test},
                      burstMs);
}

template <class Path>
call::Hits HitsQuestion<Path>::fetch(Worker& worker, const Frame& frame) const {
    return fetchHitsOf<Path>(worker, frame);
}

template <class Path>
Judgement HitsQuestion<Path>::judge(call::Hits& hits, Frame& frame, const Conventions& conventions,
                                    bool /*listAgreed*/) const {
    const Answerers answerers = answerersFor<Path>(conventions);
    Judgement judgement;
    for (const Path& path : pathsIn<Path>(frame)) {
        frame.checkProgress();
        if (answerers.exist()) {
            HitJudge(frame, conventions, answerers)
                .judge(forReferee(path), ProbeAnswers(hits, judgement.outcomes.size()), judgement);
        } else {
            judgement.record(ProbeOutcome::Unanswered);
        }
    }
    return judgement;
}

template <class Path>
Illustration HitsQuestion<Path>::draw(const call::Hits& hits, const Judgement& judgement,
                                      Frame& frame) const {
    Illustration picture{.caption = tallyCaption(title(), judgement.tally)};
    for (std::size_t probe = 0; probe < judgement.outcomes.size(); ++probe) {
        frame.checkProgress();
        const reference::Path path = forReferee(pathsIn<Path>(frame)[probe]);
        const std::optional<ShapeHit> right = refereesHit(path, frame);
        const std::optional<ShapeHit> given = ProbeAnswers(hits, probe).first;
        const std::optional<AnswerMark::Source> source = sourceFor(judgement.outcomes[probe]);
        picture.answers.push_back(markOf(AnswerMark::Referee, path, right, frame));
        if (source) {
            picture.answers.push_back(markOf(*source, path, given, frame));
        }
        if (judgement.outcomes.size() == 1) {
            picture.caption = comparedCaption(path.mover ? Message::tr("Cast") : Message::tr("Ray"),
                                              judgement.outcomes[probe], hitText(given, frame),
                                              hitText(right, frame));
        }
    }
    return picture;
}

template <class Path>
Message HitsQuestion<Path>::describe(const Fault& fault, const Frame& frame) const {
    if (fault.symptom != Fault::WrongValue) {
        return fault.cause;
    }
    const auto* given = std::get_if<Hit>(&fault.given);
    const Hit hit = given ? *given : Hit{};
    return hitSentence(static_cast<Flaw>(fault.aspect.flaw), fault.aspect.startsInside)
        .arg(pathText(pathsIn<Path>(frame).at(fault.probe), frame), frame.label(fault.a),
             answerText(hit.t, 0), pointText(hit.normal), frame.label(fault.b));
}

template <class Path>
Message HitsQuestion<Path>::expectation(const Fault& fault, const Frame& frame) const {
    if (fault.aspect.flaw == static_cast<int>(Flaw::FromInside)) {
        return {};
    }
    const reference::Path path = forReferee(pathsIn<Path>(frame).at(fault.probe));
    const std::optional<ShapeHit> right = refereesHit(path, frame);
    if (!right) {
        return Message::tr("Expected: no hit.");
    }
    return (right->hit.normal == Vec2{0, 0}
                ? Message::tr("Expected: a hit on %1 at t = %2.")
                : Message::tr("Expected: a hit on %1 at t = %2, with a normal such as %3."))
        .arg(frame.label(right->shape), answerText(right->hit.t, 1), pointText(right->hit.normal));
}

template <class Path>
std::vector<Attack> HitsQuestion<Path>::attacks(const Chain& chain, const Chain* /*index*/) const {
    return answerersFor<Path>(Conventions(chain)).areUnderTest ? ownAttacks()
                                                               : std::vector<Attack>();
}

template class HitsQuestion<Ray>;
template class HitsQuestion<Cast>;

} // namespace colisa
