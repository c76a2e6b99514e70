#include "formats/json_parser.hpp"

#include "formats/import_checks.hpp"

namespace colisa {

const JsonNode* JsonNode::find(std::string_view name) const {
    for (const JsonNode& member : *this) {
        if (member.key == name) {
            return member.type == Null ? nullptr : &member;
        }
    }
    return nullptr;
}

std::string JsonNode::toJson() const {
    if (type != Array && type != Object) {
        return type == String ? jsonString(text) : std::string(text);
    }
    std::string json = type == Object ? "{" : "[";
    for (const JsonNode& child : *this) {
        json += &child == this + 1 ? "" : ", ";
        json += type == Object ? jsonString(child.key) + ": " : "";
        json += child.toJson();
    }
    json += text; // empty, except for an array that was left as text
    return json + (type == Object ? '}' : ']');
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

Vec2 JsonNode::asPoint() const {
    if (type != Array || extent != 3 || this[1].type != Number || this[2].type != Number) {
        expected(Message::tr("a point of two numbers, [x, y]"));
    }
    return {this[1].number, this[2].number};
}

std::int64_t JsonNode::asWhole(std::int64_t least, std::int64_t most) const {
    const std::optional<std::int64_t> value = wholeNumber(as(Number).text, number);
    if (!value || *value < least || *value > most) {
        expected(Message::tr("a whole number from %1 to %2").arg(least, most));
    }
    return *value;
}

std::string JsonNode::asOneOf(const std::vector<std::string>& keywords) const {
    std::string keyword = asString();
    if (std::ranges::find(keywords, keyword) == keywords.end()) {
        expected(Message::tr("one of %1").arg(listOf(keywords)));
    }
    return keyword;
}

bool JsonNode::flag(std::string_view name, bool otherwise) const {
    const JsonNode* member = asObject().find(name);
    return member ? member->asBoolean() : otherwise;
}

double JsonNode::numberOr(std::string_view name, double otherwise) const {
    const JsonNode* member = asObject().find(name);
    return member ? member->asNumber() : otherwise;
}

std::string JsonNode::stringOr(std::string_view name, const std::string& otherwise) const {
    const JsonNode* member = asObject().find(name);
    return member ? member->asString() : otherwise;
}

const JsonNode& JsonNode::list(std::string_view name) const {
    static const JsonNode empty{};
    const JsonNode* member = asObject().find(name);
    return member ? member->asArray() : empty;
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

const JsonNode& JsonNode::as(Type wanted) const {
    if (type != wanted) {
        const std::map<Type, Message> names{{Boolean, Message::tr("true or false")},
                                            {Number, Message::tr("a number")},
                                            {String, Message::tr("text in quotes")},
                                            {Array, Message::tr("a list in [ ]")},
                                            {Object, Message::tr("an object in { }")}};
        expected(names.at(wanted));
    }
    return *this;
}

} // namespace colisa
