// What the tables of `bvh` beside the peers share: their scenes, their rows and their cells.
#pragma once

#include "bench/race.hpp"

#include <QStringList>

namespace colisa::bench {

Scene workload(const std::string& name, std::size_t count, double moving = 0);

/// The `level` workload, with its actors moving.
Scene tileLevel(std::size_t tiles, std::size_t actors);

/// A dash for 0.
QString cell(double value, int digits = 3);

/// The slow one's time over the quick one's. It is worth nothing if their pairs were not the same.
QString ratio(const Runner& slow, const Runner& quick);
QString ratio(double slowMs, double quickMs);

/// A Markdown table, of those rows whose names have all the words that the user gave.
class PeerTable {
public:
    /// `name` is a word that chooses the whole table.
    PeerTable(QString name, QStringList head, QStringList words);

    /// `cells` is called only if the row is wanted, and gives those after its name.
    void addRow(const QString& name, const std::function<QStringList()>& cells);

private:
    QString m_name;
    QStringList m_head; ///< Until it has been printed.
    QStringList m_words;
};

// In peers.cpp and peer_questions.cpp.
void printGameTables(test::DetectorSet& detectors, const QStringList& words);
void printOtherPairTables(test::DetectorSet& detectors, const QStringList& words);
void printQuestionTables(test::DetectorSet& detectors, const QStringList& words);

} // namespace colisa::bench
