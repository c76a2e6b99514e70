// The pairs of `bvh` beside the peers', each at the best of several settings.
#include "bench/peer_table.hpp"
#include "geometry/rotation.hpp"
#include "helpers/program.hpp"
#include "report/chart.hpp"
#include "scene/random.hpp"
#include "scene/transform.hpp"
#include "scene/workloads.hpp"

#include <QCoreApplication>
#include <QDir>

#include <numbers>
#include <random>

namespace colisa::bench {
namespace {

constexpr std::array peerNames{"boost-rtree", "cgal", "chipmunk", "box2d", "box2d3"};
constexpr std::array usualWorkloads{"uniform", "mixed", "line", "clustered", "diagonal", "tiles"};

Scene reordered(const Scene& scene, bool byX) {
    std::vector<Shape> shapes;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) { shapes.push_back(shape); });
    std::shuffle(shapes.begin(), shapes.end(), std::mt19937(static_cast<unsigned>(scene.size())));
    if (byX) {
        std::stable_sort(shapes.begin(), shapes.end(), [](const Shape& a, const Shape& b) {
            return boundsOf(a.geometry).min.x < boundsOf(b.geometry).min.x;
        });
    }
    Scene result;
    for (Shape& shape : shapes) {
        result.add(std::move(shape));
    }
    return result;
}

/// `line`, bent into a ring, so that the shapes fill almost none of their bounds.
Scene alongACurve(std::size_t count) {
    const Scene line = workload("line", count);
    const double length = 0.9 * static_cast<double>(count);
    Scene ring;
    line.forEach([&](Slot /*slot*/, Shape shape) {
        const Vec2 center = centerOf(boundsOf(shape.geometry));
        const Vec2 onRing = unitAxis(360 * center.y / length) * (length / (2 * std::numbers::pi));
        shape.geometry = translated(shape.geometry, onRing - center);
        ring.add(std::move(shape));
    });
    return ring;
}

/// `diagonal`, with an oriented box in the place of each capsule.
Scene diagonalBoxes(std::size_t count) {
    Scene boxes;
    workload("diagonal", count).forEach([&](Slot /*slot*/, Shape shape) {
        if (const auto* capsule = std::get_if<Capsule>(&shape.geometry)) {
            const Vec2 arm = (capsule->b - capsule->a) * 0.5;
            shape.geometry = AngledBox{
                capsule->a + arm, {length(arm) + capsule->radius, capsule->radius}, angleOf(arm)};
        }
        boxes.add(std::move(shape));
    });
    return boxes;
}

/// Circles that all overlap, on two layers that ignore each other and themselves.
Scene ignoringPile(std::size_t count) {
    Random random(1);
    Scene scene;
    scene.info.ignore = {{"sparks", "sparks"}, {"smoke", "smoke"}, {"smoke", "sparks"}};
    while (scene.size() < count) {
        scene.add({.id = scene.highestId() + 1,
                   .geometry = Circle{random.inSquare(1), 1},
                   .layer = random.chance(0.5) ? "sparks" : "smoke"});
    }
    scene.add({.id = scene.highestId() + 1, .geometry = Circle{{0, 0}, 1}, .layer = "player"});
    return scene;
}

QStringList broadHead() {
    QStringList head{"scene"};
    for (const char* peer : peerNames) {
        head << QString("`%1`").arg(peer);
    }
    return head << "`bvh`"
                << "ratio";
}

QStringList broadCells(const std::vector<Runner>& runners) {
    QStringList cells;
    for (const char* peer : peerNames) {
        const Runner best = fastest(runners, peer);
        cells << (best.agreesWith(runners.back()) ? cell(best.ms.median) : "other pairs");
    }
    return cells << cell(runners.back().ms.median) << ratio(fastest(runners), runners.back());
}

void saveChart(const std::vector<Runner>& runners) {
    Chart chart;
    chart.title = "The broad phase on 100,000 uniform shapes, on one thread";
    chart.curves.push_back({"bvh", {{0, runners.back().ms}}});
    for (const char* peer : peerNames) {
        if (const Runner best = fastest(runners, peer); best.ms.median > 0) {
            chart.curves.push_back({best.chain, {{0, best.ms}}});
        }
    }
    writeFile(QCoreApplication::applicationDirPath() + "/../peers.png",
              chartPicture(chart, PictureFormat::Png));
}

class PairRaces {
public:
    explicit PairRaces(test::DetectorSet& detectors) : m_detectors(detectors) {}

    QStringList inFrames(const Scene& scene) {
        std::vector<Runner> runners = broadPhases();
        raceFrames(m_detectors, scene, 61, runners);
        return broadCells(runners);
    }

    /// The cells of broadHead, and then of wholeHead.
    QStringList whole(const Scene& scene) {
        m_broad = broadPhases();
        race(m_detectors, scene, m_broad);
        m_whole = wholeJobs();
        race(m_detectors, scene, m_whole);
        return broadCells(m_broad) << cell(m_whole.back().ms.median)
                                   << ratio(fastest(m_whole, "", "+plain-exact"), m_whole.back())
                                   << ratio(fastest(m_whole, "", "+exact"), m_whole.back());
    }

    static QStringList wholeHead() {
        return broadHead() << "`bvh+exact`"
                           << "ratio"
                           << "both tuned";
    }

    QStringList withThreads(const Scene& scene) {
        std::vector<Runner> threads{{"bvh", 1, false}, {"bvh", 2, false}};
        QStringList cells = whole(scene);
        race(m_detectors, scene, threads);
        return cells << ratio(threads[0], threads[1])
                     << QString::number(m_broad.back().bytes / scene.size());
    }

