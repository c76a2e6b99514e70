#include "report/tables.hpp"

#include "report/wording.hpp"
#include "support/csv_text.hpp"
#include "support/path_text.hpp"

namespace colisa {
namespace {

template <class... Values>
std::vector<Message> cells(const Values&... values) {
    return {Message::tr("%1").arg(values)...};
}

Message sizeText(std::uint64_t bytes) {
    const auto size = static_cast<double>(bytes);
    return size < 1e6 ? Message::tr("%1 kB").arg(std::round(size / 1e3))
                      : Message::tr("%1 MB").arg(roundedTo(3, size / 1e6));
}

Message scriptTimeNote(const Row& row) {
    return Message::tr("%1's time").arg(namesOf(row.runtimes));
}

Message speedNote(const Row& row) {
    if (row.isTooSlow()) {
        return Message::tr("slower than the baseline");
    }
    if (const std::uint64_t skipped = row.judgement.tally.skipped; skipped > 0) {
        return Message::tr("skipped: %1").arg(skipped);
    }
    if (row.runtimes.empty()) {
        return rankName(row.rank);
    }
    return row.rank == Row::Unranked
               ? scriptTimeNote(row)
               : Message::tr("%1, %2").arg(rankName(row.rank), scriptTimeNote(row));
}

/// A row for each chain, with four counts under those headings. The columns for spikes, and for the
/// change from a baseline, are there only if some row has them.
Table countsAndTimes(std::span<const Row> rows, const std::array<Message, 4>& headings,
                     const std::array<std::uint64_t Tally::*, 4>& counts) {
    const bool hasSpikes =
        std::ranges::any_of(rows, [](const Row& row) { return row.spikes.has_value(); });
    const bool hasChanges =
        std::ranges::any_of(rows, [](const Row& row) { return row.change.has_value(); });
    const auto append = [](std::vector<Message>& line, const auto&... values) {
        std::ranges::move(cells(values...), std::back_inserter(line));
    };
    Table table{{Message::tr("chain"), Message::tr("verdict")}, {}, 2};
    const bool hasOnlyLogs = !rows.empty() && std::ranges::all_of(rows, &Row::isLog);
    append(table.header, headings[0], headings[1], headings[2], headings[3]);
    if (!hasOnlyLogs) {
        append(table.header, Message::tr("ms"));
    }
    if (hasSpikes) {
        append(table.header, Message::tr("99th"), Message::tr("worst"), Message::tr("in frame"));
    }
    if (hasChanges) {
        append(table.header, Message::tr("change"));
    }
    table.lastNumber = table.header.size(); // that is the spread, if there is one
    if (!hasOnlyLogs) {
        append(table.header, Message::tr("spread"), Message::tr("speed"));
    }

    for (const Row& row : rows) {
        std::vector<Message>& line =
            table.rows.emplace_back(cells(row.name, verdictName(row.verdict)));
        for (std::size_t column = 0; column < counts.size() && row.finished(); ++column) {
            append(line, row.judgement.tally.*counts[column]);
        }
        if (!row.hasTimes()) {
            continue;
        }
        append(line, row.ms.median);
        if (row.spikes) {
            append(line, row.spikes->p99, row.spikes->worst, row.spikes->worstFrame);
        }
        line.resize(table.lastNumber);
        if (row.change) {
            line.back() = Message::tr("%1").arg(row.change->ratio);
        }
        append(line, Message::tr("%1 to %2").arg(row.ms.low, row.ms.high), speedNote(row));
    }
    return table;
}

Table pairLinkTable(std::span<const Row> rows) {
    Table table{{Message::tr("chain and links"), Message::tr("pairs in"), Message::tr("pairs out"),
                 Message::tr("fit ms"), Message::tr("build ms"), Message::tr("find ms"),
                 Message::tr("all ms"), Message::tr("notes")},
                {},
                1,
                6};
    for (const Row& row : rows) {
        if (!row.hasTimes()) {
            continue;
        }
        const Message cost = row.runtimes.empty()
                                 ? Message::tr("memory %1").arg(sizeText(row.bytes))
                                 : scriptTimeNote(row);
        table.rows.push_back(
            cells(row.name, "", row.judgement.tally.pairs, "", "", "", row.ms.median,
                  Message::tr("precision %1%, %2").arg(roundedTo(3, 100 * row.precision()), cost)));
        for (const auto& [name, link] : row.links) {
            std::vector<std::string> counters = mapped(link.counters, [&](const Counter& counter) {
                return counter.name + ' ' + formatNumber(counter.value);
            });
            table.rows.push_back(cells(
                "    " + name, link.pairsIn, link.pairsOut, link.fitMs, link.buildMs, link.findMs,
                roundedTo(3, link.fitMs + link.buildMs + link.findMs), listOf(counters)));
        }
    }
    return table;
}

void appendCsv(std::string& line, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        line += ',' + formatNumber(number);
    }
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
        csv += csvText(row.name) + ',' + verdictKey(row.verdict);
        if (row.finished()) {
            for (const std::uint64_t count :
                 {tally.asked, tally.wrongProbes, tally.unanswered, tally.unjudged}) {
                csv += ',' + std::to_string(count);
            }
            appendCsv(csv, {row.ms.median, row.ms.low, row.ms.high});
        }
        csv += (row.finished() ? "," : ",,,,,,,,") +
               csvText(row.findings.empty() ? "" : row.findings.front().english()) + last.of(row);
    }
    return legible(csv);
}

} // namespace

