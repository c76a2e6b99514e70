// `bvh` beside the peers, each at the best of several settings.
#include "bench/benchmarks.hpp"
#include "bench/race.hpp"
#include "helpers/program.hpp"
#include "report/chart.hpp"
#include "scene/random.hpp"
#include "scene/workloads.hpp"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>
#include <random>
#include <set>

namespace colisa::bench {
namespace {

constexpr std::array peerNames{"boost-rtree", "cgal", "chipmunk", "box2d"};
constexpr std::array usualWorkloads{"uniform", "mixed", "line", "clustered", "diagonal", "tiles"};

Scene workload(const std::string& name, std::size_t count, double moving = 0) {
    Progress unwatched;
    return generate({name, count, 1, moving}, unwatched);
}

/// What most 2D games are: static tiles, which fill half of a square in blobs, and actors of about
/// a tile's size that move up to an eighth of one in a frame.
Scene tileLevel(std::size_t tiles, std::size_t actors) {
    constexpr double tile = 16;
    const auto side = static_cast<int>(std::sqrt(2.0 * static_cast<double>(tiles)));
    const double reach = side * tile;
    Random random(1);
    std::set<std::pair<int, int>> filled;
    while (filled.size() < tiles) {
        const Vec2 middle = random.inSquare(side);
        const double radius = random.uniform(2, 8);
        for (int cell = 0; cell < 17 * 17 && filled.size() < tiles; ++cell) {
            const int row = static_cast<int>(middle.y) + cell / 17 - 8;
            const int column = static_cast<int>(middle.x) + cell % 17 - 8;
            if (std::hypot(column - middle.x, row - middle.y) < radius &&
                std::min(row, column) >= 0 && std::max(row, column) < side) {
                filled.emplace(row, column);
            }
        }
    }
    Scene scene;
    for (const auto& [row, column] : filled) {
        const Vec2 corner{column * tile, row * tile};
        scene.add({.id = scene.highestId() + 1,
                   .geometry = Aabb{corner, corner + Vec2{tile, tile}},
                   .isStatic = true});
    }
    while (scene.size() < tiles + actors) {
        scene.add({.id = scene.highestId() + 1,
                   .geometry = Circle{random.inSquare(reach), random.uniform(6, 10)},
                   .velocity = unitAxis(random.uniform(0, 360)) * random.uniform(1, 120)});
    }
    return scene;
}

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

/// Of those whose chains start and end so. One that has no time if none finished.
Runner fastest(const std::vector<Runner>& runners, const char* start, const char* end = "") {
    Runner best;
    for (const Runner& runner : runners) {
        if (runner.isPeer && runner.chain.starts_with(start) && runner.chain.ends_with(end) &&
            runner.ms.median > 0 && (best.ms.median == 0 || runner.ms.median < best.ms.median)) {
            best = runner;
        }
    }
    return best;
}

QString cell(double value, int digits = 3) {
    return value == 0 ? "–" : QString::fromStdString(formatNumber(roundedTo(digits, value)));
}

/// A time is worth nothing if the pairs were not the same.
QString ratio(const Runner& slow, const Runner& quick) {
    return slow.agreesWith(quick) ? "**" + cell(slow.ms.median / quick.ms.median, 2) + "**"
                                  : "other pairs";
}

void printRow(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

void printHead(const QStringList& cells) {
    std::printf("\n");
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

class PeerTables {
public:
    explicit PeerTables(QStringList words) : m_words(std::move(words)) {}

    void still() {
        printHead({"scene", "`boost-rtree`", "`cgal`", "`chipmunk`", "`box2d`", "`bvh`", "ratio",
                   "`bvh+exact`", "ratio", "both tuned", "two threads", "bytes a shape"});
        for (const std::size_t count : {100'000, 1'000'000}) {
            for (const std::string& name : workloadNames()) {
                stillRow(QString("%1 %2").arg(name.c_str()).arg(count),
                         [&] { return workload(name, count); });
            }
        }
        stillRow("sorted uniform 100000",
                 [] { return reordered(workload("uniform", 100'000), true); });
        stillRow("shuffled tiles 100000",
                 [] { return reordered(workload("tiles", 100'000), false); });
    }

    void moving() {
        printHead({"scene", "`boost-rtree`", "`cgal`", "`chipmunk`", "`box2d`", "`bvh`", "ratio"});
        for (const int percent : {100, 5}) {
            for (const char* name : usualWorkloads) {
                movingRow(QString("%1 100000 %2%").arg(name).arg(percent),
                          [&] { return workload(name, 100'000, percent / 100.0); });
            }
        }
        movingRow("level 100000 and 1000", [] { return tileLevel(100'000, 1000); });
        movingRow("level 5000 and 200", [] { return tileLevel(5000, 200); });
    }

    void small() {
        printHead({"scenes", "least ratio of `bvh`", "on", "of `bvh+exact`", "on"});
        for (const std::size_t count : {100, 1000, 10'000}) {
            leastRow(QString("small %1").arg(count), workloadNames(),
                     [&](const std::string& name) { return workload(name, count); });
        }
        const QDir levels(qEnvironmentVariable("COLISA_TEST_LEVELS") + "/scenes");
        std::vector<std::string> names;
        for (const QFileInfo& file : levels.entryInfoList({"*.colisa"})) {
            names.push_back(file.baseName().toStdString());
        }
        leastRow("levels", names, [&](const std::string& name) {
            return test::load(levels.filePath(QString::fromStdString(name) + ".colisa"));
        });
    }

    void teaching() {
        if (!wanted("teaching")) {
            return;
        }
        printHead({"chain", "ms on uniform 100000", "candidates on diagonal 100000"});
        std::vector<Runner> runners;
        std::vector<std::string> chains{"boost-rtree", "quadtree", "bsp", "grid", "sap", "bvh"};
        runners.reserve(chains.size());
        for (const std::string& chain : chains) {
            runners.push_back({chain, 1, false});
        }
        race(m_detectors, workload("uniform", 100'000), runners);
        const Comparison diagonal = m_detectors.compare(workload("diagonal", 100'000), chains);
        for (std::size_t row = 0; row < chains.size(); ++row) {
            printRow({QString("`%1`").arg(chains[row].c_str()), cell(runners[row].ms.median),
                      QString::number(diagonal.rows[row].judgement.tally.pairs)});
        }
    }

private:
    bool wanted(const QString& name) const {
        return std::all_of(m_words.begin(), m_words.end(),
                           [&](const QString& word) { return name.split(' ').contains(word); });
    }

    /// Those that are built, the likeliest first, and then `bvh`.
    std::vector<Runner> broadPhases() const {
        std::vector<Runner> runners;
        for (const std::string chain :
             {"boost-rtree", "cgal:cutoff=1000", "cgal:cutoff=10", "cgal:cutoff=100",
              "cgal:cutoff=5000", "chipmunk", "chipmunk:cell=1", "chipmunk:cell=2.5", "box2d"}) {
            const auto& built = m_detectors.catalogue().detectors;
            if (std::any_of(built.begin(), built.end(), [&](const DetectorInfo& detector) {
                    return detector.name == chain.substr(0, chain.find(':'));
                })) {
                runners.push_back({chain});
            }
        }
        runners.push_back({"bvh", 1, false});
        return runners;
    }

    /// Each peer that was near the front, with each exact test, and then `bvh+exact`.
    static std::vector<Runner> wholeJobs(const std::vector<Runner>& broad) {
        std::vector<Runner> runners;
        for (const char* name : peerNames) {
            const Runner best = fastest(broad, name);
            if (best.ms.median > 0 && best.ms.median < 1.5 * fastest(broad, "").ms.median) {
                runners.push_back({best.chain + "+plain-exact"});
                runners.push_back({best.chain + "+exact"});
            }
        }
        runners.push_back({"bvh+exact", 1, false});
        return runners;
    }

    static QStringList broadCells(const QString& name, const std::vector<Runner>& runners) {
        QStringList cells{name};
        for (const char* peer : peerNames) {
            const Runner best = fastest(runners, peer);
            cells << (best.agreesWith(runners.back()) ? cell(best.ms.median) : "other pairs");
        }
        return cells << cell(runners.back().ms.median)
                     << ratio(fastest(runners, ""), runners.back());
    }

    void stillRow(const QString& name, const std::function<Scene()>& make) {
        if (!wanted("still " + name)) {
            return;
        }
        const Scene scene = make();
        std::vector<Runner> broad = broadPhases();
        race(m_detectors, scene, broad);
        std::vector<Runner> whole = wholeJobs(broad);
        race(m_detectors, scene, whole);
        std::vector<Runner> threads{{"bvh", 1, false}, {"bvh", 2, false}};
        race(m_detectors, scene, threads);
        printRow(broadCells(name, broad) << cell(whole.back().ms.median)
                                         << ratio(fastest(whole, "", "+plain-exact"), whole.back())
                                         << ratio(fastest(whole, "", "+exact"), whole.back())
                                         << ratio(threads[0], threads[1])
                                         << QString::number(broad.back().bytes / scene.size()));
        if (name == "uniform 100000") {
            saveChart(broad);
        }
    }

    void movingRow(const QString& name, const std::function<Scene()>& make) {
        if (wanted("moving " + name)) {
            std::vector<Runner> runners = broadPhases();
            raceFrames(m_detectors, make(), runners);
            printRow(broadCells(name, runners));
        }
    }

    void leastRow(const QString& name, const std::vector<std::string>& scenes,
                  const std::function<Scene(const std::string&)>& make) {
        if (!wanted(name) || scenes.empty()) {
            return;
        }
        std::array<std::map<double, QStringList>, 2> ratios;
        for (const std::string& sceneName : scenes) {
            const Scene scene = make(sceneName);
            std::vector<Runner> broad = broadPhases();
            race(m_detectors, scene, broad);
            std::vector<Runner> whole = wholeJobs(broad);
            race(m_detectors, scene, whole);
            const auto note = [&](auto& found, const Runner& peer, const Runner& ours) {
                found[peer.ms.median / ours.ms.median] =
                    QStringList{ratio(peer, ours),
                                QString("%1 (%2 shapes)").arg(sceneName.c_str()).arg(scene.size())};
            };
            if (scene.size() >= 100) {
                note(ratios[0], fastest(broad, ""), broad.back());
                note(ratios[1], fastest(whole, "", "+plain-exact"), whole.back());
            }
        }
        if (!ratios[0].empty()) {
            printRow(QStringList(name) + ratios[0].begin()->second + ratios[1].begin()->second);
        }
    }

    static void saveChart(const std::vector<Runner>& runners) {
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

    QStringList m_words;
    test::DetectorSet m_detectors;
};

} // namespace

void peers(const QStringList& words) {
    PeerTables tables(words);
    tables.still();
    tables.moving();
    tables.small();
    tables.teaching();
}

} // namespace colisa::bench
