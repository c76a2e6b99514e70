#include "formats/colisa_frames.hpp"

#include "formats/json_writing.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/validation.hpp"

#include <unordered_set>

namespace colisa {
namespace {

/// Calls `visit` with each number that a move may give, in order: those of the geometry, and then
/// the velocity and the spin.
template <class MaybeConstShape, class Visit>
void forEachMovableNumber(MaybeConstShape& shape, const Visit& visit) {
    const auto visitPoint = [&](auto& point) {
        visit(point.x);
        visit(point.y);
    };
    forEachField(shape.geometry, [&]<class Field>(const char* /*key*/, Field& field) {
        if constexpr (std::is_same_v<std::remove_const_t<Field>, double>) {
            visit(field);
        } else if constexpr (std::is_same_v<std::remove_const_t<Field>, Vec2>) {
            visitPoint(field);
        } else {
            std::ranges::for_each(field, visitPoint);
        }
    });
    visitPoint(shape.velocity);
    visit(shape.spin);
}

/// Whether the two differ only in their numbers and their properties.
bool differOnlyByAMove(const Shape& before, const Shape& after) {
    for (std::size_t ring = 0; pointsOf(before.geometry, ring) || pointsOf(after.geometry, ring);
         ++ring) {
        const auto* const one = pointsOf(before.geometry, ring);
        const auto* const other = pointsOf(after.geometry, ring);
        if (!one || !other || one->size() != other->size()) {
            return false;
        }
    }
    return before.geometry.index() == after.geometry.index() && before.name == after.name &&
           before.layer == after.layer && before.isStatic == after.isStatic &&
           before.unknown == after.unknown;
}

/// The members of one frame's object, as text.
class FrameText {
public:
    explicit FrameText(const ShapeWriter& appendShape) : m_appendShape(appendShape) {}

    void add(const Shape& before, const Shape& after) {
        const bool isSameId = before.exists && after.exists && before.id == after.id;
        if (before.exists && !isSameId) {
            nextIn(m_removed) += std::to_string(before.id);
        }
        if (isSameId && differOnlyByAMove(before, after)) {
            addMove(before, after);
        } else if (after.exists) {
            m_appendShape(nextIn(m_put), after);
        }
    }

    /// Moves the lists into the frame's object, and leaves them empty for the next frame.
    void moveTo(ObjectWriter& object) {
        for (const auto& [key, list] :
             {std::pair("remove", &m_removed), {"put", &m_put}, {"move", &m_moved}}) {
            if (!list->empty()) {
                object.key(key).append("[").append(*list) += ']';
            }
            list->clear();
        }
    }

private:
    static std::string& nextIn(std::string& list) { return list += list.empty() ? "" : ", "; }

    void addMove(const Shape& before, const Shape& after) {
        m_numbers.clear();
        forEachMovableNumber(before, [this](double number) { m_numbers.push_back(number); });
        std::size_t count = 0;
        std::size_t needed = 0; // up to the last that has changed
        forEachMovableNumber(after, [&](double number) {
            const double old = std::exchange(m_numbers[count++], number);
            needed = old != number || std::signbit(old) != std::signbit(number) ? count : needed;
        });
        const bool hasOtherProperties = before.properties != after.properties;
        if (needed == 0 && !hasOtherProperties) {
            return;
        }
        (nextIn(m_moved) += '[') += std::to_string(after.id);
        for (const double number : std::span(m_numbers).first(needed)) {
            appendValue(m_moved += ',', number);
        }
        if (hasOtherProperties) {
            appendObject(m_moved += ',',
                         [&](ObjectWriter& inner) { inner.addRaw(after.properties); });
        }
        m_moved += ']';
    }

