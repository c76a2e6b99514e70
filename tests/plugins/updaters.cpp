// Indexes that keep their boxes from frame to frame. The first two are right, and count their
// calls. Each of the rest has one bug of a kind that people write.
#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <map>
#include <vector>

namespace {

using namespace colisa;

struct KeptBoxes {
    void prepare(const Shapes& shapes) {
        ++prepares;
        boxes.clear();
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            boxes.push_back(bounds(shapes[index]));
        }
    }

    void refit(const Shapes& shapes, std::span<const std::uint32_t> indices) {
        for (const std::uint32_t index : indices) {
            boxes.at(index) = bounds(shapes[index]);
        }
    }

    void renumber(const Shapes& shapes, const FrameChanges& changes) {
        const std::vector<Aabb> before = std::exchange(boxes, std::vector<Aabb>(shapes.size()));
        for (std::uint32_t old = 0; old < before.size(); ++old) {
            if (changes.newIndex(old) != COLISA_REMOVED) {
                boxes.at(changes.newIndex(old)) = before[old];
            }
        }
    }

    void find(const Shapes& /*shapes*/, PairSink& sink) const {
        for (std::uint32_t a = 0; a < boxes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
                sink.addIf(overlap(boxes[a], boxes[b]), a, b);
            }
        }
    }

    void count(const CounterSink& add) const {
        add("prepares", prepares);
        add("updates", updates);
    }

    std::vector<Aabb> boxes;
    double prepares = 0;
    double updates = 0;
};

struct TakesMoves : KeptBoxes {
    void update(const Shapes& shapes, MovedShapes moved) {
        ++updates;
        refit(shapes, moved.shapes);
    }
};

struct TakesChanges : KeptBoxes {
    void update(const Shapes& shapes, const FrameChanges& changes) {
        ++updates;
        renumber(shapes, changes);
        refit(shapes, changes.moved);
        refit(shapes, changes.added);
    }
};

struct KeepsTheRemoved : KeptBoxes {
    void update(const Shapes& shapes, const FrameChanges& changes) {
        for (const std::uint32_t index : changes.added) {
            boxes.insert(boxes.begin() + index, Aabb());
        }
        boxes.resize(shapes.size());
        refit(shapes, changes.moved);
        refit(shapes, changes.added);
    }
};

/// It takes a new shape for an old one that had its id.
struct TrustsIds : KeptBoxes {
    void prepare(const Shapes& shapes) {
        KeptBoxes::prepare(shapes);
        byId.clear();
        remember(shapes);
    }

    void update(const Shapes& shapes, const FrameChanges& changes) {
        renumber(shapes, changes);
        refit(shapes, changes.moved);
        for (const std::uint32_t index : changes.added) {
            boxes[index] =
                byId.try_emplace(shapes.flat().ids[index], bounds(shapes[index])).first->second;
        }
        remember(shapes);
    }

    void remember(const Shapes& shapes) {
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            byId[shapes.flat().ids[index]] = boxes[index];
        }
    }

    std::map<std::int64_t, Aabb> byId;
};

/// It follows a shape only a little way in a frame.
struct CannotJump : KeptBoxes {
    void update(const Shapes& shapes, const FrameChanges& changes) {
        renumber(shapes, changes);
        refit(shapes, changes.added);
        for (const std::uint32_t index : changes.moved) {
            const Aabb box = bounds(shapes[index]);
            if (std::abs(box.min.x - boxes[index].min.x) < 2) {
                boxes[index] = box;
            }
        }
    }
};

template <class Class>
colisa_detector updater(const char* name) {
    return detector<Class>({.name = name, .exactOn = COLISA_AABB});
}

} // namespace

COLISA_PLUGIN(updater<TakesMoves>("takes-moves"), updater<TakesChanges>("takes-changes"),
              updater<KeepsTheRemoved>("keeps-the-removed"), updater<TrustsIds>("trusts-ids"),
              updater<CannotJump>("cannot-jump"))
