#include "check/shrinking.hpp"

#include "check/legibility.hpp"
#include "common/overloaded.hpp"
#include "questions/conforming.hpp"
#include "scene/random.hpp"
#include "scene/transform.hpp"
#include "scene/vertices.hpp"

#include <QDeadlineTimer>

namespace colisa {
namespace {

class Shrinker {
public:
    Shrinker(Counterexample example, CaseRunner& runner, bool afresh, const ShrinkOptions& options)
        : best(std::move(example)), m_runner(runner), m_afresh(afresh), m_options(options) {}

    Counterexample best;

    /// Keeps the case if it is valid, and goes wrong in the same way.
    bool attempt(const Case& trial) {
        if (isSpent() || !trial.isValid() || !isWhollyAccepted(trial)) {
            return false;
        }
        m_effort += 1 + (trial.shapes.size() + trial.before.size()) / 20;
        if (m_afresh) {
            m_runner.restart();
        }
        const std::optional<Fault> fault = m_runner.run(trial);
        const bool same =
            fault && ((fault->symptom == best.fault.symptom && fault->aspect == best.fault.aspect &&
                       (fault->isClear || !best.fault.isClear)) ||
                      (fault->endsWorker() && best.fault.endsWorker()));
        if (!same || !m_options.allows(trial) || becomesSlight(trial)) {
            return false;
        }
        best = {trial, *fault, best.isSlow};
        return true;
    }

    /// A large error in a number is not to be shrunk into one that looks like rounding.
    bool becomesSlight(const Case& trial) {
        return best.fault.symptom == Fault::WrongValue && isRightForFloats(trial, m_runner) &&
               !isRightForFloats(best.trial, m_runner);
    }

    bool attemptChange(const std::function<void(Case&)>& change) {
        Case trial = best.trial;
        change(trial);
        return attempt(trial);
    }

    /// Takes away ever shorter runs of shapes or probes, as Zeller and Hildebrandt's delta
    /// debugging does.
    template <class Item>
    void removeItems(std::vector<Item> Case::*items) {
        for (auto length = std::ssize(best.trial.*items); length > 0; length /= 2) {
            for (std::ptrdiff_t first = 0;
                 first + length <= std::ssize(best.trial.*items) && !isSpent();) {
                const bool gone = attemptChange([&](Case& trial) {
                    const auto start = (trial.*items).begin() + first;
                    (trial.*items).erase(start, start + length);
                });
                first += gone ? 0 : length;
            }
        }
    }

    void round() {
        m_cost = costOf(best.trial);
        tryRandomPairs();
        for (double before = HUGE_VAL; m_cost < before && !isSpent();) {
            before = m_cost;
            moveAsOne();
            for (std::size_t index = 0; index < best.trial.shapes.size() && !isSpent(); ++index) {
                simplifyShape(index);
            }
            for (std::size_t index = 0; index < numbersOf(best.trial).size() && !isSpent();
                 ++index) {
                for (const double value : alternativesTo(*numbersOf(best.trial)[index])) {
                    if (costOf(value) < costOf(*numbersOf(best.trial)[index]) ||
                        *numbersOf(best.trial)[index] == 0) {
                        offerChange([&](Case& trial) { *numbersOf(trial)[index] = value; });
                    }
                }
            }
            if (m_cost == before) {
                changeTwoAtOnce();
            }
        }
    }

private:
    /// Effort is counted in tries, so that a seed gives the same answer on any machine. The clock
    /// limits it too, but only where each try starts a process or waits for a hang.
    bool isSpent() const {
        return m_effort > 4000 ||
               ((m_afresh || best.fault.endsWorker()) && m_deadline.hasExpired());
    }

    /// Keeps the case if it is easier to read than the best so far, and still goes wrong.
    bool offer(const Case& trial) {
        const double cost = isSpent() ? HUGE_VAL : costOf(trial);
        const bool better = cost < m_cost && attempt(trial);
        m_cost = better ? cost : m_cost;
        return better;
    }

    bool offerChange(const std::function<void(Case&)>& change) {
        Case trial = best.trial;
        change(trial);
        return offer(trial);
    }

    /// Moving and scaling leave noise in the last digits, so each is tried with them rounded off.
    void offerRounded(const Case& moved) {
        const double unit =
            std::pow(10, std::floor(std::log10(magnitude(sizeOf(boundsOf(moved))) + 1e-300)));
        for (const double step : {unit, unit / 10, unit / 100, unit / 1e4, unit / 1e7, 0.0}) {
            Case trial = moved;
            for (double* number : numbersOf(trial)) {
                *number =
                    step == 0 ? *number : roundedTo(15, std::round(*number / step) * step) + 0.0;
            }
            if (offer(trial)) {
                return;
            }
        }
    }

