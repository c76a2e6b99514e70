// The library for games, as a detector. It uses only <colisa/world.h>, as a game would, so `check`
// and `compare` try the library itself.
#include <colisa/questions.hpp>
#include <colisa/world.hpp>

#include <stdexcept>

namespace {

using namespace colisa;

void require(int status) {
    if (status != COLISA_OK) {
        throw std::runtime_error(colisa_error_text(status));
    }
}

template <class Value>
Value valueOf(const WorldResult<Value>& result) {
    require(result.error);
    return result.value;
}

class WorldDetector {
public:
    void prepare(const Shapes& shapes) {
        m_world = {};
        for (const std::uint64_t key :
             std::span(shapes.flat().ignored, shapes.flat().ignored_count)) {
            require(m_world.ignore(key >> 32U, static_cast<std::uint32_t>(key)));
        }
        m_entries.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            add(shapes, index);
        }
    }

    void update(const Shapes& shapes, const FrameChanges& changes) {
        for (const std::uint32_t index : changes.removed) {
            require(m_world.remove(m_entries[index].number));
        }
        if (!changes.keepsIndices()) {
            const std::uint32_t first = changes.firstRenumbered();
            const std::vector<Entry> later(m_entries.begin() + first, m_entries.end());
            m_entries.resize(shapes.size());
            for (std::uint32_t old = first; const Entry& entry : later) {
                if (const std::uint32_t now = changes.newIndex(old++); now != COLISA_REMOVED) {
                    m_entries[now] = entry;
                    m_indices[entry.number] = now;
                }
            }
        }
        for (const std::uint32_t index : changes.moved) {
            if (!moveIfSameSize(shapes, index)) {
                require(m_world.remove(m_entries[index].number));
                add(shapes, index);
            }
        }
        for (const std::uint32_t index : changes.added) {
            add(shapes, index);
        }
    }

    void find(const Shapes& /*shapes*/, PairSink& sink) {
        for (const Pair pair : valueOf(m_world.pairs())) {
            sink.add(m_indices[pair.a], m_indices[pair.b]);
        }
    }

    void query(const Shapes& /*shapes*/, const Aabb& box, const ShapeSink& add) {
        const Vec2 farthest{1e30, 1e30};
        const auto clamped = [&](Vec2 point) {
            return lowest(highest(point, -farthest), farthest);
        };
        for (const std::uint32_t number :
             valueOf(m_world.region(clamped(box.min), clamped(box.max)))) {
            add(m_indices[number]);
        }
    }

    void walk(const Shapes& shapes, const Ray& ray, Walk& walk) {
        report(valueOf(m_world.ray(ray.start, ray.end)), shapes, ray, walk);
    }

    void walk(const Shapes& shapes, const Cast& cast, Walk& walk) {
        report(valueOf(m_world.cast(m_entries[cast.shape].number, cast.move)), shapes, cast, walk);
    }

    Answer<Distance> distance(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b) {
        return valueOf(m_world.distance(m_entries[a].number, m_entries[b].number));
    }

    Answer<Manifold> contact(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b) {
        const auto found = valueOf(m_world.contact(m_entries[a].number, m_entries[b].number));
        if (found.depth < 0) {
            return std::nullopt;
        }
        return {{found.point, found.second_point, found.normal, found.depth},
                found.is_least != 0 ? COLISA_ANSWERED : COLISA_NOT_LEAST};
    }

private:
    struct Entry {
        std::uint32_t number = 0; ///< The world's.
        Vec2 size{};              ///< A circle's radius, twice; or half of an obb.
    };

    static Vec2 sizeOf(const colisa_shape& shape) {
        return shape.kind == COLISA_OBB ? shape.half : Vec2{shape.radius, shape.radius};
    }

    /// Circles and obbs are added round the origin, and moved. Of other kinds, a scene gives only
    /// the points that they have come to, so those are added anew.
    bool moveIfSameSize(const Shapes& shapes, std::uint32_t index) {
        const colisa_shape& shape = shapes.flat().shapes[index];
        const Entry& entry = m_entries[index];
        if ((shape.kind & (COLISA_CIRCLE | COLISA_OBB)) == 0 || sizeOf(shape) != entry.size) {
            return false;
        }
        require(m_world.move(entry.number, shape.center, shapes.flat().angles[index]));
        return true;
    }

    void add(const Shapes& shapes, std::uint32_t index) {
        const std::uint32_t group = shapes.flat().groups ? shapes.flat().groups[index] : 0;
        const std::uint32_t number = addToWorld(shapes, index, {group / 2, group % 2});
        m_entries[index] = {number, sizeOf(shapes.flat().shapes[index])};
        m_indices.resize(std::max<std::size_t>(m_indices.size(), number + 1));
        m_indices[number] = index;
        moveIfSameSize(shapes, index);
    }

    std::uint32_t addToWorld(const Shapes& shapes, std::uint32_t index, colisa_filter filter) {
        const colisa_shape& shape = shapes.flat().shapes[index];
        switch (shape.kind) {
        case COLISA_AABB:
            return valueOf(m_world.addBox(shape.min, shape.max, filter));
        case COLISA_CIRCLE:
            return valueOf(m_world.addCircle({0, 0}, shape.radius, filter));
        case COLISA_OBB:
            return valueOf(m_world.addBox(-shape.half, shape.half, filter));
        case COLISA_CAPSULE:
            return valueOf(m_world.addCapsule(shape.a, shape.b, shape.radius, filter));
        default:
            break;
        }
        std::vector<Vec2> points(shapes.points(index).begin(), shapes.points(index).end());
        if (shape.kind == COLISA_POLYLINE) {
            return valueOf(m_world.addPolyline(points, filter));
        }
        std::vector ringSizes{static_cast<std::uint32_t>(points.size())};
        const PolygonHoles holes = shapes.holes(index);
        for (std::size_t hole = 0; hole < holes.size(); ++hole) {
            points.insert(points.end(), holes[hole].begin(), holes[hole].end());
            ringSizes.push_back(static_cast<std::uint32_t>(holes[hole].size()));
        }
        std::uint32_t number = 0;
        require(colisa_world_add_polygon(m_world.get(), points.data(), ringSizes.data(),
                                         static_cast<std::uint32_t>(ringSizes.size()), filter,
                                         &number));
        return number;
    }

    /// The library gives only the first hit. If colisa wants more, it gets all that are near.
    template <class Probe>
    void report(const colisa_world_hit& hit, const Shapes& shapes, const Probe& probe, Walk& walk) {
        if (hit.shape == COLISA_NO_SHAPE) {
            return;
        }
        const std::uint32_t first = m_indices[hit.shape];
        walk.visit(first, Hit{hit.t, hit.normal});
        if (walk.limit() > hit.t) {
            const MovingBox path(shapes, probe);
            query(shapes, merged(path.at(0), path.at(1)), [&](std::uint32_t index) {
                if (index != first) {
                    walk.visit(index);
                }
            });
        }
    }

    CollisionWorld m_world;
    std::vector<Entry> m_entries;         ///< By index in the scene.
    std::vector<std::uint32_t> m_indices; ///< By the world's number.
};

} // namespace

COLISA_PLUGIN(detector<WorldDetector>(
    {.name = "world",
     .summary = Drawing::tr("The shapes themselves meet; found by the library for games"),
     .exactOn = COLISA_EVERY_KIND,
     .conventions = "holes=true"}))
