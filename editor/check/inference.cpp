#include "check/inference.hpp"

#include "check/ladders.hpp"
#include "check/margin.hpp"
#include "check/shrinking.hpp"
#include "questions/separation.hpp"
#include "scene/transform.hpp"

#include <set>

namespace colisa {
namespace {

/// Whether one count of failures is greater than another by more than a change of cases explains.
bool isClearlyMore(std::size_t count, std::size_t other) {
    return other == 0 ? count > 0 : count > 2 * other + 10;
}

/// Two shapes that touch, made larger and then pushed a little into each other.
Case nudgedTogether(const Counterexample& example, double scale) {
    const Case& found = example.trial;
    Case trial =
        placed(found.lives.empty() ? found : found.stoppedAt(example.fault.frame), scale, {0, 0});
    Geometry& moved = trial.shapes.at(example.fault.a).geometry;
    const Vec2 way = pivotOf(trial.frame().shape(example.fault.b).geometry) - pivotOf(moved);
    const auto step = [](double along) { return along == 0 ? 0 : std::copysign(1, along); };
    moved = translated(moved, {step(way.x), step(way.y)});
    return trial;
}

class Inferrer {
public:
    Inferrer(const Chain& chain, const Survey& first, std::uint64_t seed, Surveyor& surveyor,
             CaseRunner& runner)
        : m_chain(chain), m_first(first), m_seed(seed), m_surveyor(surveyor), m_runner(runner) {
        for (const Link& link : chain.links) {
            if (chain.isUnderTest(link)) {
                m_declared = link.detector.conventions;
            }
        }
    }

    std::optional<Inference> infer() {
        // A fault that rests on earlier cases comes and goes whatever the conventions are.
        m_runner.restart();
        if (!fails(m_first.findings.front().example, m_chain)) {
            return std::nullopt;
        }
        climbToTheTop();
        if (!isAnyKindCured(m_first, m_strict) || m_strict.hung) {
            return std::nullopt;
        }
        for (std::size_t index = 0; index < m_ladders.size(); ++index) {
            settle(index);
        }
        return m_evidence.empty() ? std::nullopt : std::optional(confirm());
    }

private:
    // ---- Trying the ladders where they stand ----

    DetectorConventions wanted() const {
        DetectorConventions conventions = m_declared;
        for (const Ladder& ladder : m_ladders) {
            ladder.rungs.at(ladder.at)(conventions);
        }
        return conventions;
    }

    std::vector<ConventionEntry> added() const {
        const std::vector<ConventionEntry> declared = entriesOf(m_declared);
        std::vector<ConventionEntry> entries = entriesOf(wanted());
        std::erase_if(entries, [&](const ConventionEntry& entry) {
            return std::ranges::count(declared, entry) > 0;
        });
        return entries;
    }

    Chain chainNow() const { return assuming(m_chain, conventionsText(added())); }

    /// With one ladder at another rung.
    Chain chainWith(Ladder& ladder, std::size_t rung) {
        const std::size_t before = std::exchange(ladder.at, rung);
        Chain chain = chainNow();
        ladder.at = before;
        return chain;
    }

    bool fails(const Counterexample& example, const Chain& chain) {
        const auto impatient = m_runner.impatientIf(example.isSlow);
        return m_runner.run(judgedAs(example.trial, chain)).has_value();
    }

    Surveyor::Request requestFor(const Chain& chain) const {
        return {chain, Message::tr("Working out the conventions of %1: %2").arg(m_chain.text),
                m_seed, true};
    }

    bool isAnyKindCured(const Survey& before, const Survey& after, bool byRounding = false) {
        return std::ranges::any_of(before.findings, [&](const Finding& finding) {
            const FailureKind kind(finding.example);
            return isClearlyMore(before.countOf(kind), after.countOf(kind)) &&
                   (!byRounding ||
                    (after.countOf(kind) == 0 && looksLikeRounding(finding.example)));
        });
    }

    /// Whether the failure could come from rounding the shapes to whole numbers. Declaring whole
    /// numbers would hide any small error, so more is asked: the error must be a fair part of a
    /// unit, and must go away when the shapes are made larger.
    bool looksLikeRounding(const Counterexample& example) {
        const auto& [trial, fault, isSlow] = example;
        if (fault.symptom != Fault::Missed && fault.symptom != Fault::Extra) {
            return fault.endsWorker();
        }
        const Frame frame = trial.frame(fault.frame);
        const Geometry& a = frame.shape(fault.a).geometry;
        const Geometry& b = frame.shape(fault.b).geometry;
        const Case pair{m_chain, numbered({a, b})};
        return std::abs(separationOf(a, b)) > 0.1 && !m_runner.run(placed(pair, 64, {0, 0}));
    }

    // ---- First, as strict as can be. What fails there is a bug. ----

