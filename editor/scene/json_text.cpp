#include "scene/json_text.hpp"

namespace colisa {

void appendJsonString(std::string& json, std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    constexpr std::string_view hexDigits = "0123456789abcdef";
    json += '"';
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte >= 0x20 && character != '"' && character != '\\') {
            json += character;
        } else if (const std::size_t which = special.find(character); which < special.size()) {
            json += {'\\', escapes[which]};
        } else {
            json += {'\\', 'u', '0', '0', hexDigits[byte / 16], hexDigits[byte % 16]};
        }
    }
    json += '"';
}

std::string jsonString(std::string_view text) {
    std::string json;
    appendJsonString(json, text);
    return json;
}

std::string jsonObject(const RawMembers& members) {
    std::string json;
    for (const RawMember& member : members) {
        json += (json.empty() ? "" : ", ") + jsonString(member.key) + ": " + member.json;
    }
    return '{' + json + '}';
}

} // namespace colisa
