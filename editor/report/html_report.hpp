#pragma once

#include "compare/comparison.hpp"

#include <QString>

namespace colisa {

/// One self-contained HTML page about a comparison. `file` is the scene's, for the command that
/// repeats it.
QByteArray htmlReport(const Comparison& comparison, const Scene& scene, const QString& file,
                      Progress& progress);

} // namespace colisa
