// The properties that colisa itself knows. They change how a shape is drawn and exported, and no
// pair.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

inline constexpr const char* sensorKey = "sensor";
inline constexpr const char* oneWayKey = "one_way";

/// True, a number other than zero, or text that says so: older editors had no other type.
bool isTrue(const RawMember& property);

bool hasRole(const Shape& shape, std::string_view key);

/// Sets the property to true, or takes it away.
void setRole(Shape& shape, const std::string& key, bool has);

/// In any order. A role that is false counts as absent.
bool haveSameProperties(const Shape& a, const Shape& b);

/// What to call a shape that has no name: its property `class`, or else its kind.
std::string classOrKindOf(const Shape& shape);

} // namespace colisa