Table verdictTable(std::span<const Row> rows) {
    return countsAndTimes(rows,
                          {Message::tr("pairs"), Message::tr("missed"), Message::tr("extra"),
                           Message::tr("borderline")},
                          {&Tally::pairs, &Tally::missed, &Tally::extra, &Tally::borderline});
}

Table verdictTable(const Comparison& comparison) {
    if (comparison.isOfPairs()) {
        return verdictTable(comparison.rows);
    }
    return countsAndTimes(
        comparison.rows,
        {Message::tr("asked"), Message::tr("wrong"), Message::tr("unanswered"),
         Message::tr("loose")},
        {&Tally::asked, &Tally::wrongProbes, &Tally::unanswered, &Tally::unjudged});
}

Table linkTable(const Comparison& comparison) {
    if (comparison.isOfPairs()) {
        return pairLinkTable(comparison.rows);
    }
    Table table{{Message::tr("chain and links"), Message::tr("fit ms"), Message::tr("build ms"),
                 Message::tr("answer ms")},
                {},
                1,
                3};
    for (const Row& row : comparison.rows) {
        if (row.finished()) {
            table.rows.push_back(cells(row.name, "", "", row.ms.median));
        }
        for (const auto& [name, link] : row.links) {
            table.rows.push_back(cells("    " + name, link.fitMs, link.buildMs));
        }
    }
    return table;
}

Table sweepTable(const Sweep& sweep) {
    Table table{
        {sweep.parameter.empty() ? Message::tr("shapes") : Message::verbatim(sweep.parameter)},
        {},
        0,
        sweep.curves.size()};
    std::map<double, std::vector<Message>> rows;
    for (const Curve& curve : sweep.curves) {
        for (const Curve::Point& point : curve.points) {
            std::vector<Message>& row =
                rows.try_emplace(point.value, cells(point.value)).first->second;
            row.resize(table.header.size());
            row.push_back(Message::tr("%1 ms").arg(point.ms.median));
        }
        table.header.push_back(curve.label());
    }
    for (auto& entry : rows) {
        table.rows.push_back(std::move(entry.second));
    }
    return table;
}

std::vector<Message> sweepFindings(const Sweep& sweep) {
    std::vector<Message> findings;
    for (const Curve& curve : sweep.curves) {
        if (curve.exponent) {
            findings.push_back(
                Message::tr("%1: time grows as N to the power %2 (the fitted exponent)")
                    .arg(curve.name, *curve.exponent));
        }
        if (!sweep.parameter.empty() && !curve.points.empty()) {
            const auto best =
                std::ranges::min_element(curve.points, [](const auto& a, const auto& b) {
                    return a.ms.median < b.ms.median;
                });
            const bool alone = std::ranges::count_if(curve.points, [&](const auto& point) {
                                   return point.ms.overlaps(best->ms);
                               }) == 1;
            findings.push_back((alone
                                    ? Message::tr("%1: fastest with %2=%3")
                                    : Message::tr("%1: fastest with %2=%3, but too close to call"))
                                   .arg(curve.name, sweep.parameter, best->value));
        }
        if (!curve.ending.empty()) {
            findings.push_back(Message::tr("%1: %2").arg(curve.name, curve.ending));
        }
    }
    for (const Crossover& crossover : sweep.crossovers) {
        findings.push_back(Message::tr("crossover at about %1 shapes: %2 overtakes %3")
                               .arg(crossover.shapes, crossover.above, crossover.below));
    }
    if (sweep.asking.question->takesProbes()) {
        findings.push_back(probeTimesNote());
    }
    findings.push_back(warmCachesNote());
    return findings;
}

Table evidenceTable(const Recommendation& advice) {
    std::vector<Row> rows = advice.finalists;
    rows.insert(rows.end(), advice.others.begin(), advice.others.end());
    Table table = verdictTable(rows);
    // These were timed briefly and alone, so their times cannot be set against the final's.
    for (std::size_t row = advice.finalists.size(); row < rows.size(); ++row) {
        if (rows[row].finished()) {
            table.rows[row].back() = Message::tr("first round only");
        }
    }
    return table;
}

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
        csv += csvText(row.name) + ',' + verdictKey(row.verdict);
        if (row.finished()) {
            for (const std::uint64_t count :
                 {tally.pairs, tally.missed, tally.extra, tally.borderline}) {
                csv += ',' + std::to_string(count);
            }
        }
        if (row.hasTimes()) {
            appendCsv(csv, {row.ms.median, row.ms.low, row.ms.high, roundedTo(4, row.precision()),
                            static_cast<double>(row.bytes)});
        } else if (row.finished()) {
            csv += ",,,," + formatNumber(roundedTo(4, row.precision())) + ',';
        }
        const Message message = tally.skipped > 0 && row.finished() ? speedNote(row) : row.failure;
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
