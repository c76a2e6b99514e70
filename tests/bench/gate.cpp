// How often `compare --baseline` fails a plugin that is unchanged, and one that is 50% slower.
#include "bench/benchmarks.hpp"
#include "helpers/program.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <cstdio>
#include <thread>

namespace colisa::bench {
namespace {

/// Keeps a core and the shared cache busy, as a neighbour's build would.
void beBusy(const std::stop_token& stop) {
    std::vector<std::uint64_t> memory(8'000'000);
    for (std::uint64_t state = 1; !stop.stop_requested();) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        memory[(state >> 33U) % memory.size()] += state;
    }
}

class Gate {
public:
    Gate() {
        const QList<QStringList> recipes{{"uniform", "-n", "200"},
                                         {"clustered", "-n", "5000"},
                                         {"uniform", "-n", "30000"},
                                         {"bullets", "-n", "500"}};
        for (const QStringList& recipe : recipes) {
            m_scenes.append(m_folder.filePath(recipe.join("") + ".colisa"));
            test::runColisa(QStringList{"generate", "-o", m_scenes.back()} + recipe);
        }
    }

    /// Each scene has its turn, and a new baseline, made on a quiet machine, for every five runs.
    void measure(const char* name, int percentSlower, bool isBusy) {
        constexpr int runs = 100;
        int failures = 0;
        std::vector<double> changes;
        for (int batch = 0; batch < runs / 5; ++batch) {
            const QStringList compare{"compare", m_scenes[batch % m_scenes.size()], "--json", "-d",
                                      QString(COLISA_TEST_PLUGINS) + "/frames/paced.so"};
            const QString baseline = m_folder.filePath("baseline.json");
            writeFile(baseline, test::runColisa(compare).output.toUtf8());
            const std::jthread neighbour = isBusy ? std::jthread(beBusy) : std::jthread();
            for (int run = 0; run < 5; ++run) {
                const test::Outcome outcome =
                    test::runColisa(compare + QStringList{"--baseline", baseline},
                                    {QString("COLISA_TEST_SLOWER=%1").arg(percentSlower)});
                failures += outcome.status == 0 ? 0 : 1;
                changes.push_back(
                    QJsonDocument::fromJson(outcome.output.toUtf8())["detectors"][0]["change"]
                        .toDouble());
            }
        }
        std::ranges::sort(changes);
        std::printf("| %s | %d of %d | %g | %g to %g |\n", name, failures, runs, changes[runs / 2],
                    changes.front(), changes.back());
        std::fflush(stdout);
    }

private:
    QTemporaryDir m_folder;
    QStringList m_scenes;
};

} // namespace

void gate() {
    Gate trials;
    std::printf("| the plugin | fails | median change | range |\n|---|---|---|---|\n");
    trials.measure("unchanged", 0, false);
    trials.measure("unchanged, with the other core busy", 0, true);
    trials.measure("50% slower", 50, false);
    trials.measure("50% slower, with the other core busy", 50, true);
}

} // namespace colisa::bench