    /// The least ratio over the workloads and where it is, for `bvh` and then for `bvh+exact`.
    QStringList least(std::size_t count) {
        std::array<std::map<double, QStringList>, 2> ratios;
        for (const std::string& name : workloadNames()) {
            whole(workload(name, count));
            const auto note = [&](auto& found, const Runner& peer, const Runner& ours) {
                found[peer.ms.median / ours.ms.median] =
                    QStringList{ratio(peer, ours), name.c_str()};
            };
            note(ratios[0], fastest(m_broad), m_broad.back());
            note(ratios[1], fastest(m_whole, "", "+plain-exact"), m_whole.back());
        }
        return ratios[0].begin()->second + ratios[1].begin()->second;
    }

    double msOf(const std::string& chain, const Scene& scene) {
        std::vector<Runner> alone{{chain, 1, false}};
        race(m_detectors, scene, alone);
        return alone[0].ms.median;
    }

    const std::vector<Runner>& lastBroad() const { return m_broad; }

private:
    /// Those that are built, the likeliest first, and then `bvh`.
    std::vector<Runner> broadPhases() const {
        std::vector<Runner> runners;
        for (const char* chain : {"boost-rtree", "cgal:cutoff=1000", "cgal:cutoff=10",
                                  "cgal:cutoff=100", "cgal:cutoff=5000", "chipmunk",
                                  "chipmunk:cell=1", "chipmunk:cell=2.5", "box2d", "box2d3"}) {
            if (isBuilt(m_detectors, chain)) {
                runners.push_back({chain});
            }
        }
        runners.push_back({"bvh", 1, false});
        return runners;
    }

    /// Each peer that was near the front, with each exact test, and then `bvh+exact`.
    std::vector<Runner> wholeJobs() const {
        std::vector<Runner> runners;
        for (const char* name : peerNames) {
            const Runner best = fastest(m_broad, name);
            if (best.ms.median > 0 && best.ms.median < 1.5 * fastest(m_broad).ms.median) {
                runners.push_back({best.chain + "+plain-exact"});
                runners.push_back({best.chain + "+exact"});
            }
        }
        runners.push_back({"bvh+exact", 1, false});
        return runners;
    }

    test::DetectorSet& m_detectors;
    std::vector<Runner> m_broad;
    std::vector<Runner> m_whole;
};

} // namespace

void printGameTables(test::DetectorSet& detectors, const QStringList& words) {
    PairRaces races(detectors);
    PeerTable frames("frames", broadHead(), words);
    frames.addRow("level 100000 and 1000",
                  [&] { return races.inFrames(tileLevel(100'000, 1000)); });
    frames.addRow("level 5000 and 200", [&] { return races.inFrames(tileLevel(5000, 200)); });
    for (const int percent : {5, 100}) {
        for (const char* name : usualWorkloads) {
            frames.addRow(QString("%1 100000 %2%").arg(name).arg(percent),
                          [&] { return races.inFrames(workload(name, 100'000, percent / 100.0)); });
        }
    }

    PeerTable levels("levels", PairRaces::wholeHead(), words);
    const QDir folder(qEnvironmentVariable("COLISA_TEST_LEVELS") + "/scenes");
    for (const QFileInfo& file : folder.entryInfoList({"*.colisa"})) {
        if (const Scene scene = test::load(file.filePath()); scene.size() >= 100) {
            levels.addRow(QString("%1 %2").arg(file.baseName()).arg(scene.size()),
                          [&] { return races.whole(scene); });
        }
    }

    PeerTable piles("piles", {"shapes", "`bvh+exact`", "ns a shape"}, words);
    for (const std::size_t count : {10'000, 100'000, 1'000'000}) {
        piles.addRow(QString::number(count), [&] {
            const double ms = races.msOf("bvh+exact", ignoringPile(count));
            return QStringList{cell(ms), cell(ms * 1e6 / static_cast<double>(count), 2)};
        });
    }
}

void printOtherPairTables(test::DetectorSet& detectors, const QStringList& words) {
    PairRaces races(detectors);
    PeerTable still("still",
                    PairRaces::wholeHead() << "two threads"
                                           << "bytes a shape",
                    words);
    for (const std::size_t count : {100'000, 1'000'000}) {
        for (const std::string& name : workloadNames()) {
            still.addRow(QString("%1 %2").arg(name.c_str()).arg(count), [&] {
                QStringList cells = races.withThreads(workload(name, count));
                if (name == "uniform" && count == 100'000) {
                    saveChart(races.lastBroad());
                }
                return cells;
            });
        }
    }
    still.addRow("sorted uniform 100000",
                 [&] { return races.withThreads(reordered(workload("uniform", 100'000), true)); });
    still.addRow("shuffled tiles 100000",
                 [&] { return races.withThreads(reordered(workload("tiles", 100'000), false)); });
    still.addRow("curve 100000", [&] { return races.withThreads(alongACurve(100'000)); });
    still.addRow("diagonal obbs 100000", [&] { return races.withThreads(diagonalBoxes(100'000)); });

    PeerTable small("small", {"shapes", "least ratio of `bvh`", "on", "of `bvh+exact`", "on"},
                    words);
    for (const std::size_t count : {100, 1000, 10'000}) {
        small.addRow(QString::number(count), [&] { return races.least(count); });
    }

    PeerTable teaching("teaching",
                       {"chain", "ms on uniform 100000", "candidates on diagonal 100000"}, words);
    for (const char* chain : {"boost-rtree", "quadtree", "bsp", "grid", "sap", "bvh"}) {
        teaching.addRow(chain, [&] {
            const Row row = detectors.compare(workload("diagonal", 100'000), {chain}).rows[0];
            return QStringList{cell(races.msOf(chain, workload("uniform", 100'000))),
                               QString::number(row.judgement.tally.pairs)};
        });
    }
}

} // namespace colisa::bench