    const ShapeWriter& m_appendShape;
    std::string m_removed, m_put, m_moved;
    std::vector<double> m_numbers;
};

PlacedError noSuchShape(const JsonNode& id) {
    return {id.offset, Message::tr("the frame before this one has no shape %1").arg(id.asWhole())};
}

} // namespace

void FramesReader::take(const JsonNode& frame) {
    for (const JsonNode& member : frame.asObject()) {
        if (std::ranges::count(std::array{"frame", "remove", "put", "move", "cut_short"},
                               member.key) == 0) {
            throw PlacedError(
                member.offset,
                Message::tr("a frame has the unknown key %1").arg(inQuotes(member.key)));
        }
    }
    const JsonNode& number = frame.required("frame");
    const FrameNumber value = number.asWhole();
    try {
        m_builder.startFrame(value);
    } catch (const Error& error) {
        throw PlacedError(number.offset, error.message());
    }
    std::vector<Shape> shapes;
    std::unordered_set<ShapeId> replaced;
    for (const JsonNode& node : frame.list("put")) {
        replaced.insert(shapes.emplace_back(m_readShape(node)).id);
    }
    for (const JsonNode& id : frame.list("remove")) {
        if (!replaced.contains(id.asWhole()) && !m_builder.remove(id.asWhole())) {
            throw noSuchShape(id);
        }
    }
    for (std::size_t index = 0; const JsonNode& node : frame.list("put")) {
        put(shapes[index++], node);
    }
    for (const JsonNode& entry : frame.list("move")) {
        move(entry);
    }
    if (frame.flag("cut_short")) {
        m_builder.markAsCutShort();
    }
}

void FramesReader::put(const Shape& shape, const JsonNode& node) {
    if (m_builder.put(shape).isRepeat) {
        throw PlacedError(node.offset,
                          Message::tr("shape %1 is given twice in one frame").arg(shape.id));
    }
}

void FramesReader::move(const JsonNode& entry) {
    JsonNode::Iterator next = entry.asArray().begin();
    if (next == entry.end()) {
        entry.expected(Message::tr("an id, and then the shape's numbers"));
    }
    Shape shape = m_builder.shapeWith((*next).asWhole());
    if (!shape.exists) {
        throw noSuchShape(*next);
    }
    ++next;
    forEachMovableNumber(shape, [&](double& number) {
        if (next != entry.end() && (*next).type == JsonNode::Number) {
            number = (*next).number;
            ++next;
        }
    });
    if (next != entry.end() && (*next).type == JsonNode::Object) {
        shape.properties.clear();
        for (const JsonNode& member : *next) {
            shape.properties.push_back(member.toMember());
        }
        ++next;
    }
    if (next != entry.end()) {
        (*next).expected(Message::tr("no more than the shape's numbers, and then its properties"));
    }
    if (const std::optional<Message> problem = problemWith(shape)) {
        throw PlacedError(entry.offset, Message::tr("shape %1: %2").arg(shape.id, *problem));
    }
    put(shape, entry);
}

Scene FramesReader::finish(const Scene& level, Progress& progress) {
    Scene scene = withRecording(level, m_builder.finish());
    if (const std::optional<ShapeId> id = idOfBoth(level, scene, progress)) {
        throw Error(Message::tr("the id %1 is in both \"shapes\" and \"frames\"").arg(*id));
    }
    return scene;
}

void writeFrames(const Scene& scene, const ShapeWriter& appendShape, const Output& output,
                 Progress& progress) {
    const Recording& recording = *scene.recorded.recording;
    Playhead playhead(scene.recorded.recording);
    std::vector<Shape> shapes(recording.placeCount(), Shape::none());
    FrameText text(appendShape);
    std::string json;
    for (std::uint32_t index = 0; index < recording.frameCount(); ++index) {
        progress.advance(static_cast<double>(index) / recording.frameCount());
        for (const RecordedPlace place : playhead.goTo(index)) {
            Shape now = playhead.shapeIn(place);
            text.add(shapes[place], now);
            shapes[place] = std::move(now);
        }
        json = index == 0 ? "[\n    " : ",\n    ";
        appendObject(json, [&](ObjectWriter& object) {
            object.key("frame") += std::to_string(recording.numberOf(index));
            text.moveTo(object);
            object.addFlag("cut_short",
                           recording.isCutShort() && index + 1 == recording.frameCount());
        });
        output(json);
    }
    output("\n  ]");
}

} // namespace colisa
