#include "compare/result_json.hpp"

#include "compare/findings.hpp"

#include <nlohmann/json.hpp>

namespace colisa {
namespace {

using Json = nlohmann::ordered_json;

/// A plugin's text may not be UTF-8.
std::string dumped(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// A whole number is written without ".0".
Json shortest(double value) {
    return value == std::floor(value) && std::abs(value) < 0x1p53
               ? Json(static_cast<std::int64_t>(value))
               : Json(value);
}

Json rowJson(const Row& row, const Scene& scene) {
    Json json{{"name", row.name}, {"verdict", verdictKey(row.verdict)}};
    if (!row.finished()) {
        json["message"] = row.failure.english();
        return json;
    }
    const Tally& tally = row.judgement.tally;
    json.update({{"pairs", tally.pairs},
                 {"missed", tally.missed},
                 {"extra", tally.extra},
                 {"borderline", tally.borderline},
                 {"wrong_extra", tally.wrongExtra},
                 {"repeated", tally.repeated},
                 {"invalid", tally.invalid},
                 {"ms",
                  {{"median", shortest(row.ms.median)},
                   {"low", shortest(row.ms.low)},
                   {"high", shortest(row.ms.high)}}}});
    if (row.rank != Row::Unranked) {
        json["rank"] = rankName(row.rank).english();
    }
    for (const Message& finding : findingsOf(row, scene)) {
        json["findings"].push_back(finding.english());
    }
    return json;
}

} // namespace

std::string comparisonJson(const Comparison& comparison, const Scene& scene) {
    Json json{{"shapes", comparison.shapes},
              {"frames", comparison.frames},
              {"reference",
               {{"pairs", comparison.referencePairs},
                {"borderline", comparison.referenceBorderline},
                {"ms", shortest(comparison.referenceMs)}}},
              {"detectors", Json::array()}};
    for (const Row& row : comparison.rows) {
        json["detectors"].push_back(rowJson(row, scene));
    }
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
        json.push_back({{"name", detector.name},
                        {"summary", detector.summary},
                        {"exact_on", kindNames(detector.exactOn)},
                        {"precision", detector.precision == COLISA_SINGLE ? "single" : "double"},
                        {"find", detector.finds},
                        {"filter", detector.filters},
                        {"origin", isBuiltIn(detector) ? "built-in" : detector.path},
                        {"parameters", parameters}});
    }
    return dumped(json);
}

} // namespace colisa
