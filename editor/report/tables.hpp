// Results as tables and sentences, the same in the window, the terminal and reports.
#pragma once

#include "compare/recommendation.hpp"
#include "compare/sweep.hpp"

namespace colisa {

struct Table {
    std::vector<Message> header;
    std::vector<std::vector<Message>> rows{}; ///< A row may stop short.
    std::size_t firstNumber = 1; ///< These columns, and those between, are set to the right.
    std::size_t lastNumber = 0;

    bool isNumber(std::size_t column) const {
        return firstNumber <= column && column <= lastNumber;
    }
};

Table verdictTable(const Comparison& comparison);

/// For rows of pairs.
Table verdictTable(std::span<const Row> rows);

/// A row for each chain, with its precision and memory, and under it one for each link.
Table linkTable(const Comparison& comparison);

Table sweepTable(const Sweep& sweep);

/// Exponents, crossovers, best values, and why any curve stops short.
std::vector<Message> sweepFindings(const Sweep& sweep);

Table evidenceTable(const Recommendation& advice);

// For programs and spreadsheets. The language never changes these.
std::string comparisonCsv(const Comparison& comparison);
std::string sweepCsv(const Sweep& sweep);

} // namespace colisa
