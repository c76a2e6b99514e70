// What becomes of the shapes in a table's rows: a scene, or the frames of a recording.
#pragma once

#include "formats/table/row_reader.hpp"

namespace colisa::table {

/// Where the rows' ids come from.
enum class IdSource : std::uint8_t { Order, Numbers, Names };

class ShapeRows {
public:
    virtual ~ShapeRows() = default;

    /// Takes a row's shapes, which are several if its WKT has several parts. The frame is 0 in a
    /// table that has none, and never falls. Throws CellError for an id that is repeated.
    virtual void take(std::span<Shape> shapes, FrameNumber frame, std::size_t row) = 0;

    /// `isCutOff` says that the table ended in the middle of a row.
    virtual Scene finish(bool isCutOff) = 0;
};

std::unique_ptr<ShapeRows> rowsOfAScene(IdSource ids);

/// `highestId` is that of the whole table, if its ids are numbers.
std::unique_ptr<ShapeRows> rowsOfARecording(IdSource ids, ShapeId highestId);

} // namespace colisa::table
