// Each benchmark prints a Markdown table for docs/performance.md.
#pragma once

#include "common/stopwatch.hpp"

#include <QStringList>

namespace colisa::bench {

void scaling();
void editor();
void art();
void layers();
void imports();
void timings();
void terrain();
void shaping();
void referee();
void gate();

/// `words` may have "crowded" or "long-numbers".
void recordings(const QStringList& words);

/// Only the rows whose names have all of `words`.
void peers(const QStringList& words);

} // namespace colisa::bench
