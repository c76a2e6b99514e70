// A frame is stored as a record for each place that changed: the place, the packed shape's length
// in words, and then for each eight words a byte that says which of them follow. A whole frame is
// stored the same way, as its changes from nothing.
#include "scene/recording.hpp"

#include "scene/validation.hpp"

#include <cstring>
#include <numeric>

namespace colisa {
namespace {

using StoredBytes = std::vector<std::uint8_t>;

/// Seven bits to a byte, the lowest first. The top bit says that more follow.
void appendCount(StoredBytes& bytes, std::size_t count) {
    for (; count >= 0x80; count >>= 7U) {
        bytes.push_back(static_cast<std::uint8_t>(count | 0x80U));
    }
    bytes.push_back(static_cast<std::uint8_t>(count));
}

std::size_t takeCount(const std::uint8_t*& next) {
    std::size_t count = 0;
    for (unsigned shift = 0;; shift += 7) {
        const std::uint8_t byte = *next++;
        count |= std::size_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return count;
        }
    }
}

void appendRecord(StoredBytes& bytes, RecordedPlace place, const PackedShape& before,
                  const PackedShape& after) {
    appendCount(bytes, place);
    appendCount(bytes, after.size());
    std::size_t maskAt = 0;
    for (std::size_t word = 0; word < after.size(); ++word) {
        if (word % 8 == 0) {
            maskAt = bytes.size();
            bytes.push_back(0);
        }
        if (word >= before.size() || before[word] != after[word]) {
            bytes[maskAt] |= 1U << word % 8;
            const auto* const first = reinterpret_cast<const std::uint8_t*>(&after[word]);
            bytes.insert(bytes.end(), first, first + sizeof after[word]);
        }
    }
}

/// Calls `changed` with the place of each record.
template <class Changed>
void applyRecords(const StoredBytes& bytes, std::vector<PackedShape>& shapes,
                  const Changed& changed) {
    for (const std::uint8_t* next = bytes.data(); next != bytes.data() + bytes.size();) {
        const auto place = static_cast<RecordedPlace>(takeCount(next));
        PackedShape& shape = shapes[place];
        shape.resize(takeCount(next));
        unsigned mask = 0;
        for (std::size_t word = 0; word < shape.size(); ++word) {
            mask = word % 8 == 0 ? *next++ : mask >> 1U;
            if ((mask & 1U) != 0) {
                std::memcpy(&shape[word], next, sizeof shape[word]);
                next += sizeof shape[word];
            }
        }
        changed(place);
    }
}

} // namespace

std::uint32_t Recording::indexAt(FrameNumber number) const {
    const auto later = std::ranges::upper_bound(m_frames, number, {}, &StoredFrame::number);
    return static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(later - m_frames.begin() - 1, 0));
}

std::uint32_t Recording::busiestIndex() const {
    return static_cast<std::uint32_t>(std::ranges::max_element(m_frames, {}, &StoredFrame::shapes) -
                                      m_frames.begin());
}

void RecordingBuilder::startFrame(FrameNumber number) {
    std::vector<Recording::StoredFrame>& frames = m_recording.m_frames;
    if (number < -Recording::largestNumber || number > Recording::largestNumber) {
        throw Error(Message::tr("the frame's number is beyond %1, which is the limit")
                        .arg(Recording::largestNumber));
    }
    if (!frames.empty() && number <= frames.back().number) {
        throw Error(Message::tr("frame %1 comes after frame %2, but the numbers must rise")
                        .arg(number, frames.back().number));
    }
    if (frames.size() == Recording::mostFrames) {
        throw Error(Message::tr("there are more than %1 frames, which is the limit")
                        .arg(Recording::mostFrames));
    }
    if (!frames.empty()) {
        endFrame();
    }
    frames.push_back({number});
}

RecordedPlace RecordingBuilder::takeFreePlace() {
    if (!m_free.empty()) {
        const RecordedPlace place = m_free.back();
        m_free.pop_back();
        return place;
    }
    if (m_occupants.size() == mostShapes) {
        throw Error(tooManyShapes());
    }
    m_occupants.emplace_back();
    return m_recording.m_placeCount++;
}

RecordingBuilder::Placing RecordingBuilder::put(const Shape& shape) {
    const auto [entry, isNew] = m_placeOfId.try_emplace(shape.id);
    if (isNew) {
        entry->second = takeFreePlace();
        m_recording.m_lowestId = std::min(m_recording.m_lowestId, shape.id);
        m_recording.m_highestId = std::max(m_recording.m_highestId, shape.id);
    }
    const RecordedPlace place = entry->second;
    Occupant& occupant = m_occupants[place];
    const std::uint32_t frames = m_recording.frameCount();
    if (std::exchange(occupant.framesWhenPut, frames) == frames) {
        return {place, true};
    }
    packShape(shape, m_packed);
    if (m_packed != occupant.shape) {
        appendRecord(m_changes, place, occupant.shape, m_packed);
        m_liveWords = m_liveWords + m_packed.size() - occupant.shape.size();
        occupant.shape = m_packed;
        if (!shape.layer.empty() && m_layersSeen.insert(shape.layer).second) {
            m_recording.m_layers.push_back(shape.layer);
        }
    }
    return {place, false};
}

