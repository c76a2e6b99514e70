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

std::vector<Message> rowCells(const Row& row, const std::array<std::uint64_t, 4>& counts) {
    return row.finished()
               ? cells(row.name, verdictName(row.verdict), counts[0], counts[1], counts[2],
                       counts[3], row.ms.median,
                       Message::tr("%1 to %2").arg(row.ms.low, row.ms.high), speedNote(row))
               : cells(row.name, verdictName(row.verdict));
}

Table pairLinkTable(std::span<const Row> rows) {
    Table table{{Message::tr("chain and links"), Message::tr("pairs in"), Message::tr("pairs out"),
                 Message::tr("fit ms"), Message::tr("build ms"), Message::tr("find ms"),
                 Message::tr("all ms"), Message::tr("notes")},
                {},
                1,
                6};
    for (const Row& row : rows) {
        if (!row.finished()) {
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

std::string probesCsv(std::span<const Row> rows) {
    std::string csv =
        "name,verdict,asked,wrong,unanswered,loose,ms_median,ms_low,ms_high,message\r\n";
    for (const Row& row : rows) {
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
               csvText(row.findings.empty() ? "" : row.findings.front().english()) + "\r\n";
    }
    return legible(csv);
}

} // namespace

Table verdictTable(std::span<const Row> rows) {
    Table table{{Message::tr("chain"), Message::tr("verdict"), Message::tr("pairs"),
                 Message::tr("missed"), Message::tr("extra"), Message::tr("borderline"),
                 Message::tr("ms"), Message::tr("spread"), Message::tr("speed")},
                {},
                2,
                7};
    for (const Row& row : rows) {
        const Tally& tally = row.judgement.tally;
        table.rows.push_back(
            rowCells(row, {tally.pairs, tally.missed, tally.extra, tally.borderline}));
    }
    return table;
}

Table verdictTable(const Comparison& comparison) {
    if (comparison.isOfPairs()) {
        return verdictTable(comparison.rows);
    }
    Table table{{Message::tr("chain"), Message::tr("verdict"), Message::tr("asked"),
                 Message::tr("wrong"), Message::tr("unanswered"), Message::tr("loose"),
                 Message::tr("ms"), Message::tr("spread"), Message::tr("speed")},
                {},
                2,
                7};
    for (const Row& row : comparison.rows) {
        const Tally& tally = row.judgement.tally;
        table.rows.push_back(
            rowCells(row, {tally.asked, tally.wrongProbes, tally.unanswered, tally.unjudged}));
    }
    return table;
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

std::vector<Message> adviceText(const Recommendation& advice) {
    const Row& winner = advice.finalists.front();
    std::vector<Message> lines{Message::tr("Use %1").arg(winner.name)};
    if (advice.kinds != 0) {
        lines.push_back(Message::tr("It is exact on this scene's kinds (%1), and takes %2 ms.")
                            .arg(listOf(kindNames(advice.kinds)), winner.ms.median));
    }
    if (const Row* runnerUp = advice.runnerUp()) {
        lines.push_back((advice.isTooClose()
                             ? Message::tr("Against the runner-up, %1, it is too close to call.")
                             : Message::tr("It is %2 times as fast as the runner-up, %1."))
                            .arg(runnerUp->name, advice.margin()));
    }
    if (winner.rank == Row::TooCloseToCall && !advice.isTooClose()) {
        lines.push_back(
            Message::tr("Other chains that start with the same link are about as fast."));
    }
    lines.push_back(advice.frames == 1 ? warmCachesNote()
                                       : Message::tr("Times are for a frame, from %1 frames of the "
                                                     "scene's motion.")
                                             .arg(advice.frames));
    if (advice.untried > 0) {
        lines.push_back(
            Message::tr("Chains left untried, for lack of time: %1.").arg(advice.untried));
    }
    if (!advice.volumes.empty()) {
        Message list;
        for (const VolumeFit& fit : advice.volumes) {
            const Message entry =
                Message::tr("%1 (area %2, extra pairs %3)").arg(fit.name, fit.area, fit.extra);
            list = list.empty() ? entry : Message::tr("%1, %2").arg(list, entry);
        }
        lines.push_back(
            Message::tr("The volume that fits these shapes best is %1. From the tightest: %2.")
                .arg(advice.volumes.front().name, list));
    }
    return lines;
}

std::string comparisonCsv(const Comparison& comparison) {
    if (!comparison.isOfPairs()) {
        return probesCsv(comparison.rows);
    }
    std::string csv = "name,verdict,pairs,missed,extra,borderline,ms_median,ms_low,ms_high,"
                      "precision,bytes,message\r\n";
    for (const Row& row : comparison.rows) {
        const Tally& tally = row.judgement.tally;
        csv += csvText(row.name) + ',' + verdictKey(row.verdict);
        if (row.finished()) {
            for (const std::uint64_t count :
                 {tally.pairs, tally.missed, tally.extra, tally.borderline}) {
                csv += ',' + std::to_string(count);
            }
            appendCsv(csv, {row.ms.median, row.ms.low, row.ms.high, roundedTo(4, row.precision()),
                            static_cast<double>(row.bytes)});
        }
        const Message message = tally.skipped > 0 && row.finished() ? speedNote(row) : row.failure;
        csv += (row.finished() ? "," : ",,,,,,,,,,") + csvText(message.english()) + "\r\n";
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
