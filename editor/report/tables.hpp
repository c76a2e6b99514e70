// Results as tables and sentences, the same in the window, the terminal and reports.
#pragma once

#include "compare/recommendation.hpp"
#include "compare/sweep.hpp"
#include "report/table.hpp"

namespace colisa {

Table verdictTable(const Comparison& comparison);

/// A row for each chain, with its precision and memory, and under it one for each link.
Table linkTable(const Comparison& comparison);

Table sweepTable(const Sweep& sweep);

/// Exponents, crossovers, best values, and why any curve stops short.
std::vector<Message> sweepFindings(const Sweep& sweep);

Table evidenceTable(const Recommendation& advice);

} // namespace colisa