    void climbToTheTop() {
        m_ladders = limitLadders(m_declared);
        if (const double margin = widestMargin(); margin > m_declared.margin) {
            m_ladders.push_back(marginLadder(margin));
        }
        m_ladders.push_back(touchingLadder(m_declared));
        m_strict = m_surveyor.survey(requestFor(chainNow()));
        std::set<std::string> taken;
        for (Ladder& option : optionalLadders(m_declared)) {
            if (m_strict.findings.empty() || m_strict.hung || taken.contains(option.key)) {
                continue;
            }
            option.at = 1;
            const auto place = m_ladders.insert(m_ladders.end() - 1, option);
            Survey with = m_surveyor.survey(requestFor(chainNow()));
            if (isAnyKindCured(m_strict, with, option.key == "integers") &&
                (option.key != "ray_inside" || !makesFailuresOfItsOwn(*place, with))) {
                m_strict = std::move(with);
                taken.insert(option.key);
            } else {
                m_ladders.erase(place);
            }
        }
    }

    bool makesFailuresOfItsOwn(Ladder& ladder, const Survey& with) {
        const Chain without = chainWith(ladder, 0);
        return !std::ranges::all_of(
            with.findings, [&](const Finding& finding) { return fails(finding.example, without); });
    }

    /// The widest margin that can be measured, among the pairings on which the chain kept shapes
    /// that are apart.
    double widestMargin() {
        std::set<std::pair<std::uint32_t, std::uint32_t>> pairings;
        for (const Finding& finding : m_first.findings) {
            if (finding.example.fault.symptom == Fault::Extra) {
                const auto [a, b] = finding.example.kindsAtFault();
                pairings.emplace(std::min(a, b), std::max(a, b));
            }
        }
        double widest = 0;
        for (const auto& [a, b] : pairings) {
            widest = std::max(widest, measureMargin(m_chain, {a, b}, wanted(), m_runner));
        }
        return widest;
    }

    // ---- Then each ladder is lowered as far as it goes without new failures. ----

    /// A failure at that rung, of a kind that is no known bug or is far commoner than that was.
    std::optional<Finding> newFailureAt(Ladder& ladder, std::size_t rung) {
        const Chain chain = chainWith(ladder, rung);
        const Chain stricter = chainNow();
        std::optional<Finding> found;
        Surveyor::Request request = requestFor(chain);
        request.endsAt = [&](const Survey& survey, const Finding& finding) {
            const FailureKind kind(finding.example);
            if (isClearlyMore(survey.countOf(kind), m_strict.countOf(kind)) &&
                (m_strict.countOf(kind) == 0 || !fails(finding.example, stricter))) {
                found = finding;
            }
            return found.has_value();
        };
        m_surveyor.survey(request);
        return found;
    }

    /// Lowers the ladder, by bisection, to the lowest rung that brings no new failure. Unless that
    /// is rung 0, it returns a failure that shows why, found as near below that rung as it can be.
    std::optional<Finding> lower(Ladder& ladder) {
        std::optional<Finding> below = ladder.at == 0 ? std::nullopt : newFailureAt(ladder, 0);
        if (!below) {
            ladder.at = 0;
            return std::nullopt;
        }
        for (std::size_t failing = 0; ladder.at - failing > 1;) {
            const std::size_t middle = (failing + ladder.at) / 2;
            if (std::optional<Finding> failure = newFailureAt(ladder, middle)) {
                // A rung can make a failure of its own, as touching=apart does of a touch that is
                // kept. That one would not show why the convention is needed.
                if (fails(failure->example, chainWith(ladder, 0))) {
                    below = std::move(failure);
                }
                failing = middle;
            } else {
                ladder.at = middle;
            }
        }
        return below;
    }

    /// A rare bug can look like the need for a convention. So the failure is shrunk, which takes
    /// away all that it does not depend on, and the convention must still excuse it.
    void settle(std::size_t index) {
        constexpr int mostBugs = 3;
        Ladder& ladder = m_ladders[index];
        const std::size_t start = ladder.at;
        for (int bugs = 0; bugs < mostBugs; ++bugs) {
            ladder.at = start;
            std::optional<Finding> finding = lower(ladder);
            if (!finding) {
                return;
            }
            const FailureKind kind(finding->example);
            if (const auto evidence = shrunkEvidence(finding->example, ladder)) {
                finding->example = *evidence;
                if (isExcusable(*evidence, ladder) &&
                    raiseToExcuse(*evidence, ladder, ladder.top())) {
                    m_evidence.emplace_back(index, *finding);
                    return;
                }
            }
            ++m_strict.counts[kind];
            m_strict.findings.push_back(*finding);
        }
        ladder.at = 0;
    }

    std::optional<Counterexample> shrunkEvidence(Counterexample example, Ladder& ladder) {
        const Chain without = chainWith(ladder, 0);
        const Chain strictest = chainWith(ladder, ladder.top());
        example.trial = judgedAs(example.trial, without);
        std::optional<Counterexample> small = shrunk(example, without, m_runner);
        if (!small || !fails(*small, strictest) || m_strict.countOf(FailureKind(*small)) == 0) {
            return small;
        }
        // Shrinking turned it into a bug that is known already. So it is shrunk again, through only
        // those cases that the convention excuses.
        const auto isExcused = [&](const Case& trial) {
            return !m_runner.run(judgedAs(trial, strictest));
        };
        return shrunk(example, without, m_runner, {.allows = isExcused});
    }

