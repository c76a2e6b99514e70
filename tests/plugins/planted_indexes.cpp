// Indexes, each with one bug of a kind that people write.
#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <vector>

namespace {

using namespace colisa;

/// Right, until a class below changes one step of it.
struct Boxes {
    void prepare(const Shapes& shapes) {
        boxes.clear();
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            boxes.push_back(bounds(shapes[index]));
        }
    }

    template <class Report>
    void forEachPair(const Report& report) const {
        for (std::uint32_t a = 0; a < boxes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
                if (overlap(boxes[a], boxes[b])) {
                    report(a, b);
                }
            }
        }
    }

    void find(const Shapes& /*shapes*/, PairSink& sink) const {
        forEachPair([&](std::uint32_t a, std::uint32_t b) { sink.add(a, b); });
    }

    std::vector<Aabb> boxes;
};

struct KeepsOldBounds : Boxes {
    void prepare(const Shapes& shapes) {
        if (boxes.size() != shapes.size()) {
            Boxes::prepare(shapes);
        }
    }
};

struct NeverClears : Boxes {
    void find(const Shapes& /*shapes*/, PairSink& sink) {
        forEachPair([&](std::uint32_t a, std::uint32_t b) { found.push_back({a, b}); });
        for (const Pair pair : found) {
            sink.add(pair.a, pair.b);
        }
    }
    std::vector<Pair> found;
};

struct NeverShrinks : Boxes {
    void prepare(const Shapes& shapes) {
        boxes.resize(std::max<std::size_t>(boxes.size(), shapes.size()));
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            boxes[index] = bounds(shapes[index]);
        }
    }
};

struct ReportsIds : Boxes {
    void find(const Shapes& shapes, PairSink& sink) const {
        const auto placeOf = [&](std::uint32_t index) {
            return static_cast<std::uint32_t>(shapes.flat().ids[index] - 1);
        };
        forEachPair([&](std::uint32_t a, std::uint32_t b) { sink.add(placeOf(a), placeOf(b)); });
    }
};

struct FixedWorld : Boxes {
    void prepare(const Shapes& shapes) {
        Boxes::prepare(shapes);
        for (Aabb& box : boxes) {
            box = overlap(box, Aabb{{-1e4, -1e4}, {1e4, 1e4}}) ? box : noBounds;
        }
    }
};

struct FixedCapacity : Boxes {
    void prepare(const Shapes& shapes) {
        Boxes::prepare(shapes);
        boxes.resize(std::min<std::size_t>(boxes.size(), 8));
    }
};

struct StrictQuery : Boxes {
    void query(const Shapes& /*shapes*/, const Aabb& box, const ShapeSink& add) const {
        for (std::uint32_t index = 0; index < boxes.size(); ++index) {
            if (overlap(box, Aabb{boxes[index].min, boxes[index].min})) {
                add(index);
            }
        }
    }
};

struct AssumesLowerFirst : Boxes {
    bool keep(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b) const {
        return a < b && overlap(boxes[a], boxes[b]);
    }
};

struct BadParameter : Boxes {
    static constexpr std::array<Parameter, 1> parameters{{{"cell", nullptr, 8, 1, 100, 1}}};
    void configure(std::string_view /*name*/, double value) { cell = value; }
    void find(const Shapes& /*shapes*/, PairSink& sink) const {
        forEachPair([&](std::uint32_t a, std::uint32_t b) {
            sink.addIf(cell >= 8 || boxes[a].max.x - boxes[a].min.x < cell, a, b);
        });
    }
    double cell = 0;
};

template <class Class>
colisa_detector index(const char* name) {
    return detector<Class>({.name = name, .exactOn = COLISA_AABB});
}

} // namespace

COLISA_PLUGIN(index<KeepsOldBounds>("keeps-old-bounds"), index<NeverClears>("never-clears"),
              index<NeverShrinks>("never-shrinks"), index<ReportsIds>("reports-ids"),
              index<FixedWorld>("fixed-world"), index<FixedCapacity>("fixed-capacity"),
              index<StrictQuery>("corner-query"), index<AssumesLowerFirst>("assumes-lower-first"),
              index<BadParameter>("bad-parameter"))
