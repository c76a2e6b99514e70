#include "report/exports.hpp"

#include "files/files.hpp"
#include "formats/json_parser.hpp"
#include "formats/text_encoding.hpp"

namespace colisa {
namespace {

double positiveIn(const JsonNode& object, const char* key) {
    const JsonNode& member = object.asObject().required(key);
    if (member.asNumber() <= 0) {
        member.expected(Message::tr("a number above 0"));
    }
    return member.number;
}

Baseline::Entry entryFrom(const JsonNode& row, bool hasOurYardstick) {
    const JsonNode& ms = row.required("ms").asObject();
    const double median = ms.required("median").asNumber();
    Baseline::Entry entry{row.required("name").asString(),
                          {},
                          {median, ms.numberOr("low", median), ms.numberOr("high", median)},
                          {}};
    for (const JsonNode& link : row.list("links")) {
        entry.links.push_back(link.stringOr("name"));
    }
    if (const JsonNode* yardstick = row.find("yardstick"); yardstick && hasOurYardstick) {
        entry.calibration = {positiveIn(*yardstick, "ms"),
                             std::max(positiveIn(*yardstick, "doubt"), 1.0)};
    }
    return entry;
}

void readBaseline(const JsonNode& root, Baseline& baseline) {
    const JsonNode& rows = root.asObject().required("detectors").asArray();
    baseline.shapes = static_cast<std::size_t>(root.required("shapes").asWhole(0, INT64_MAX));
    baseline.sceneHash = root.stringOr("scene_hash");
    if (const JsonNode* reference = root.find("reference")) {
        baseline.referencePairs = reference->asObject().required("pairs").asWhole(0, INT64_MAX);
    }
    if (const JsonNode* machine = root.find("machine")) {
        baseline.processor = machine->stringOr("processor");
    }
    baseline.settings.push_back({"--ask", root.stringOr("ask", "pairs")});
    for (const char* key : {"frames", "threads"}) {
        baseline.settings.push_back({std::string("--") + key, formatNumber(root.numberOr(key, 1))});
    }
    if (const JsonNode* settings = root.find("settings")) {
        for (const JsonNode& setting : settings->asObject()) {
            baseline.settings.push_back({"--" + std::string(setting.key), setting.asString()});
        }
    }
    const JsonNode* versions = root.find("versions");
    const bool hasOurYardstick = versions && versions->stringOr("yardstick") == yardstickName;
    for (const JsonNode& row : rows) {
        if (row.asObject().find("ms")) {
            baseline.entries.push_back(entryFrom(row, hasOurYardstick));
        }
    }
}

} // namespace

Baseline loadBaseline(const QString& path) {
    const QByteArray text = unicodeToUtf8(readFile(path), path);
    Baseline baseline{path.toStdString()};
    try {
        JsonParser parser;
        readBaseline(parser.parse(viewOf(text)), baseline);
    } catch (const PlacedError& error) {
        throw Error(messageAt(
            path, placeIn(viewOf(text), error.offset()),
            Message::tr("%1. A baseline is what compare --json prints").arg(error.message())));
    }
    return baseline;
}

} // namespace colisa
