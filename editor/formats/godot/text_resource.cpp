#include "formats/godot/text_resource.hpp"

#include "formats/level/art_builder.hpp"
#include "formats/text_encoding.hpp"
#include "scene/json_text.hpp"

#include <set>

#include <ranges>

namespace colisa::godot {

void Place::fail(const Message& cause) const {
    throw Error(messageAt(file->path, placeIn(viewOf(file->text), offset), cause));
}

void Value::expected(const Message& what) const {
    const std::string_view rest = viewOf(file->text).substr(offset, 40);
    fail(Message::tr("expected %1, but found %2")
             .arg(what, inQuotes(rest.substr(0, rest.find_first_of("\r\n")))));
}

const Value* Value::at(std::string_view key) const {
    for (std::size_t index = 0; kind == Dictionary && index + 1 < items.size(); index += 2) {
        if (items[index].text == key) {
            return &items[index + 1];
        }
    }
    return nullptr;
}

double Value::asNumber() const {
    if ((kind != Number && kind != Boolean) || !std::isfinite(number)) {
        expected(Message::tr("a number"));
    }
    return number;
}

const std::vector<double>& Value::asNumbers(std::size_t count) const {
    if (kind != Call || numbers.size() != count ||
        !std::ranges::all_of(numbers, [](double each) { return std::isfinite(each); })) {
        expected(Message::tr("%1 finite numbers in brackets").arg(count));
    }
    return numbers;
}

std::vector<Vec2> Value::asPoints() const {
    std::vector<Vec2> points;
    if (kind == List) {
        for (const Value& item : items) {
            points.push_back({item.asNumbers(2)[0], item.numbers[1]});
        }
        return points;
    }
    asNumbers(numbers.size() + numbers.size() % 2);
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        points.push_back({numbers[index], numbers[index + 1]});
    }
    return points;
}

std::string Value::toJson() const {
    const auto numberJson = [](double value) {
        return std::isfinite(value) ? formatNumber(value) : "null";
    };
    switch (kind) {
    case Boolean:
        return number != 0 ? "true" : "false";
    case Number:
        return numberJson(number);
    case Text:
        return jsonString(text);
    case Dictionary: {
        RawMembers members;
        std::set<std::string> keys;
        for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
            const Value& key = items[index];
            const std::string name = key.kind == Text ? key.text : key.toJson().substr(0, 100);
            if (QByteArrayView(name).isValidUtf8() && keys.insert(name).second) {
                members.push_back({name, items[index + 1].toJson()});
            }
        }
        return jsonObject(members);
    }
    default:
        if (kind == List || (text.starts_with("Packed") && !items.empty())) {
            return '[' + listOf(mapped(items, &Value::toJson)) + ']';
        }
        return kind == Call && items.empty() ? '[' + listOf(mapped(numbers, numberJson)) + ']'
                                             : "null";
    }
}

std::string Section::word(std::string_view key) const {
    const auto found = header.find(key);
    if (found == header.end()) {
        return {};
    }
    return found->second.kind == Value::Number ? found->second.toJson() : found->second.text;
}

const Value* Properties::find(std::string_view key) const {
    for (const Section* section : std::views::reverse(m_sections)) {
        const Values& values = section->properties;
        if (const auto found = values.find(key); found != values.end()) {
            return found->second.kind == Value::Null ? nullptr : &found->second;
        }
    }
    return nullptr;
}

double Properties::number(std::string_view key, double otherwise) const {
    const Value* value = find(key);
    return value ? value->asNumber() : otherwise;
}

bool Properties::flag(std::string_view key, bool otherwise) const {
    return number(key, otherwise ? 1 : 0) != 0;
}

Vec2 Properties::vector(std::string_view key, Vec2 otherwise) const {
    const Value* value = find(key);
    return value ? Vec2{value->asNumbers(2)[0], value->numbers[1]} : otherwise;
}

std::optional<Aabb> Properties::rectangle(std::string_view key) const {
    const Value* value = find(key);
    if (!value) {
        return std::nullopt;
    }
    const std::vector<double>& four = value->asNumbers(4);
    return spanning({four[0], four[1]}, {four[0] + four[2], four[1] + four[3]});
}

Argb Properties::color(std::string_view key) const {
    const Value* value = find(key);
    if (!value || value->numbers.size() < 3) {
        return opaqueWhite;
    }
    const std::vector<double>& parts = value->numbers;
    return colorFrom(parts[0], parts[1], parts[2], parts.size() > 3 ? parts[3] : 1);
}

std::string Properties::text(std::string_view key, const std::string& otherwise) const {
    const Value* value = find(key);
    return value && value->kind == Value::Text ? value->text : otherwise;
}

std::vector<Vec2> Properties::points(std::string_view key) const {
    const Value* value = find(key);
    return value ? value->asPoints() : std::vector<Vec2>();
}

std::map<std::string_view, const Value*> Properties::under(std::string_view prefix) const {
    std::map<std::string_view, const Value*> found;
    for (const Section* section : m_sections) {
        for (auto entry = section->properties.lower_bound(prefix);
             entry != section->properties.end() && entry->first.starts_with(prefix); ++entry) {
            found[std::string_view(entry->first).substr(prefix.size())] = &entry->second;
        }
    }
    return found;
}

} // namespace colisa::godot