    /// Rounding a pair that only grazes would hide its fault. So random shapes of the same kinds,
    /// in small whole numbers, are tried as well.
    void tryRandomPairs() {
        if (best.trial.shapes.size() > 2 ||
            best.trial.shapes.size() + best.trial.probes.size() < 2 || best.trial.frames > 1 ||
            m_afresh || best.fault.endsWorker()) {
            return;
        }
        Random random(1);
        const auto draw =
            Overloaded{[&](std::string_view key, double& number) {
                           number = key == "angle"
                                        ? random.among({0.0, 30.0, 60.0, -30.0, 100.0, 200.0})
                                        : random.whole(1, 3);
                       },
                       [&](std::string_view key, Vec2& point) {
                           const double least = key == "half" ? 1 : 0;
                           point = {random.whole(least, 5), random.whole(least, 3)};
                       },
                       [](std::string_view /*key*/, std::vector<Vec2>& /*points*/) {}};
        for (int tries = 0; tries < 300; ++tries) {
            offerChange([&](Case& trial) {
                for (Shape& shape : trial.shapes) {
                    forEachField(shape.geometry, draw);
                }
                const auto drawEnd = [&](const char* /*key*/, Vec2& point) {
                    point = {random.whole(-5, 5), random.whole(-3, 3)};
                };
                for (Probe& probe : trial.probes) {
                    forEachProbeFieldOf<Vec2>(probe, drawEnd);
                }
            });
        }
    }

    void moveAsOne() {
        for (std::size_t index = 0; index < std::min<std::size_t>(best.trial.shapes.size(), 2);
             ++index) {
            offerRounded(placed(best.trial, 1, -pivotOf(best.trial.shapes[index].geometry)));
        }
        offerRounded(placed(best.trial, 1, -boundsOf(best.trial).min));
        const double size = magnitude(sizeOf(boundsOf(best.trial)));
        const double toUnit = size > 0 ? std::pow(10, -std::floor(std::log10(size))) : 1;
        for (const double scale : {toUnit, 1.0, 0.5, 2.0, 0.1, 10.0, 100.0}) {
            offerRounded(placed(best.trial, scale, {0, 0}));
        }
        const Vec2 corner = boundsOf(best.trial).min;
        offerRounded(placed(best.trial, 1, corner * -0.9));
        offerRounded(
            placed(best.trial, 1, Vec2{roundedTo(1, corner.x), roundedTo(1, corner.y)} - corner));
        offerRounded(placed(best.trial, 1, {-corner.x, 0}));
        offerRounded(placed(best.trial, 1, {0, -corner.y}));
    }

    void simplifyShape(std::size_t index) {
        const auto offerShape = [&](const Geometry& geometry) {
            return offerChange([&](Case& trial) { trial.shapes[index].geometry = geometry; });
        };
        const auto current = [&] { return best.trial.shapes[index].geometry; };
        offerShape(boundsOf(current()));
        for (std::size_t vertex = 0; vertex < verticesOf(current()).size();) {
            Geometry fewer = current();
            removeVertex(fewer, verticesOf(fewer)[vertex]);
            if (pointsOf(fewer)->empty() || !offerShape(fewer)) {
                ++vertex;
            }
        }
        for (const Vec2 step : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            offerShape(translated(current(), step));
        }
    }

    /// Shapes that touch exactly stop doing so unless two numbers change together.
    void changeTwoAtOnce() {
        const std::size_t count = numbersOf(best.trial).size();
        for (std::size_t both = 0; both < count * count && count <= 12; ++both) {
            for (const Vec2 step : {Vec2{-1, -1}, {1, -1}, {1, 1}}) {
                offerChange([&](Case& trial) {
                    *numbersOf(trial)[both / count] += step.x;
                    *numbersOf(trial)[both % count] += step.y;
                });
            }
        }
    }

