// How the indexes' time grows with the number of shapes.
#include "bench/benchmarks.hpp"
#include "helpers/detector_set.hpp"
#include "report/wording.hpp"
#include "scene/workloads.hpp"

#include <cstdio>

namespace colisa::bench {

void scaling() {
    const std::vector<std::string> chains{"quadtree+exact", "bsp+exact", "boost-rtree+exact"};
    test::DetectorSet detectors;
    Progress unwatched;
    std::vector<Comparison> results;
    for (const std::size_t count : {10'000, 100'000, 1'000'000}) {
        results.push_back(detectors.compare(generate({"uniform", count}, unwatched), chains, {}));
    }

    std::printf("| chain | 10,000 | 100,000 | 1,000,000 | growth over N log N | verdicts "
                "|\n|---|---|---|---|---|---|\n");
    for (std::size_t row = 0; row < chains.size(); ++row) {
        const auto ms = [&](std::size_t size) { return results[size].rows[row].ms.median; };
        const auto verdict = [&](std::size_t size) {
            return verdictKey(results[size].rows[row].verdict);
        };
        const double expected = 100 * std::log(1e6) / std::log(1e4);
        std::printf("| `%s` | %g ms | %g ms | %g ms | %.2f | %s, %s, %s |\n", chains[row].c_str(),
                    ms(0), ms(1), ms(2), ms(2) / ms(0) / expected, verdict(0), verdict(1),
                    verdict(2));
    }
}

} // namespace colisa::bench