    /// Missing shapes that touch is no convention if it misses them when they overlap, too.
    bool isExcusable(const Counterexample& evidence, const Ladder& ladder) {
        const bool isAboutTouch =
            evidence.fault.isMiss() || evidence.fault.symptom == Fault::KeptTouching;
        if (ladder.key != "touching" || !isAboutTouch) {
            return evidence.trial.before.empty();
        }
        return std::ranges::none_of(std::array{16.0, 1024.0}, [&](double scale) {
            const std::optional<Fault> fault = m_runner.run(nudgedTogether(evidence, scale));
            return fault && fault->symptom == Fault::Missed;
        });
    }

    /// Raises the ladder to the first rung, up to `highest`, at which the example passes. If there
    /// is none, it leaves the ladder as it is and returns false.
    bool raiseToExcuse(const Counterexample& example, Ladder& ladder, std::size_t highest) {
        for (std::size_t rung = ladder.at; rung <= std::min(highest, ladder.top()); ++rung) {
            if (!fails(example, chainWith(ladder, rung))) {
                ladder.at = rung;
                return true;
            }
        }
        return false;
    }

    // ---- Last, every case is run again. ----

    /// Raises a measured limit by a little, where a failure lies just inside it.
    bool widenFor(const Survey& survey) {
        bool isWidened = false;
        for (const Finding& finding : survey.findings) {
            for (Ladder& ladder : m_ladders) {
                const bool mayRise = ladder.at > 0 && ladder.at < ladder.top() &&
                                     m_strict.countOf(FailureKind(finding.example)) == 0;
                if (mayRise && fails(finding.example, chainNow())) {
                    isWidened = raiseToExcuse(finding.example, ladder, ladder.at + 2) || isWidened;
                }
            }
        }
        return isWidened;
    }

    Inference confirm() {
        // Other cases come first, so that a limit does not fit this seed's alone.
        for (std::uint64_t more = 1;
             more <= 3 && std::ranges::any_of(m_ladders, &Ladder::isMeasured); ++more) {
            const Chain chain = chainNow();
            Surveyor::Request request = requestFor(chain);
            request.seed += more;
            if (!widenFor(m_surveyor.survey(request))) {
                break;
            }
        }
        widenFor(m_first);
        Survey last;
        const Message stage =
            Message::tr("Checking %1 under those conventions: %2").arg(m_chain.text);
        for (bool isSettled = false; !isSettled; isSettled = !widenFor(last)) {
            m_runner.restart();
            last = m_surveyor.survey({chainNow(), stage, m_seed});
        }

        Inference inference{chainNow(), added(), entriesOf(wanted()), {}, {}, last.findings};
        for (const Survey* earlier : std::array<const Survey*, 2>{&m_first, &m_strict}) {
            for (Finding finding : earlier->findings) {
                if (last.countOf(FailureKind(finding.example)) == 0 &&
                    fails(finding.example, inference.chain)) {
                    finding.example.trial = judgedAs(finding.example.trial, inference.chain);
                    inference.remaining.push_back(std::move(finding));
                }
            }
        }
        for (const auto& [ladder, finding] : m_evidence) {
            inference.explained.push_back({m_ladders[ladder].key, finding});
        }
        for (const Finding& finding : m_first.findings) {
            if (!inference.explanationByAttack.contains(finding.attack)) {
                inference.explanationByAttack[finding.attack] = evidenceFor(finding.example);
            }
        }
        return inference;
    }

    /// Which of the conventions that were found explains the example: one that excuses it with no
    /// help from the others, or else one without which it fails.
    std::size_t evidenceFor(const Counterexample& example) {
        std::optional<std::size_t> needed;
        for (std::size_t place = 0; m_evidence.size() > 1 && place < m_evidence.size(); ++place) {
            Ladder& ladder = m_ladders[m_evidence[place].first];
            DetectorConventions alone;
            ladder.rungs.at(ladder.at)(alone);
            if (!fails(example, assuming(m_chain, conventionsText(entriesOf(alone))))) {
                return place;
            }
            if (!needed && fails(example, chainWith(ladder, 0))) {
                needed = place;
            }
        }
        return needed.value_or(0);
    }

    const Chain& m_chain;
    const Survey& m_first;
    std::uint64_t m_seed;
    Surveyor& m_surveyor;
    CaseRunner& m_runner;
    DetectorConventions m_declared; ///< By the last link that is under test.
    std::vector<Ladder> m_ladders;
    Survey m_strict; ///< With every ladder where it started, and with the bugs found since.

    /// For each convention that is needed, its ladder's place and a failure that shows the need.
    std::vector<std::pair<std::size_t, Finding>> m_evidence;
};

} // namespace

std::optional<Inference> inferConventions(const Chain& chain, const Survey& first,
                                          std::uint64_t seed, Surveyor& surveyor,
                                          CaseRunner& runner) {
    return first.findings.empty() ? std::nullopt
                                  : Inferrer(chain, first, seed, surveyor, runner).infer();
}

} // namespace colisa
