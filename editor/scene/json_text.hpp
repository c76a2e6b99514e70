// Making the JSON that a RawMember holds.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

void appendJsonString(std::string& json, std::string_view text);
std::string jsonString(std::string_view text);
std::string jsonObject(const RawMembers& members);

} // namespace colisa
