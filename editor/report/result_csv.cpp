#include "report/exports.hpp"

#include "report/wording.hpp"
#include "support/csv_text.hpp"
#include "support/path_text.hpp"

namespace colisa {
namespace {

void appendCsv(std::string& line, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        line += ',' + formatNumber(number);
    }
}

/// How every row begins. One that did not finish has no counts.
std::string nameVerdictAndCounts(const Row& row, std::initializer_list<std::uint64_t> counts) {
    std::string line = csvText(row.name) + ',' + verdictKey(row.verdict);
    if (row.finished()) {
        for (const std::uint64_t count : counts) {
            line += ',' + std::to_string(count);
        }
    }
    return line;
}

/// The columns that follow `message`, for a recording or with a baseline. Any other table keeps the
/// columns that scripts have always found in it.
class LastColumns {
public:
    explicit LastColumns(const Comparison& comparison)
        : m_areThere(comparison.isRecorded ||
                     std::ranges::any_of(comparison.rows,
                                         [](const Row& row) { return row.change.has_value(); })) {}

    std::string header() const {
        return m_areThere ? ",ms_p99,ms_worst,worst_frame,change\r\n" : "\r\n";
    }

    std::string of(const Row& row) const {
        if (!m_areThere) {
            return "\r\n";
        }
        std::string line = row.spikes ? "" : ",,,";
        if (row.spikes) {
            appendCsv(line, {row.spikes->p99, row.spikes->worst,
                             static_cast<double>(row.spikes->worstFrame)});
        }
        return line + ',' + (row.change ? formatNumber(row.change->ratio) : "") + "\r\n";
    }

private:
    bool m_areThere;
};

std::string probesCsv(const Comparison& comparison) {
    const LastColumns last(comparison);
    std::string csv = "name,verdict,asked,wrong,unanswered,loose,ms_median,ms_low,ms_high,message" +
                      last.header();
    for (const Row& row : comparison.rows) {
        const Tally& tally = row.judgement.tally;
        csv += nameVerdictAndCounts(
            row, {tally.asked, tally.wrongProbes, tally.unanswered, tally.unjudged});
        if (row.finished()) {
            appendCsv(csv, {row.ms.median, row.ms.low, row.ms.high});
        }
        csv += (row.finished() ? "," : ",,,,,,,,") +
               csvText(row.findings.empty() ? "" : row.findings.front().english()) + last.of(row);
    }
    return legible(csv);
}

} // namespace

std::string comparisonCsv(const Comparison& comparison) {
    if (!comparison.isOfPairs()) {
        return probesCsv(comparison);
    }
    const LastColumns last(comparison);
    std::string csv = "name,verdict,pairs,missed,extra,borderline,ms_median,ms_low,ms_high,"
                      "precision,bytes,message" +
                      last.header();
    for (const Row& row : comparison.rows) {
        const Tally& tally = row.judgement.tally;
        csv +=
            nameVerdictAndCounts(row, {tally.pairs, tally.missed, tally.extra, tally.borderline});
        if (row.hasTimes()) {
            appendCsv(csv, {row.ms.median, row.ms.low, row.ms.high, roundedTo(4, row.precision()),
                            static_cast<double>(row.bytes)});
        } else if (row.finished()) {
            csv += ",,,," + formatNumber(roundedTo(4, row.precision())) + ',';
        }
        const Message message =
            tally.skipped > 0 && row.finished() ? skippedNote(row) : row.failure;
        csv += (row.finished() ? "," : ",,,,,,,,,,") + csvText(message.english()) + last.of(row);
    }
    return legible(csv);
}

std::string sweepCsv(const Sweep& sweep) {
    std::string csv = "name," + csvText(sweep.parameter.empty() ? "shapes" : sweep.parameter) +
                      ",ms_median,ms_low,ms_high\r\n";
    for (const Curve& curve : sweep.curves) {
        for (const Curve::Point& point : curve.points) {
            csv += csvText(curve.name);
            appendCsv(csv, {point.value, point.ms.median, point.ms.low, point.ms.high});
            csv += "\r\n";
        }
    }
    return legible(csv);
}

} // namespace colisa
