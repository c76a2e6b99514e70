#pragma once

#include "report/tables.hpp"
#include "shaping/trace.hpp"

namespace colisa {

/// What a frame can become, with how many vertices that has, or how much of it is empty.
Message traceChoiceText(const Tracing& tracing, std::uint32_t kind);

/// A row for each of those. It marks the one that was written.
Table traceTable(const Tracing& tracing, std::uint32_t written);

} // namespace colisa