    CaseRunner& m_runner;
    bool m_afresh; ///< Each try has a worker of its own, which is slower.
    const ShrinkOptions& m_options;
    std::size_t m_effort = 0;
    double m_cost = 0;
    QDeadlineTimer m_deadline{4000};
};

Case withOnlyWhatIsAtFault(const Counterexample& example) {
    const auto& [whole, fault, isSlow] = example;
    Case trial = whole;
    std::vector<ShapeId> named;
    if (!whole.probes.empty()) {
        trial.probes = {whole.probes.at(fault.probe)};
        named = shapesNamedBy(trial.probes.front());
    }
    const Frame frame = whole.frame(fault.frame);
    for (const std::uint32_t index : {fault.a, fault.b}) {
        if (index < frame.shapes().size()) {
            named.push_back(frame.id(index));
        }
    }
    std::erase_if(trial.shapes, [&](const Shape& shape) {
        return std::ranges::count(
                   named, trial.lives.empty() ? shape.id : trial.lives.at(shape.id).shownAs) == 0;
    });
    return trial;
}

/// With ids from 1, in its probes too.
Case renumbered(Case trial) {
    std::map<ShapeId, ShapeId> newIds;
    for (Shape& shape : trial.shapes) {
        const ShapeId next = std::ssize(newIds) + 1;
        newIds[shape.id] = next;
        shape.id = next;
    }
    std::map<ShapeId, ShapeId> newShownIds;
    for (auto [id, life] : std::exchange(trial.lives, {})) {
        if (newIds.contains(id)) {
            life.shownAs =
                newShownIds.try_emplace(life.shownAs, std::ssize(newShownIds) + 1).first->second;
            trial.lives.emplace(newIds[id], life);
        }
    }
    for (Probe& probe : trial.probes) {
        forEachProbeFieldOf<ShapeId>(probe,
                                     [&](const char* /*key*/, ShapeId& id) { id = newIds[id]; });
    }
    return trial;
}

Counterexample withFewestShapes(Shrinker shrinker, const Chain& typed) {
    const Counterexample& best = shrinker.best;
    if (best.fault.isAboutPair() &&
        (best.trial.shapes.size() > 2 || best.trial.probes.size() > 1)) {
        shrinker.attempt(withOnlyWhatIsAtFault(best));
    }
    shrinker.removeItems(&Case::probes);
    if (best.trial.chain.text != typed.text || best.trial.chain.threads != typed.threads) {
        shrinker.attemptChange([&](Case& trial) { trial.chain = typed; });
    }
    shrinker.removeItems(&Case::before);
    shrinker.removeItems(&Case::shapes);
    shrinker.removeItems(&Case::before);

    // Each is tried only if it changes something, since a try may have to wait for a hang.
    const auto simplify = [&](const std::function<void(Shape&)>& change) {
        Case trial = best.trial;
        std::ranges::for_each(trial.shapes, change);
        if (trial.shapes != best.trial.shapes) {
            shrinker.attempt(trial);
        }
    };
    if (const Case trial = renumbered(best.trial); trial.shapes != best.trial.shapes) {
        shrinker.attempt(trial);
    }
    simplify([](Shape& shape) { shape.layer.clear(); });
    simplify([](Shape& shape) { shape.isStatic = false; });
    if (best.trial.frames > 1) {
        shrinker.attempt(best.trial.stoppedAt(best.fault.frame));
    }
    if (!best.trial.lives.empty()) {
        simplify([](Shape& shape) {
            shape.velocity = {};
            shape.spin = 0;
        });
    }
    Counterexample result = best;
    result.trial.frames = result.fault.frame + 1;
    result.trial.runs = result.trial.frames > 1 ? result.trial.runs : result.fault.run + 1;
    return result;
}

} // namespace

std::optional<Counterexample> shrunk(const Counterexample& found, const Chain& typed,
                                     CaseRunner& runner, const ShrinkOptions& options) {
    for (const bool afresh : {false, true}) {
        const auto shrinkerOf = [&](const Counterexample& example) {
            return Shrinker(example, runner, afresh, options);
        };
        Counterexample example = found;
        {
            const auto impatient = runner.impatientIf(found.isSlow);
            // It may have been found under other conventions, where something else failed first.
            example.fault = runner.run(example.trial).value_or(example.fault);
            example = withFewestShapes(shrinkerOf(example), typed);
            if (options.isWorthRounding(example)) {
                Shrinker rounder = shrinkerOf(example);
                rounder.round();
                example = withFewestShapes(shrinkerOf(rounder.best), typed);
            }
        }
        runner.restart();
        if (const std::optional<Fault> fault = runner.run(example.trial)) {
            return Counterexample{example.trial, *fault, found.isSlow};
        }
    }
    return std::nullopt;
}

} // namespace colisa
