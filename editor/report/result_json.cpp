#include "report/exports.hpp"

#include "common/overloaded.hpp"
#include "files/paths.hpp"
#include "report/advice.hpp"
#include "report/check_output.hpp"
#include "report/lint_output.hpp"
#include "report/machine.hpp"
#include "report/mark_output.hpp"
#include "report/wording.hpp"
#include "support/path_text.hpp"

#include <nlohmann/json.hpp>

namespace colisa {
namespace {

using Json = nlohmann::ordered_json;

/// A plugin's text may not be UTF-8.
std::string dumped(const Json& json) {
    return legible(json.dump(2, ' ', false, Json::error_handler_t::replace)) + '\n';
}

/// A whole number is written without ".0".
Json shortest(double value) {
    return value == std::floor(value) && std::abs(value) < 0x1p53
               ? Json(static_cast<std::int64_t>(value))
               : Json(value);
}

Json conventionsJson(const std::vector<ConventionEntry>& entries) {
    const Overloaded valueJson{
        [](double number) { return shortest(number); },
        [](const std::pair<double, double>& range) {
            return Json::array({shortest(range.first), shortest(range.second)});
        },
        [](const auto& other) { return Json(other); }};
    Json json = Json::object();
    for (const ConventionEntry& entry : entries) {
        json[entry.key] = std::visit(valueJson, entry.value);
    }
    return json;
}

Json timingJson(const Timing& ms) {
    return {
        {"median", shortest(ms.median)}, {"low", shortest(ms.low)}, {"high", shortest(ms.high)}};
}

Json pairCountsJson(const Row& row) {
    const Tally& tally = row.judgement.tally;
    return {{"pairs", tally.pairs},
            {"missed", tally.missed},
            {"extra", tally.extra},
            {"borderline", tally.borderline},
            {"wrong_extra", tally.wrongExtra},
            {"repeated", tally.repeated},
            {"invalid", tally.invalid},
            {"skipped", tally.skipped},
            {"unjudged", tally.unjudged},
            {"ms", timingJson(row.ms)},
            {"precision", shortest(roundedTo(4, row.precision()))},
            {"bytes", row.bytes}};
}

Json probeCountsJson(const Row& row) {
    const Tally& tally = row.judgement.tally;
    return {{"asked", tally.asked},           {"wrong", tally.wrongProbes},
            {"unanswered", tally.unanswered}, {"unjudged", tally.unjudged},
            {"not_least", tally.notLeast},    {"ms", timingJson(row.ms)}};
}

Json rowJson(const Row& row, bool isOfPairs = true) {
    Json json{{"name", row.name}, {"verdict", verdictKey(row.verdict)}};
    if (!row.finished()) {
        json["message"] = row.failure.english();
        return json;
    }
    json.update(isOfPairs ? pairCountsJson(row) : probeCountsJson(row));
    if (row.isLog) {
        json.erase("ms");
        json.erase("bytes");
    }
    if (row.spikes) {
        json["ms"].update(
            {{"p99", shortest(row.spikes->p99)}, {"worst", shortest(row.spikes->worst)}});
        json["worst_frame"] = row.spikes->worstFrame;
    }
    if (row.calibration) {
        json["yardstick"] = {{"ms", row.calibration->yardstickMs},
                             {"doubt", shortest(row.calibration->doubt)}};
    }
    if (row.change) {
        json.update({{"change", shortest(row.change->ratio)}, {"too_slow", row.change->isTooSlow}});
    }
    for (const Runtime* runtime : row.runtimes) {
        json[runtime->key] = true;
    }
    for (const auto& [name, report] : row.links) {
        Json counters = Json::object();
        for (const Counter& counter : report.counters) {
            counters[counter.name] = shortest(counter.value);
        }
        json["links"].push_back({{"name", name},
                                 {"pairs_in", report.pairsIn},
                                 {"pairs_out", report.pairsOut},
                                 {"ms",
                                  {{"fit", shortest(report.fitMs)},
                                   {"build", shortest(report.buildMs)},
                                   {"find", shortest(report.findMs)}}},
                                 {"counters", counters}});
    }
    if (row.frames.size() > 1 || row.isLog) {
        json["wrong_frames"] = Json::array();
        for (const FrameRow& frame : row.frames) {
            if (frame.faults > 0) {
                json["wrong_frames"].push_back(frame.number);
            }
        }
    }
    if (row.rank != Row::Unranked) {
        json["rank"] = rankName(row.rank).english();
    }
    for (const Message& finding : row.findings) {
        json["findings"].push_back(finding.english());
    }
    for (const Message& caveat : row.caveats) {
        json["caveats"].push_back(caveat.english());
    }
    return json;
}

} // namespace

std::string comparisonJson(const Comparison& comparison, const std::string& sceneHash) {
    Json json{{"shapes", comparison.shapes},
              {"frames", comparison.frames},
              {"threads", comparison.threads},
              {"reference",
               {{"pairs", comparison.referencePairs},
                {"borderline", comparison.referenceBorderline},
                {"ms", shortest(comparison.referenceMs)}}},
              {"detectors", Json::array()}};
    for (const Row& row : comparison.rows) {
        json["detectors"].push_back(rowJson(row, comparison.isOfPairs()));
    }
    json["warm_caches"] = !timingNote(comparison).empty();
    json["ask"] = comparison.asking.question->key();
    if (!comparison.isOfPairs()) {
        json.erase("reference");
    }
    json["scene_hash"] = sceneHash;
    for (const RunSetting& setting : comparison.settings) {
        json["settings"][setting.option.substr(2)] = setting.value;
    }
    const Machine machine = thisMachine();
    json["machine"] = {
        {"processor", machine.processor}, {"cores", machine.cores}, {"system", machine.system}};
    json["versions"] = {{"colisa", machine.colisa},
                        {"qt", machine.qt},
                        {"boost", machine.boost},
                        {"compiler", machine.compiler},
                        {"yardstick", yardstickName}};
    return dumped(json);
}

std::string checkJson(const CheckResult& result, const QStringList& paths) {
    const CaseCounts counts = result.counts();
    Json json{{"verdict", verdictKey(result.verdict())},
              {"cases", counts.run()},
              {"passed", counts.passed},
              {"failed", counts.failed},
              {"unjudged", counts.unjudged},
              {"unanswered", counts.unanswered},
              {"skipped", counts.skipped},
              {"failures", Json::array()},
              {"suggested", conventionsJson(result.suggested)},
              {"warnings", mapped(checkWarnings(result), &Message::english)}};
    const auto addFailure = [&](const std::string& attack, const Message& message, Json scene,
                                Json convention) {
        json["failures"].push_back({{"attack", attack},
                                    {"message", message.english()},
                                    {"scene", std::move(scene)},
                                    {"convention", std::move(convention)}});
    };
    if (result.loadFailure) {
        addFailure("load", *result.loadFailure, nullptr, nullptr);
    }
    qsizetype place = 0;
    for (const Failure& failure : result.failures) {
        addFailure(failure.attack, failure.explanation(), paths.at(place++).toStdString(),
                   failure.convention.empty() ? Json() : Json(failure.convention));
    }
    if (result.grade && !result.grade->passed) {
        addFailure(result.grade->key, result.grade->finding, nullptr, nullptr);
    }
    return dumped(json);
}

std::string markingJson(const Marking& marking) {
    Json json = Json::array();
    for (const Mark& mark : marking.marks) {
        json.push_back({{"name", mark.submission.name.toStdString()},
                        {"solved", mark.solved},
                        {"score", mark.score},
                        {"cause", mark.cause.english()},
                        {"file", shownName(mark.submission.path).toStdString()}});
    }
    return dumped(json);
}

std::string findingsJson(std::span<const LintFinding> findings) {
    Json json = Json::array();
    for (const LintFinding& finding : findings) {
        json.push_back({{"rule", finding.rule},
                        {"shapes", finding.ids},
                        {"at", Json::array({shortest(finding.at.x), shortest(finding.at.y)})},
                        {"size", shortest(roundedTo(12, finding.size))},
                        {"message", finding.message.english()},
                        {"fix", finding.fix ? Json(finding.fix->name.english()) : Json()}});
    }
    return dumped(json);
}

std::string sweepJson(const Sweep& sweep) {
    Json json{{"variable", sweep.parameter.empty() ? "shapes" : sweep.parameter},
              {"detectors", Json::array()},
              {"crossovers", Json::array()},
              {"ask", sweep.asking.question->key()}};
    for (const Curve& curve : sweep.curves) {
        Json entry{{"name", curve.name},
                   {"verdict", verdictKey(curve.verdict)},
                   {"points", Json::array()}};
        for (const Curve::Point& point : curve.points) {
            entry["points"].push_back(
                {{"value", shortest(point.value)}, {"ms", timingJson(point.ms)}});
        }
        for (const Runtime* runtime : curve.runtimes) {
            entry[runtime->key] = true;
        }
        if (curve.exponent) {
            entry["exponent"] = shortest(*curve.exponent);
        }
        if (!curve.ending.empty()) {
            entry["message"] = curve.ending.english();
        }
        json["detectors"].push_back(entry);
    }
    for (const Crossover& crossover : sweep.crossovers) {
        json["crossovers"].push_back({{"shapes", shortest(crossover.shapes)},
                                      {"faster_below", crossover.below},
                                      {"faster_above", crossover.above}});
    }
    return dumped(json);
}

std::string recommendationJson(const Recommendation& advice) {
    Json json{{"chain", advice.chain()},
              {"kinds", kindNames(advice.kinds)},
              {"too_close_to_call", advice.isTooClose()},
              {"tried", Json::array()},
              {"untried", advice.untried},
              {"volumes", Json::array()}};
    if (const Row* runnerUp = advice.runnerUp()) {
        json.update({{"runner_up", runnerUp->name}, {"margin", shortest(advice.margin())}});
    }
    for (const auto* rows : {&advice.finalists, &advice.others}) {
        for (const Row& row : *rows) {
            json["tried"].push_back(rowJson(row));
        }
    }
    for (const VolumeFit& fit : advice.volumes) {
        json["volumes"].push_back(
            {{"name", fit.name}, {"area", shortest(fit.area)}, {"extra", fit.extra}});
    }
    json.update(
        {{"frames", advice.frames},
         {"warm_caches", advice.frames == 1},
         {"frame_share", shortest(roundedTo(3, shareOfFrame(advice.finalists.front().ms.median)))},
         {"negligible", advice.isNegligible},
         {"why", reasonFor(advice).english()}});
    return dumped(json);
}

std::string catalogueJson(const Catalogue& catalogue) {
    Json json = Json::array();
    for (const DetectorInfo& detector : catalogue.detectors) {
        Json parameters = Json::array();
        for (const ParameterInfo& parameter : detector.parameters) {
            parameters.push_back({{"name", parameter.name},
                                  {"summary", parameter.summary},
                                  {"default", shortest(parameter.initial)},
                                  {"min", shortest(parameter.least)},
                                  {"max", shortest(parameter.most)},
                                  {"whole", parameter.whole}});
        }
        Json pairings = Json::array();
        for (const colisa_pairing pairing : detector.conventions.pairings) {
            pairings.push_back(Json::array({kindName(pairing.a), kindName(pairing.b)}));
        }
        json.push_back({{"name", detector.name},
                        {"summary", detector.summary},
                        {"exact_on", kindNames(detector.exactOn)},
                        {"precision", detector.worksInFloats() ? "single" : "double"},
                        {"find", detector.finds},
                        {"filter", detector.filters},
                        {"origin", detector.isBuiltIn ? "built-in" : detector.path},
                        {"parameters", parameters},
                        {"extensions", detector.extensions},
                        {"pairings", pairings},
                        {"conventions", conventionsJson(entriesOf(detector.conventions))}});
    }
    return dumped(json);
}

} // namespace colisa
