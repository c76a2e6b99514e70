// Contacts and impacts on one long outline, beside finding its pairs. Each is a whole command.
#include "bench/benchmarks.hpp"
#include "formats/formats.hpp"
#include "helpers/program.hpp"
#include "scene/random.hpp"

#include <QTemporaryDir>

#include <cstdio>

namespace colisa::bench {
namespace {

constexpr int terrainVertices = 100'000;

/// Hills of two sizes, and ripples.
double groundAt(double x) {
    return 140 + 40 * std::sin(x / 300) + 6 * std::sin(x / 17) + 0.2 * std::sin(x * 2.1);
}

/// 1,000 boxes, balls and capsules, `height` above a terrain whose vertices are `spacing` apart.
Scene terrainScene(double spacing, double height, double speed) {
    const double width = spacing * terrainVertices;
    Polygon ground{{{width, 0}, {0, 0}}};
    for (int vertex = 0; vertex <= terrainVertices; ++vertex) {
        ground.points.push_back({vertex * spacing, groundAt(vertex * spacing)});
    }
    Scene scene;
    scene.add({.id = 1, .geometry = ground, .isStatic = true});
    Random random(1);
    for (int actor = 0; actor < 1000; ++actor) {
        const double x = width * (actor + 0.5) / 1000;
        const Vec2 center{x, groundAt(x) + height + random.uniform(0.3, 0.9)};
        const std::array<Geometry, 3> kinds{Aabb{center - Vec2{1, 1}, center + Vec2{1, 1}},
                                            Circle{center, 1},
                                            Capsule{center, center + Vec2{0, 1}, 1}};
        scene.add({.id = actor + 2,
                   .geometry = kinds.at(static_cast<std::size_t>(actor) % 3),
                   .velocity = {0, -speed}});
    }
    return scene;
}

double medianMsOf(const QStringList& command) {
    std::array<double, 7> times{};
    for (double& ms : times) {
        const Stopwatch stopwatch;
        if (test::runColisa(command).output.count('\n') < 1000) {
            throw std::runtime_error("an actor was not found to meet the terrain");
        }
        ms = stopwatch.ms();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

void terrain() {
    const QTemporaryDir folder;
    const QString resting = folder.filePath("resting.colisa");
    const QString falling = folder.filePath("falling.colisa");
    std::printf("| vertices under an actor | actors | pairs | `--contacts` | `impacts` | "
                "`impacts --all --contacts` |\n|---|---|---|---|---|---|\n");
    for (const auto& [spacing, depth] : {std::pair(1.0, 0.0), {0.1, 0}, {1, 20}}) {
        Progress unwatched;
        saveScene(terrainScene(spacing, -depth, 0), resting, unwatched);
        saveScene(terrainScene(spacing, 20 - depth, 10), falling, unwatched);
        const double pairs = medianMsOf({"detect", resting});
        std::printf("| %g | %s | %.0f ms | %.1f | %.1f | %.1f |\n", 2 / spacing,
                    depth > 0 ? "buried 10 sizes deep" : "sunk by up to a third", pairs,
                    medianMsOf({"detect", resting, "--contacts"}) / pairs,
                    medianMsOf({"impacts", falling, "--until", "5"}) / pairs,
                    medianMsOf({"impacts", falling, "--until", "5", "--all", "--contacts"}) /
                        pairs);
    }
}

} // namespace colisa::bench
