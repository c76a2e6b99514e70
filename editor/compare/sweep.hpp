// Time against the number of shapes, or against a parameter.
#pragma once

#include "compare/comparison.hpp"

namespace colisa {

struct Curve {
    struct Point {
        double value;
        Timing ms;
    };

    std::string name;
    std::vector<Point> points{}; ///< Only where it passed, and skipped nothing.
    Verdict verdict = Verdict::Pass;
    Message ending{};                 ///< Why it stops short, if it does.
    std::optional<double> exponent{}; ///< k in time = c N^k, over the larger half of the sizes.
    std::vector<const Runtime*> runtimes{};

    /// Its name, marked if its times are an interpreter's.
    Message label() const {
        return runtimes.empty() ? Message::verbatim(name)
                                : Message::tr("%1 (%2)").arg(name, namesOf(runtimes));
    }
};

/// Where one chain overtakes another.
struct Crossover {
    std::string below, above; ///< The faster on each side.
    double shapes;
};

struct Sweep {
    std::string parameter; ///< Empty for a sweep of sizes.
    std::vector<Curve> curves;
    std::vector<Crossover> crossovers;
    Asking asking{};

    bool allPass() const;
};

/// 10, 30, 100 and so on, ending with `most`.
std::vector<std::size_t> sizesUpTo(std::size_t most);

/// A chain that grows faster than N^1.5 is left behind once its next run would take over a second.
Sweep sweepSizes(const std::function<Scene(std::size_t)>& sceneOfSize,
                 const std::vector<std::size_t>& sizes, const std::vector<Chain>& chains,
                 const Asking& asking, double timeout, Progress& progress);

/// With no values, it tries some on each side of the default. Chains without the parameter are
/// left out, and it throws Error if that is all of them.
Sweep sweepParameter(const Scene& scene, const std::vector<std::string>& chains,
                     const std::string& parameter, std::vector<double> values,
                     const Catalogue& catalogue, const Asking& asking, double timeout,
                     Progress& progress);

/// Fills in the exponents and crossovers of a sweep of sizes.
void analyse(Sweep& sweep);

/// The default, halved and doubled up to `steps` times, within the parameter's range.
std::vector<double> valuesAround(const ParameterInfo& parameter, int steps);

} // namespace colisa
