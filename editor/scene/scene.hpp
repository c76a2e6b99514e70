#pragma once

#include "scene/art.hpp"
#include "scene/probe.hpp"
#include "scene/recording.hpp"
#include "scene/source.hpp"

#include <array>
#include <memory>

namespace colisa {

struct Layer {
    std::string name;
    std::string color{}; ///< As in "#3a7bd5"; empty for the default.
    bool hidden = false;
    bool locked = false;
    /// The user made the layer static while it was empty, so new shapes on it are to be static.
    bool drawsStatic = false;
    RawMembers unknown{};
    bool operator==(const Layer&) const = default;
};

struct World {
    Aabb box;
    RawMembers unknown{};
    bool operator==(const World&) const = default;
};

/// A finding of `lint` that the user has chosen to live with.
struct Dismissal {
    std::string rule;
    std::vector<ShapeId> shapes; ///< Those of the finding, or its first and last four.
    auto operator<=>(const Dismissal&) const = default;
};

/// Everything about a scene but its shapes.
struct SceneInfo {
    std::string name;
    std::optional<World> world;
    std::vector<Layer> layers; ///< Back to front. Shapes may also name layers that are not here.
    std::vector<std::array<std::string, 2>> ignore;
    std::vector<std::string> compare;
    RawMembers unknown;
    std::vector<Probe> probes{};
    Art art{};
    std::vector<Dismissal> dismissed{};
    std::optional<double> lintTolerance{}; ///< With none, it is worked out from the shapes.
    bool operator==(const SceneInfo&) const = default;
};

/// A shape's place in a scene, which does not change when other shapes come and go. It is a type of
/// its own so that it cannot be mixed up with a FlatScene's index, which skips empty slots.
enum class Slot : std::uint32_t {};

constexpr std::uint32_t toInteger(Slot slot) {
    return static_cast<std::uint32_t>(slot);
}

/// What makes a scene a recording. Its slots from `firstSlot` on hold one of the recording's
/// frames. Those before them hold a level, if it has one, which is in every frame.
struct RecordedPart {
    std::shared_ptr<const Recording> recording;
    std::uint32_t firstSlot = 0;
    std::uint32_t index = 0; ///< Of the frame that the slots hold.

    /// What was added to the level's own ids, to keep them from the recording's. It is not saved.
    ShapeId levelIdShift = 0;

    bool holds(Slot slot) const { return recording && toInteger(slot) >= firstSlot; }
    bool isOfLevel(Slot slot) const { return recording && !holds(slot); }
    Slot slotOf(RecordedPlace place) const { return Slot{firstSlot + place}; }
    FrameNumber number() const { return recording->numberOf(index); }
};

/// Shapes in file order. Removing one leaves its slot empty, so an edit and its undo cost the size
/// of the change. Copies share storage until one is changed, so a copy is a cheap snapshot that
/// another thread may read.
class Scene {
public:
    SceneInfo info;

    /// It describes a file, and so is no part of `info`, which an undo puts back.
    Source source;

    /// Only scene/recorded_scene.hpp can change the shapes of a recording.
    RecordedPart recorded;
    bool isRecording() const { return recorded.recording != nullptr; }

    Scene() = default;
    explicit Scene(std::span<const Shape> shapes);

    std::size_t size() const { return m_size; }
    std::uint32_t slotCount() const { return m_slotCount; }
    bool has(Slot slot) const { return toInteger(slot) < m_slotCount && (*this)[slot].exists; }
    const Shape& operator[](Slot slot) const {
        return (*m_chunks[toInteger(slot) / chunkSize])[toInteger(slot) % chunkSize];
    }

    /// The highest id that the scene has ever held, or 0 if that is higher.
    ShapeId highestId() const { return m_highestId; }

    /// Counts an id as held, so that no new shape is taken for one that was deleted.
    void reserveId(ShapeId id) { m_highestId = std::max(m_highestId, id); }

    Slot add(Shape shape);

    /// Puts `shape` in the slot and returns what was there. Either may be Shape::none().
    Shape exchange(Slot slot, Shape shape);

    /// The slot must hold a shape.
    void setGeometry(Slot slot, Geometry geometry);

    /// Those that hold a shape, in order.
    std::vector<Slot> slots() const;
    std::vector<Slot> staticSlots() const;

    /// Whether every id is from `least` to `most`.
    bool idsAreWithin(ShapeId least, ShapeId most) const;

    /// Calls `visit(slot, shape)` for each shape, in order.
    template <class Visit>
    void forEach(Visit&& visit) const {
        for (std::uint32_t number = 0; number < m_slotCount; ++number) {
            if (const Shape& shape = (*this)[Slot{number}]; shape.exists) {
                visit(Slot{number}, shape);
            }
        }
    }

private:
    static constexpr std::uint32_t chunkSize = 256;

    /// A run of slots. It makes shapes only up to the last slot that was used, so a small scene is
    /// cheap, but it has room for all, so a shape stays where it is when others are added.
    class Chunk {
    public:
        Chunk() { m_shapes.reserve(chunkSize); }
        Chunk(const Chunk& other) : Chunk() { m_shapes = other.m_shapes; }
        Chunk& operator=(const Chunk&) = delete;

        const Shape& operator[](std::uint32_t place) const {
            return place < m_shapes.size() ? m_shapes[place] : unused();
        }
        Shape& use(std::uint32_t place);

    private:
        static const Shape& unused();

        std::vector<Shape> m_shapes;
    };

    /// The slot's shape, in a chunk that no other scene shares.
    Shape& own(Slot slot);

    std::vector<std::shared_ptr<Chunk>> m_chunks;
    std::uint32_t m_slotCount = 0;
    std::size_t m_size = 0;
    ShapeId m_highestId = 0;
};

} // namespace colisa