bool RecordingBuilder::remove(ShapeId id) {
    const auto entry = m_placeOfId.extract(id);
    if (!entry) {
        return false;
    }
    PackedShape& shape = m_occupants[entry.mapped()].shape;
    appendRecord(m_changes, entry.mapped(), shape, {});
    m_liveWords -= shape.size();
    shape.clear();
    m_vacated.push_back(entry.mapped());
    return true;
}

void RecordingBuilder::removeOthers() {
    std::vector<ShapeId> others;
    for (const auto& [id, place] : m_placeOfId) {
        if (m_occupants[place].framesWhenPut != m_recording.frameCount()) {
            others.push_back(id);
        }
    }
    for (const ShapeId id : others) {
        remove(id);
    }
}

Shape RecordingBuilder::shapeWith(ShapeId id) const {
    const auto entry = m_placeOfId.find(id);
    return entry == m_placeOfId.end() ? Shape::none()
                                      : unpackShape(m_occupants[entry->second].shape);
}

void RecordingBuilder::endFrame() {
    const std::uint32_t index = m_recording.frameCount() - 1;
    Recording::StoredFrame& frame = m_recording.m_frames[index];
    frame.shapes = static_cast<std::uint32_t>(m_placeOfId.size());
    frame.changes = m_changes; // a copy has no spare room
    m_changes.clear();

    // A frame is stored whole once the changes since the last whole frame add up to several times
    // its size. That limits both the cost of going to any frame, and the memory that whole frames
    // add.
    constexpr std::size_t changesToAWhole = 10;
    m_bytesSinceKeyFrame += frame.changes.size() + sizeof frame;
    frame.keyFrame = index == 0 ? 0 : m_recording.m_frames[index - 1].keyFrame;
    const std::size_t wholeSize = m_liveWords * sizeof(std::uint64_t) + m_occupants.size();
    if (index == 0 || m_bytesSinceKeyFrame > changesToAWhole * wholeSize) {
        for (RecordedPlace place = 0; place < m_occupants.size(); ++place) {
            if (!m_occupants[place].shape.empty()) {
                appendRecord(frame.whole, place, {}, m_occupants[place].shape);
            }
        }
        frame.whole.shrink_to_fit();
        frame.keyFrame = index;
        m_bytesSinceKeyFrame = 0;
    }

    if (!m_vacated.empty()) {
        std::ranges::sort(m_vacated, std::greater());
        const auto middle = m_free.insert(m_free.end(), m_vacated.begin(), m_vacated.end());
        std::inplace_merge(m_free.begin(), middle, m_free.end(), std::greater());
        m_vacated.clear();
    }
}

std::shared_ptr<const Recording> RecordingBuilder::finish() {
    if (isEmpty()) {
        startFrame(0);
    }
    endFrame();
    return std::make_shared<const Recording>(std::move(m_recording));
}

Playhead::Playhead(std::shared_ptr<const Recording> recording)
    : m_recording(std::move(recording)), m_shapes(m_recording->placeCount()) {}

std::vector<RecordedPlace> Playhead::goTo(std::uint32_t index) {
    const std::vector<Recording::StoredFrame>& frames = m_recording->m_frames;
    const std::uint32_t keyFrame = frames.at(index).keyFrame;
    const std::optional<std::uint32_t> from = std::exchange(m_index, index);
    std::vector<RecordedPlace> places;
    if (from == index) {
        return places;
    }
    if (from && *from + 1 == index) {
        applyRecords(frames[index].changes, m_shapes,
                     [&](RecordedPlace place) { places.push_back(place); });
        std::ranges::sort(places);
        places.erase(std::unique(places.begin(), places.end()), places.end());
        return places;
    }

    const auto unlisted = [](RecordedPlace /*place*/) {};
    const bool canGoOn = from && keyFrame <= *from && *from < index;
    if (!canGoOn) {
        std::ranges::for_each(m_shapes, &PackedShape::clear);
        applyRecords(frames[keyFrame].whole, m_shapes, unlisted);
    }
    for (std::uint32_t next = (canGoOn ? *from : keyFrame) + 1; next <= index; ++next) {
        applyRecords(frames[next].changes, m_shapes, unlisted);
    }
    places.resize(m_shapes.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

} // namespace colisa
