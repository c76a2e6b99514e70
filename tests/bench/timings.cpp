// How often a comparison calls a winner: between a chain and itself, and between two that differ.
#include "bench/benchmarks.hpp"
#include "helpers/detector_set.hpp"
#include "scene/workloads.hpp"

#include <cstdio>

namespace colisa::bench {
namespace {

struct Trial {
    std::vector<std::string> chains;
    std::size_t shapes;
    std::uint32_t frames;
    int comparisons;
};

void printTrial(test::DetectorSet& detectors, const Trial& trial) {
    Progress unwatched;
    const Scene scene =
        generate({"uniform", trial.shapes, 1, trial.frames > 1 ? 1.0 : 0.0}, unwatched);
    int called = 0;
    std::vector<double> ratios;
    for (int done = 0; done < trial.comparisons; ++done) {
        const std::vector<Row> rows =
            detectors.compare(scene, trial.chains, {.frames = trial.frames}).rows;
        called += rows[0].rank == Row::Fastest || rows[1].rank == Row::Fastest ? 1 : 0;
        ratios.push_back(std::max(rows[0].ms.median, rows[1].ms.median) /
                         std::min(rows[0].ms.median, rows[1].ms.median));
    }
    std::printf("| `%s` and `%s` | %zu | %u | %d of %d | %g | %g |\n", trial.chains[0].c_str(),
                trial.chains[1].c_str(), trial.shapes, trial.frames, called, trial.comparisons,
                summarise(ratios).median, roundedTo(3, std::ranges::max(ratios)));
    std::fflush(stdout);
}

} // namespace

void timings() {
    test::DetectorSet detectors;
    std::printf("| chains | shapes | frames | a winner was called in | median ratio | greatest |\n"
                "|---|---|---|---|---|---|\n");
    for (const Trial& trial : {Trial{{"bvh+exact", "bvh+exact"}, 300, 1, 400},
                               Trial{{"quadtree+exact", "quadtree+exact"}, 3000, 1, 300},
                               Trial{{"bvh+exact", "bvh+exact"}, 300, 10, 300},
                               Trial{{"bsp+exact", "bsp+exact"}, 100'000, 1, 10},
                               Trial{{"bvh+exact", "bvh+plain-exact"}, 3000, 1, 30},
                               Trial{{"bvh+exact", "quadtree+exact"}, 3000, 1, 30}}) {
        printTrial(detectors, trial);
    }
}

} // namespace colisa::bench
