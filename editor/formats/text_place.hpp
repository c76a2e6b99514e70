// Saying where in a text a fault is.
#pragma once

#include "scene/shape.hpp"
#include "support/message.hpp"

#include <QString>

namespace colisa {

/// A fault at a byte offset in a text.
class PlacedError : public Error {
public:
    PlacedError(std::size_t offset, Message cause) : Error(std::move(cause)), m_offset(offset) {}
    std::size_t offset() const { return m_offset; }

private:
    std::size_t m_offset;
};

/// A line and a column, both counted from 1. Lines may end in LF, CR LF or CR.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 1;
};

TextPlace placeIn(std::string_view text, std::size_t offset);

/// Puts the file and the place before `cause`, and also the shape unless its id is 0.
Message messageAt(const QString& path, TextPlace place, const Message& cause, ShapeId id = 0);

} // namespace colisa
