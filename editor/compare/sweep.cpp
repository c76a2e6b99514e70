#include "compare/sweep.hpp"

#include "support/spelling.hpp"

#include <set>

namespace colisa {
namespace {

constexpr double sweepSamplingMs = 150;

void record(Curve& curve, double value, const Row& row) {
    if (row.verdict == Verdict::Pass &&
        row.judgement.tally.skipped + row.judgement.tally.unanswered > 0) {
        curve.ending = Message::tr("at %1, %2").arg(value, row.caveats.front());
    } else if (row.verdict == Verdict::Pass) {
        curve.points.push_back({value, row.ms});
        curve.runtimes = row.runtimes;
    } else {
        curve.verdict = row.verdict;
        curve.ending = Message::tr("at %1, %2").arg(value, row.findings.front());
    }
}

/// The least-squares slope of log time against log value, which is k in time = c N^k.
double slopeOf(std::span<const Curve::Point> points) {
    Vec2 mean{0, 0};
    const auto logOf = [](const Curve::Point& point) {
        return Vec2{std::log(point.value), std::log(std::max(point.ms.median, 1e-9))};
    };
    for (const Curve::Point& point : points) {
        mean = mean + logOf(point) / static_cast<double>(points.size());
    }
    Vec2 sums{0, 0};
    for (const Curve::Point& point : points) {
        sums = sums + (logOf(point) - mean) * (logOf(point).x - mean.x);
    }
    return sums.y / sums.x;
}

/// Finds where two curves cross, by interpolating between sizes at which one is clearly the faster.
void findCrossovers(const Curve& a, const Curve& b, std::vector<Crossover>& crossovers) {
    std::optional<Vec2> last; // log size, and log of a's time over b's
    for (std::size_t index = 0; index < std::min(a.points.size(), b.points.size()); ++index) {
        if (a.points[index].ms.overlaps(b.points[index].ms)) {
            continue;
        }
        const Vec2 now{std::log(a.points[index].value),
                       std::log(a.points[index].ms.median / b.points[index].ms.median)};
        if (last && last->y * now.y < 0) {
            const double shapes = std::round(
                roundedTo(2, std::exp(std::lerp(last->x, now.x, last->y / (last->y - now.y)))));
            crossovers.push_back(now.y > 0 ? Crossover{a.name, b.name, shapes}
                                           : Crossover{b.name, a.name, shapes});
        }
        last = now;
    }
}

} // namespace

bool Sweep::allPass() const {
    return std::ranges::all_of(curves,
                               [](const Curve& curve) { return curve.verdict == Verdict::Pass; });
}

std::vector<std::size_t> sizesUpTo(std::size_t most) {
    std::vector<std::size_t> sizes;
    for (std::size_t power = 10; power < most; power *= 10) {
        sizes.insert(sizes.end(), {power, 3 * power});
    }
    std::erase_if(sizes, [&](std::size_t size) { return 3 * size > 2 * most; });
    sizes.push_back(most);
    return sizes;
}

std::vector<double> valuesAround(const ParameterInfo& parameter, int steps) {
    std::set<double> values;
    for (int step = -steps; step <= steps; ++step) {
        const double value = std::ldexp(parameter.initial == 0 ? 1 : parameter.initial, step);
        values.insert(std::clamp(parameter.whole ? std::round(value) : value, parameter.least,
                                 std::max(parameter.least, parameter.most)));
    }
    return {values.begin(), values.end()};
}

void analyse(Sweep& sweep) {
    for (Curve& curve : sweep.curves) {
        if (curve.points.size() > 1) {
            const std::size_t largerHalf = std::max<std::size_t>(2, (curve.points.size() + 1) / 2);
            curve.exponent =
                std::round(100 * slopeOf(std::span(curve.points).last(largerHalf))) / 100;
        }
        for (const Curve& earlier : std::span(sweep.curves.data(), &curve)) {
            findCrossovers(earlier, curve, sweep.crossovers);
        }
    }
    std::ranges::stable_sort(sweep.crossovers, [](const Crossover& a, const Crossover& b) {
        return a.shapes < b.shapes;
    });
}

Sweep sweepSizes(const std::function<Scene(std::size_t)>& sceneOfSize,
                 const std::vector<std::size_t>& sizes, const std::vector<Chain>& chains,
                 const Asking& asking, double timeout, Progress& progress) {
    Sweep sweep{{}, {}, {}, asking};
    for (const Chain& chain : chains) {
        sweep.curves.push_back({chain.text});
    }
    for (const std::size_t size : sizes) {
        std::vector<Chain> running;
        std::vector<Curve*> curves;
        for (std::size_t index = 0; index < chains.size(); ++index) {
            Curve& curve = sweep.curves[index];
            if (curve.ending.empty() && curve.points.size() > 1) {
                const double slope = slopeOf(std::span(curve.points).last(2));
                const double expected =
                    curve.points.back().ms.median *
                    std::pow(static_cast<double>(size) / curve.points.back().value, slope);
                if (expected > 1000 && slope > 1.5) {
                    curve.ending =
                        Message::tr(
                            "stopped before %1 shapes, where a run would take over a second")
                            .arg(size);
                }
            }
            if (curve.ending.empty()) {
                running.push_back(chains[index]);
                curves.push_back(&curve);
            }
        }
        if (running.empty()) {
            break;
        }
        const Comparison comparison = compare(
            sceneOfSize(size), running,
            {.timeout = timeout, .samplingMs = sweepSamplingMs, .asking = asking}, progress);
        for (std::size_t index = 0; index < curves.size(); ++index) {
            record(*curves[index], static_cast<double>(size), comparison.rows[index]);
        }
    }
    analyse(sweep);
    return sweep;
}

Sweep sweepParameter(const Scene& scene, const std::vector<std::string>& chains,
                     const std::string& parameter, std::vector<double> values,
                     const Catalogue& catalogue, const Asking& asking, double timeout,
                     Progress& progress) {
    Sweep sweep{parameter, {}, {}, asking};
    std::set<std::string> known;
    std::vector<std::vector<Chain>> variants;
    std::ranges::sort(values);
    for (const std::string& text : chains) {
        std::vector<Chain> own;
        Chain chain = resolveChain(text, catalogue, progress);
        for (Link& link : chain.links) {
            for (std::size_t index = 0; index < link.values.size(); ++index) {
                const ParameterInfo& info = link.detector.parameters[index];
                known.insert(info.name);
                if (info.name != parameter || !own.empty()) {
                    continue;
                }
                values = values.empty() ? valuesAround(info, 4) : values;
                for (const double value : values) {
                    link.values[index] =
                        checkedValue(info, formatNumber(value), link.detector.name);
                    own.push_back(chain);
                }
            }
        }
        if (!own.empty()) {
            sweep.curves.push_back({text});
            variants.push_back(std::move(own));
        }
    }
    if (variants.empty()) {
        throw Error(Message::tr("No chain has a parameter %1. %2")
                        .arg(inQuotes(parameter),
                             known.empty()
                                 ? Message::tr("They have none")
                                 : suggestNames(parameter, {known.begin(), known.end()})));
    }
    Frame frame(scene, &progress);
    asking.equip(frame);
    for (std::size_t index = 0; index < variants.size(); ++index) {
        const Comparison comparison = compare(
            frame, variants[index],
            {.timeout = timeout, .samplingMs = sweepSamplingMs, .asking = asking}, progress);
        for (std::size_t value = 0; value < values.size(); ++value) {
            record(sweep.curves[index], values[value], comparison.rows[value]);
        }
    }
    return sweep;
}

} // namespace colisa
