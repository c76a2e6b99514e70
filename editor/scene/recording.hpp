// The frames that a game logged. Each holds only what has changed since the frame before it.
#pragma once

#include "scene/packed_shape.hpp"

#include <memory>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace colisa {

/// A frame's number, as users see it. Those of a recording are the game's own, and may have gaps.
using FrameNumber = std::int64_t;

/// A shape's place in a recording. It keeps it while it lives, and a later shape may then have it.
using RecordedPlace = std::uint32_t;

/// Made by a RecordingBuilder, and read through a Playhead. A frame's *index* counts from 0.
class Recording {
public:
    static constexpr std::size_t mostFrames = 1'000'000;

    /// Up to this, a frame's number survives being turned into seconds and back.
    static constexpr FrameNumber largestNumber = 100'000'000'000'000;

    /// There is at least one.
    std::uint32_t frameCount() const { return static_cast<std::uint32_t>(m_frames.size()); }
    FrameNumber numberOf(std::uint32_t index) const { return m_frames.at(index).number; }
    FrameNumber lastNumber() const { return m_frames.back().number; }
    std::uint32_t shapesIn(std::uint32_t index) const { return m_frames.at(index).shapes; }

    /// The last frame whose number is no greater, or else the first.
    std::uint32_t indexAt(FrameNumber number) const;

    /// The first of the frames that have the most shapes.
    std::uint32_t busiestIndex() const;

    RecordedPlace placeCount() const { return m_placeCount; }
    ShapeId lowestId() const { return m_lowestId; }
    ShapeId highestId() const { return m_highestId; }

    /// The names of those that its shapes are on, in any frame, as they first appear.
    const std::vector<std::string>& layers() const { return m_layers; }

    /// Its file ended in the middle of a row, so its last frame may lack some shapes.
    bool isCutShort() const { return m_isCutShort; }

private:
    friend class Playhead;
    friend class RecordingBuilder;

    using Bytes = std::vector<std::uint8_t>;

    struct StoredFrame {
        FrameNumber number;
        std::uint32_t shapes = 0;
        std::uint32_t keyFrame = 0; ///< The last one, up to this, that is also stored whole.
        Bytes changes{};
        Bytes whole{};
    };

    std::vector<StoredFrame> m_frames;
    std::vector<std::string> m_layers;
    RecordedPlace m_placeCount = 0;
    ShapeId m_lowestId = INT64_MAX;
    ShapeId m_highestId = INT64_MIN;
    bool m_isCutShort = false;
};

/// Takes the frames in order. A shape lasts from frame to frame until it is removed.
class RecordingBuilder {
public:
    /// Throws Error for a number that is not above the last, or past a limit.
    void startFrame(FrameNumber number);

    struct Placing {
        RecordedPlace place;
        bool isRepeat; ///< A shape with that id was put in this frame already, and stays.
    };

    /// Adds the shape, or replaces the one with its id.
    Placing put(const Shape& shape);

    /// Returns whether there was a shape with that id.
    bool remove(ShapeId id);

    /// Removes each shape that has not been put in this frame.
    void removeOthers();

    /// Shape::none() if there is none.
    Shape shapeWith(ShapeId id) const;

    bool isEmpty() const { return m_recording.m_frames.empty(); }
    void markAsCutShort() { m_recording.m_isCutShort = true; }

    /// With no frames started, it has one that is empty.
    std::shared_ptr<const Recording> finish();

private:
    struct Occupant {
        PackedShape shape;
        std::uint32_t framesWhenPut = 0;
    };

    RecordedPlace takeFreePlace();
    void endFrame();

    Recording m_recording;
    std::vector<Occupant> m_occupants; ///< By place.
    std::unordered_map<ShapeId, RecordedPlace> m_placeOfId;
    std::unordered_set<std::string> m_layersSeen;
    std::vector<RecordedPlace> m_free;    ///< The lowest is last.
    std::vector<RecordedPlace> m_vacated; ///< In this frame. They are free from the next.
    Recording::Bytes m_changes;
    PackedShape m_packed;
    std::size_t m_liveWords = 0;
    std::size_t m_bytesSinceKeyFrame = 0;
};

/// One frame of a recording at a time. Going on to the next costs what changed in it, and going to
/// any other costs no more than a few whole frames.
class Playhead {
public:
    /// It is before the first frame, and has no shapes.
    explicit Playhead(std::shared_ptr<const Recording> recording);

    /// Returns the places that may hold something else now, in order.
    std::vector<RecordedPlace> goTo(std::uint32_t index);

    /// Shape::none() for a place that is empty.
    Shape shapeIn(RecordedPlace place) const { return unpackShape(m_shapes.at(place)); }

private:
    std::shared_ptr<const Recording> m_recording;
    std::vector<PackedShape> m_shapes; ///< By place.
    std::optional<std::uint32_t> m_index;
};

} // namespace colisa
