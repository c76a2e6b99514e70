// What a scene may hold. Every way of making a shape goes through this.
#pragma once

#include "scene/probe.hpp"
#include "support/message.hpp"

namespace colisa {

inline constexpr double largestNumber = 1e30;
inline constexpr std::size_t mostShapes = 10'000'000;

inline Message tooManyShapes() {
    return Message::tr("there are more than %1 shapes, which is the limit").arg(mostShapes);
}

/// Why the shape is not allowed, if it is not.
std::optional<Message> problemWith(const Geometry& geometry);
std::optional<Message> problemWith(const Shape& shape);

/// A probe that names a shape which the scene does not have is allowed. It is just never asked.
std::optional<Message> problemWithProbe(const Probe& probe);

} // namespace colisa
