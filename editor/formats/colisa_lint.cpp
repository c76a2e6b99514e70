#include "formats/colisa_extras.hpp"
#include "formats/json_writing.hpp"
#include "scene/validation.hpp"

namespace colisa {

std::optional<double> readLintTolerance(const JsonNode& node) {
    // A tolerance has the same range as a circle's radius.
    const bool isLength =
        node.type == JsonNode::Number && !problemWith(Circle{{0, 0}, node.number});
    return isLength ? std::optional(node.number) : std::nullopt;
}

std::optional<std::vector<Dismissal>> readDismissed(const JsonNode& node) {
    std::vector<Dismissal> dismissed;
    if (node.type != JsonNode::Array) {
        return std::nullopt;
    }
    for (const JsonNode& entry : node) {
        if (entry.type != JsonNode::Object || !entry.find("rule") || !entry.find("shapes")) {
            return std::nullopt;
        }
        const JsonNode& shapes = entry.required("shapes").asArray();
        if (entry.extent != shapes.extent + 2) { // it has other keys too, which would be lost
            return std::nullopt;
        }
        Dismissal& dismissal =
            dismissed.emplace_back(Dismissal{entry.required("rule").asString(), {}});
        for (const JsonNode& id : shapes) {
            dismissal.shapes.push_back(id.asWhole());
        }
    }
    return dismissed.empty() ? std::nullopt : std::optional(dismissed);
}

std::string dismissedJson(const std::vector<Dismissal>& dismissed) {
    std::string json;
    appendLines(json, 1, dismissed, [](ObjectWriter& object, const Dismissal& dismissal) {
        object.add("rule", dismissal.rule);
        const auto ids = mapped(dismissal.shapes, [](ShapeId id) { return std::to_string(id); });
        object.key("shapes") += '[' + listOf(ids) + ']';
    });
    return json;
}

} // namespace colisa
