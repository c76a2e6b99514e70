// The frames of a recording, in a .colisa file. docs/formats.md describes them.
#pragma once

#include "formats/formats.hpp"
#include "formats/json_parser.hpp"

namespace colisa {

inline constexpr const char* framesKey = "frames";

/// Takes the elements of "frames" as they are parsed.
class FramesReader {
public:
    using ShapeReader = std::function<Shape(const JsonNode& node)>;

    explicit FramesReader(ShapeReader readShape) : m_readShape(std::move(readShape)) {}

    /// Throws PlacedError.
    void take(const JsonNode& frame);

    bool isEmpty() const { return m_builder.isEmpty(); }

    /// The recording, over `level`. Throws Error if the two share an id.
    Scene finish(const Scene& level, Progress& progress);

private:
    void put(const Shape& shape, const JsonNode& node);
    void move(const JsonNode& entry);

    ShapeReader m_readShape;
    RecordingBuilder m_builder;
};

using ShapeWriter = std::function<void(std::string& json, const Shape& shape)>;

/// Writes the list, with a frame on each line.
void writeFrames(const Scene& scene, const ShapeWriter& appendShape, const Output& output,
                 Progress& progress);

} // namespace colisa
