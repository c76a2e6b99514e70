#include "formats/colisa_fields.hpp"

#include "formats/import_checks.hpp"
#include "scene/validation.hpp"

namespace colisa {

void readField(const JsonNode& node, double& number) {
    number = node.asNumber();
}

void readField(const JsonNode& node, Vec2& point) {
    point = node.asPoint();
}

void readField(const JsonNode& node, ShapeId& id) {
    const std::optional<ShapeId> number =
        node.type == JsonNode::Number ? wholeNumber(node.text, node.number) : std::nullopt;
    if (!number) {
        node.expected(Message::tr("a whole number of 64 bits"));
    }
    id = *number;
}

void readField(const JsonNode& node, Probe& probe) {
    const JsonNode& kind = node.asObject().required("kind");
    const std::array<Probe, std::variant_size_v<Probe>> blanks{RegionProbe{}, RayProbe{},
                                                               CastProbe{}, PairProbe{}};
    const auto* const blank = std::ranges::find(blanks, kind.asString(), probeKind);
    if (blank == blanks.end()) {
        kind.expected(Message::tr("region, ray, cast or pair"));
    }
    probe = *blank;
    std::size_t nodes = 2;
    forEachProbeField(probe, [&](const char* key, auto& field) {
        readField(node.required(key), field);
        nodes += node.required(key).extent;
    });
    const std::optional<Message> problem = problemWithProbe(probe);
    if (problem || nodes != node.extent) {
        throw PlacedError(node.offset, problem.value_or(Message::tr("a probe has an unknown key")));
    }
}

void readField(const JsonNode& node, std::string& text) {
    text = node.asString();
}

void readField(const JsonNode& node, bool& flag) {
    flag = node.asBoolean();
}

void readField(const JsonNode& node, RawMembers& members) {
    for (const JsonNode& member : node.asObject()) {
        members.push_back(member.toMember());
    }
}

void readField(const JsonNode& node, std::array<std::string, 2>& layerNames) {
    if (node.type != JsonNode::Array || node.extent != 3) {
        node.expected(Message::tr("a pair of layer names, [\"a\", \"b\"]"));
    }
    layerNames = {(&node)[1].asString(), (&node)[2].asString()};
}

} // namespace colisa
