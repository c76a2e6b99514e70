#include "bench/peer_table.hpp"

#include "bench/benchmarks.hpp"
#include "helpers/program.hpp"
#include "scene/workloads.hpp"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

#include <cstdio>

namespace colisa::bench {
namespace {

void printRow(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

} // namespace

Scene workload(const std::string& name, std::size_t count, double moving) {
    Progress unwatched;
    return generate({name, count, 1, moving, true}, unwatched);
}

Scene tileLevel(std::size_t tiles, std::size_t actors) {
    return workload("level", tiles + actors,
                    static_cast<double>(actors) / static_cast<double>(tiles + actors));
}

QString cell(double value, int digits) {
    return value == 0 ? "–" : QString::fromStdString(formatNumber(roundedTo(digits, value)));
}

QString ratio(double slowMs, double quickMs) {
    return slowMs == 0 ? "–" : "**" + cell(slowMs / quickMs, 2) + "**";
}

QString ratio(const Runner& slow, const Runner& quick) {
    return slow.agreesWith(quick) ? ratio(slow.ms.median, quick.ms.median) : "other pairs";
}

PeerTable::PeerTable(QString name, QStringList head, QStringList words)
    : m_name(std::move(name)), m_head(std::move(head)), m_words(std::move(words)) {}

void PeerTable::addRow(const QString& name, const std::function<QStringList()>& cells) {
    const QStringList own = (m_name + ' ' + name).split(' ');
    if (!std::ranges::all_of(m_words, [&](const QString& word) { return own.contains(word); })) {
        return;
    }
    if (!m_head.empty()) {
        std::printf("\n%s\n\n", qUtf8Printable(m_name));
        printRow(m_head);
        printRow(QStringList(m_head.size(), "---"));
        m_head.clear();
    }
    printRow(QStringList(name) + cells());
}

void peers(const QStringList& words) {
    test::DetectorSet detectors;
    printGameTables(detectors, words);
    printQuestionTables(detectors, words);
    printOtherPairTables(detectors, words);
    if (words.empty() || words == QStringList{"python"}) {
        const QString python =
            qEnvironmentVariable("COLISA_BENCH_PYTHON", test::pythonWith("shapely"));
        std::printf("\npython\n\n");
        std::fflush(stdout);
        qputenv("PYTHONPATH",
                QFile::encodeName(QCoreApplication::applicationDirPath() + "/python"));
        QProcess::execute(python, {"-B", COLISA_SOURCE_DIR "/tests/bench/find_pairs.py"});
    }
}

} // namespace colisa::bench
