// Keys and values that are carried from file to file without being understood, such as a shape's
// properties.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace colisa {

/// A key, and its value as JSON text.
struct RawMember {
    std::string key;
    std::string json;
    bool operator==(const RawMember&) const = default;
};
using RawMembers = std::vector<RawMember>;

/// Returns the member with that key, or null if there is none.
inline const RawMember* findMember(const RawMembers& members, std::string_view key) {
    const auto found = std::ranges::find(members, key, &RawMember::key);
    return found == members.end() ? nullptr : &*found;
}

inline void removeMember(RawMembers& members, std::string_view key) {
    std::erase_if(members, [key](const RawMember& member) { return member.key == key; });
}

/// Adds the member at the end, and removes any earlier one with its key.
inline void setMember(RawMembers& members, RawMember member) {
    removeMember(members, member.key);
    members.push_back(std::move(member));
}

/// Returns the key, with as many underscores after it as make it differ from every member's.
inline std::string unusedKey(const RawMembers& members, std::string key) {
    while (findMember(members, key)) {
        key += '_';
    }
    return key;
}

} // namespace colisa
