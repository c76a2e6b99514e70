// A table of the pairs that a game found: the columns a and b, and for a recording, frame.
#pragma once

#include "scene/pair_log.hpp"
#include "scene/scene.hpp"
#include "support/progress.hpp"

#include <QString>

namespace colisa::table {

/// Where the scene's shapes have names in place of ids, so may the table. Throws Error, with the
/// file, the row and the cause.
PairLog loadPairLog(const QString& path, const Scene& scene, Progress& progress);

/// Where the recorders put the pairs that go with a recording: run.pairs.csv, for run.csv.
QString pairLogBeside(const QString& recordingPath);

} // namespace colisa::table
