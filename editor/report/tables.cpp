#include "report/tables.hpp"

#include "report/wording.hpp"

namespace colisa {
namespace {

using Cells = std::vector<TableCell>;

/// A column of counts, and where a row's tally has its count.
struct Count {
    Message title;
    std::uint64_t Tally::*count;
    Message help;
};

std::vector<Count> countsOfPairs() {
    return {
        {Message::tr("pairs"), &Tally::pairs,
         Message::tr("How many pairs of shapes the chain reported as colliding")},
        {Message::tr("missed"), &Tally::missed,
         Message::tr(
             "Pairs that collide, but that the chain did not report. This is always a bug")},
        {Message::tr("extra"), &Tally::extra,
         Message::tr("Pairs that the chain reported, but that do not collide. That is normal for a "
                     "simple volume such as a box, and a bug in a chain that claims to be exact")},
        {Message::tr("borderline"), &Tally::borderline,
         Message::tr("Pairs so close to just touching that rounding could go either way. They "
                     "never count against a chain")}};
}

std::vector<Count> countsOfProbes() {
    return {{Message::tr("asked"), &Tally::asked,
             Message::tr("How many rays, casts, boxes or pairs the chain was asked about")},
            {Message::tr("wrong"), &Tally::wrongProbes,
             Message::tr(
                 "Answers that the referee found wrong. Choose the row to read about the first")},
            {Message::tr("unanswered"), &Tally::unanswered,
             Message::tr("Questions that the chain has no function for, or that involve a shape "
                         "which it does not accept")},
            {Message::tr("loose"), &Tally::unjudged,
             Message::tr("Answers that are for a simple volume round the shape, and not for the "
                         "shape itself. They are not counted as wrong")}};
}

Message sizeText(std::uint64_t bytes) {
    const auto size = static_cast<double>(bytes);
    return size < 1e6 ? Message::tr("%1 kB").arg(std::round(size / 1e3))
                      : Message::tr("%1 MB").arg(roundedTo(3, size / 1e6));
}

Message scriptTimeNote(const Row& row) {
    return Message::tr("%1's time").arg(namesOf(row.runtimes));
}

TableCell rankCell(const Row& row) {
    const Tally& tally = row.judgement.tally;
    if (row.rank != Row::Unranked && row.isLoose()) {
        return {(tally.extra > 0 ? Message::tr("%1, but not comparable: it has extra pairs")
                                 : Message::tr("%1, but not comparable: it has loose answers"))
                    .arg(rankName(row.rank)),
                Message::tr("It only approximates the shapes, so it does less work than an exact "
                            "chain, and your game would still have to test what it reports. Put "
                            "+exact after it for a fair race"),
                TableCell::Doubtful};
    }
    const bool isAmongExact = row.rank != Row::Fastest && row.rankAmongExact != Row::Unranked;
    const Row::Rank rank = isAmongExact ? row.rankAmongExact : row.rank;
    if (rank == Row::Unranked) {
        return {};
    }
    return {isAmongExact ? Message::tr("%1 among the exact chains").arg(rankName(rank))
                         : rankName(rank),
            rank == Row::Fastest
                ? Message::tr(
                      "It was quicker than the others by more than the times vary from run to run")
                : Message::tr("These chains differ by less than their times vary from run to run")};
}

TableCell speedCell(const Row& row) {
    if (row.isTooSlow()) {
        return {Message::tr("slower than the baseline"),
                Message::tr("It has slowed down by more than is allowed since the results that you "
                            "compared it with"),
                TableCell::Bad};
    }
    if (row.judgement.tally.skipped > 0) {
        return {skippedNote(row),
                Message::tr("It does not accept some of the shapes, so it did less work than the "
                            "others, and is not ranked"),
                TableCell::Doubtful};
    }
    TableCell cell = rankCell(row);
    if (!row.runtimes.empty() && cell.text.empty()) {
        return {scriptTimeNote(row),
                Message::tr("It runs in an interpreter, so its time says little about the same "
                            "algorithm in compiled code")};
    }
    if (!row.runtimes.empty()) {
        cell.text = Message::tr("%1, %2").arg(cell.text, scriptTimeNote(row));
    }
    return cell;
}

TableCell timeBarCell(const Row& row) {
    TableCell cell = TableCell::ofTime(row.ms);
    cell.help =
        Message::tr("Usually %1, and mostly from %2 to %3")
            .arg(durationText(row.ms.median), durationText(row.ms.low), durationText(row.ms.high));
    if (row.verdict != Verdict::Pass) {
        cell.tone = TableCell::Bad;
    } else if (row.isLoose()) {
        cell.tone = TableCell::Doubtful;
    }
    return cell;
}

std::vector<TableColumn> timeColumns(bool hasSpikes, bool hasChanges) {
    std::vector<TableColumn> columns{
        {Message::tr("time"), TableColumn::TimeBar,
         Message::tr(
             "The usual time for one frame: shorter is better. The thin line shows how it varies. "
             "An amber bar is a chain that is not exact, and a red bar one that is wrong")}};
    if (hasSpikes) {
        columns.insert(
            columns.end(),
            {{Message::tr("99th"), TableColumn::Time,
              Message::tr("The 99th percentile: only one frame in a hundred takes longer"), true},
             {Message::tr("worst"), TableColumn::Time,
              Message::tr("The time of the slowest frame")},
             {Message::tr("in frame"), TableColumn::Number,
              Message::tr("The number of the slowest frame"), true}});
    }
    if (hasChanges) {
        columns.push_back(
            {Message::tr("change"), TableColumn::Number,
             Message::tr("The time now, divided by the time in the baseline. Above 1 is slower")});
    }
    columns.push_back({Message::tr("spread"), TableColumn::Spread,
                       Message::tr("How the time varies from run to run")});
    columns.push_back({Message::tr("speed"), TableColumn::Text,
                       Message::tr("Which chain is fastest, of those that pass")});
    return columns;
}

/// A row for each chain, with those counts. The columns for spikes, and for the change from a
/// baseline, are there only if some row has them.
Table countsAndTimes(std::span<const Row> rows, const std::vector<Count>& counts) {
    const bool hasSpikes =
        std::ranges::any_of(rows, [](const Row& row) { return row.spikes.has_value(); });
    const bool hasChanges =
        std::ranges::any_of(rows, [](const Row& row) { return row.change.has_value(); });
    Table table{{{Message::tr("chain"), TableColumn::Text,
                  Message::tr("One detector, or several joined by +. Each one after the first "
                              "tests only the pairs that the one before it kept")},
                 {Message::tr("verdict"), TableColumn::Text,
                  Message::tr("Whether the chain's answers agree with the referee, which works out "
                              "the right answer independently")}}};
    for (const Count& count : counts) {
        table.columns.push_back({count.title, TableColumn::Number, count.help, true});
    }
    if (rows.empty() || !std::ranges::all_of(rows, &Row::isLog)) {
        std::ranges::move(timeColumns(hasSpikes, hasChanges), std::back_inserter(table.columns));
    }

    for (const Row& row : rows) {
        const bool isGood = row.verdict == Verdict::Pass && !row.isTooSlow();
        Cells& line =
            table.rows.emplace_back(Cells{TableCell::of(row.name),
                                          {verdictName(row.verdict), verdictHelp(row.verdict),
                                           isGood ? TableCell::Good : TableCell::Bad}});
        for (std::size_t column = 0; column < counts.size() && row.finished(); ++column) {
            line.push_back(TableCell::of(row.judgement.tally.*counts[column].count));
        }
        if (!row.hasTimes()) {
            continue;
        }
        line.push_back(timeBarCell(row));
        if (row.spikes) {
            line.insert(line.end(),
                        {TableCell::ofTime(row.spikes->p99), TableCell::ofTime(row.spikes->worst),
                         TableCell::of(row.spikes->worstFrame)});
        }
        line.resize(table.columns.size() - 2); // all but the spread and the speed
        if (row.change) {
            line.back() = TableCell::of(row.change->ratio);
        }
        line.emplace_back(Message::tr("%1 to %2").arg(row.ms.low, row.ms.high));
        line.push_back(speedCell(row));
    }
    return table;
}

TableColumn linksColumn() {
    return {Message::tr("chain and links"), TableColumn::Text,
            Message::tr("Each chain, and under it the detectors that it is made of, in the order "
                        "in which they run")};
}

TableColumn fitColumn() {
    return {Message::tr("fit"), TableColumn::Time,
            Message::tr("The time spent fitting a simple volume, such as a box, round each shape")};
}

TableColumn buildColumn() {
    return {Message::tr("build"), TableColumn::Time,
            Message::tr("The time spent building an index, such as a tree or a grid")};
}

Table pairLinkTable(std::span<const Row> rows) {
    Table table{
        {linksColumn(),
         {Message::tr("pairs in"), TableColumn::Number,
          Message::tr("How many pairs the detector was given")},
         {Message::tr("pairs out"), TableColumn::Number,
          Message::tr("How many of them it kept. The whole chain may give fewer, since pairs of "
                      "two static shapes are dropped")},
         fitColumn(),
         buildColumn(),
         {Message::tr("find"), TableColumn::Time,
          Message::tr("The time spent finding or testing pairs")},
         {Message::tr("all"), TableColumn::Time, Message::tr("The whole time")},
         {Message::tr("notes"), TableColumn::Text,
          Message::tr("Precision is the share of the chain's pairs that really collide. The other "
                      "figures are its memory, and what each detector counts for itself")}}};
    for (const Row& row : rows) {
        if (!row.hasTimes()) {
            continue;
        }
        const Message cost = row.runtimes.empty()
                                 ? Message::tr("memory %1").arg(sizeText(row.bytes))
                                 : scriptTimeNote(row);
        table.rows.push_back(
            {TableCell::of(row.name),
             {},
             TableCell::of(row.judgement.tally.pairs),
             {},
             {},
             {},
             TableCell::ofTime(row.ms),
             Message::tr("precision %1%, %2").arg(roundedTo(3, 100 * row.precision()), cost)});
        for (const auto& [name, link] : row.links) {
            const std::vector<std::string> counters =
                mapped(link.counters, [&](const Counter& counter) {
                    return counter.name + ' ' + formatNumber(counter.value);
                });
            table.rows.push_back(
                {TableCell::of("    " + name), TableCell::of(link.pairsIn),
                 TableCell::of(link.pairsOut), TableCell::ofTime(link.fitMs),
                 TableCell::ofTime(link.buildMs), TableCell::ofTime(link.findMs),
                 TableCell::ofTime(roundedTo(3, link.fitMs + link.buildMs + link.findMs)),
                 TableCell::of(listOf(counters))});
        }
    }
    return table;
}

} // namespace

Table verdictTable(const Comparison& comparison) {
    return countsAndTimes(comparison.rows,
                          comparison.isOfPairs() ? countsOfPairs() : countsOfProbes());
}

Table linkTable(const Comparison& comparison) {
    if (comparison.isOfPairs()) {
        return pairLinkTable(comparison.rows);
    }
    Table table{{linksColumn(),
                 fitColumn(),
                 buildColumn(),
                 {Message::tr("answer"), TableColumn::Time,
                  Message::tr("The time spent answering all of a frame's questions")}}};
    for (const Row& row : comparison.rows) {
        if (row.finished()) {
            table.rows.push_back({TableCell::of(row.name), {}, {}, TableCell::ofTime(row.ms)});
        }
        for (const auto& [name, link] : row.links) {
            table.rows.push_back({TableCell::of("    " + name), TableCell::ofTime(link.fitMs),
                                  TableCell::ofTime(link.buildMs)});
        }
    }
    return table;
}

Table sweepTable(const Sweep& sweep) {
    Table table{
        {{sweep.parameter.empty() ? Message::tr("shapes") : Message::verbatim(sweep.parameter),
          TableColumn::Number}}};
    std::map<double, Cells> rows;
    for (const Curve& curve : sweep.curves) {
        for (const Curve::Point& point : curve.points) {
            Cells& row =
                rows.try_emplace(point.value, Cells{TableCell::of(point.value)}).first->second;
            row.resize(table.columns.size());
            row.emplace_back(Message::tr("%1 ms").arg(point.ms.median));
        }
        table.columns.push_back({curve.label(), TableColumn::Number});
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
            findings.push_back(Message::tr("%1: its time grows as the number of shapes to the "
                                           "power %2 (the fitted exponent)")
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
    Table table = countsAndTimes(rows, countsOfPairs());
    for (std::size_t row = advice.finalists.size(); row < rows.size(); ++row) {
        if (rows[row].finished()) {
            table.rows[row].back() = {Message::tr("first round only"),
                                      Message::tr("It was timed briefly and alone, and did not "
                                                  "reach the final, so its time is only rough")};
        }
    }
    return table;
}

} // namespace colisa
