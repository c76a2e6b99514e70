#include "formats/json_value.hpp"

#include "support/spelling.hpp"

namespace colisa {
namespace {

void appendJson(std::string& json, const JsonNode& node) {
    if (node.type == JsonNode::String) {
        appendJsonString(json, node.text);
    } else if (node.type == JsonNode::Array || node.type == JsonNode::Object) {
        const bool isObject = node.type == JsonNode::Object;
        json += isObject ? '{' : '[';
        for (const JsonNode& child : node) {
            json += &child == &node + 1 ? "" : ", ";
            if (isObject) {
                appendJsonString(json, child.key);
                json += ": ";
            }
            appendJson(json, child);
        }
        json += node.text; // empty, except for an array that was left as text
        json += isObject ? '}' : ']';
    } else {
        json += node.text;
    }
}

} // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
    for (const JsonNode& member : *this) {
        if (member.key == name) {
            return member.type == Null ? nullptr : &member;
        }
    }
    return nullptr;
}

std::string JsonNode::toJson() const {
    std::string json;
    appendJson(json, *this);
    return json;
}

const JsonNode& JsonNode::required(std::string_view name) const {
    if (const JsonNode* member = find(name)) {
        return *member;
    }
    for (const JsonNode& member : *this) {
        if (member.key == name) {
            throw PlacedError(member.offset,
                              Message::tr("%1 is null, and needs a value").arg(inQuotes(name)));
        }
    }
    for (const JsonNode& member : *this) {
        if (nearestName(member.key, {std::string(name)})) {
            throw PlacedError(member.offset,
                              Message::tr("the key %1 is missing; is %2 meant to be it?")
                                  .arg(inQuotes(name), inQuotes(member.key)));
        }
    }
    throw PlacedError(offset, Message::tr("the key %1 is missing").arg(inQuotes(name)));
}

void JsonNode::expected(const Message& what) const {
    // A string keeps its quotes, so that "1" can be told from 1.
    const std::string quoted = inQuotes(type == String ? asString() : toJson());
    const std::string found = type == String ? quoted : quoted.substr(1, quoted.size() - 2);
    throw PlacedError(
        offset, key.empty()
                    ? Message::tr("expected %1, but found %2").arg(what, found)
                    : Message::tr("%1 should be %2, but is %3").arg(inQuotes(key), what, found));
}

const JsonNode& JsonNode::asArray() const {
    if (type != Array) {
        expected(Message::tr("a list in [ ]"));
    }
    return *this;
}

const JsonNode& JsonNode::asObject() const {
    if (type != Object) {
        expected(Message::tr("an object in { }"));
    }
    return *this;
}

std::string JsonNode::asString() const {
    if (type != String) {
        expected(Message::tr("text in quotes"));
    }
    return std::string(text);
}

double JsonNode::asNumber() const {
    if (type != Number) {
        expected(Message::tr("a number"));
    }
    return number;
}

bool JsonNode::asBoolean() const {
    if (type != Boolean) {
        expected(Message::tr("true or false"));
    }
    return number != 0;
}

} // namespace colisa
