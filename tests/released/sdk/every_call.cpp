// A plugin that uses all that the first release of the C++ SDK offered. Its counters show what
// colisa called, and what the SDK's functions gave.
#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <stdexcept>

using namespace colisa;

namespace {

class EveryCall {
public:
    static constexpr std::array<Parameter, 1> parameters{{{"margin", "Widens boxes", 0, 0, 9, 1}}};

    void configure(std::string_view name, double value) { m_margin = name == "margin" ? value : 0; }
    void useThreads(std::uint32_t most) { m_threads = most; }
    void prepare(const Shapes& shapes) { m_firstId = shapes.size() > 0 ? shapes.flat().ids[0] : 0; }
    void update(const Shapes& /*shapes*/, MovedShapes moved) { m_moved = moved.shapes.size(); }
    double fitMs() const { return 0; }

    void find(const Shapes& shapes, PairSink& sink) const {
        for (std::uint32_t a = 0; a < shapes.size(); ++a) {
            for (std::uint32_t b = 0; b < a; ++b) {
                const Pair pair{a, b};
                if (b % 3 == 0) {
                    sink.addIf(keep(shapes, a, b), a, b);
                } else if (b % 3 == 1 && keep(shapes, a, b)) {
                    sink.add(a, b);
                } else if (keep(shapes, a, b)) {
                    sink.addAll(&pair, 1);
                }
            }
        }
        sink.flush();
    }

    bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        return shapes.canPair(a, b) && overlap(boxOf(shapes, a), boxOf(shapes, b));
    }

    void query(const Shapes& shapes, const Aabb& box, const ShapeSink& add) const {
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            if (overlap(box, boxOf(shapes, index))) {
                add(index);
            }
        }
    }

    std::optional<Contact> contact(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        if (shapes.kind(a) != Circle::kind || shapes.kind(b) != Circle::kind) {
            return std::nullopt;
        }
        const auto first = std::get<Circle>(shapes[a]);
        const auto second = std::get<Circle>(shapes[b]);
        const Vec2 between = second.center - first.center;
        const Vec2 normal = between == Vec2{0, 0} ? Vec2{1, 0} : normalised(between);
        return Contact{first.center + normal * std::min(first.radius, length(between)), normal,
                       first.radius + second.radius - length(between)};
    }

    void draw(const Shapes& shapes, const Drawing& drawing) const {
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            if (drawing.shows(boxOf(shapes, index), 1)) {
                drawing.add(boxOf(shapes, index), COLISA_VOLUME);
            }
        }
    }

    void explain(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const {
        drawing.step(Drawing::tr("The margin is %1."), {m_margin});
        drawing.line(boxOf(shapes, a).min, boxOf(shapes, b).min, COLISA_GUIDE);
        drawing.point(boxOf(shapes, a).max, COLISA_FIRST);
    }

    void count(const CounterSink& add) const {
        add("margin", m_margin);
        add("threads", m_threads);
        add("moved", static_cast<double>(m_moved));
        add("first id", static_cast<double>(m_firstId));

        const Vec2 a{3, 4};
        const Vec2 b = perpendicular(-a / 2);
        add("vectors", dot(a, a) + cross(a, b) + lowest(a, b).y + highest(a, b).x);
        add("sums", (addUp(1, 1e-30) - addDown(1, -1e-30)) / epsilon + sumError(1, 2, 3));
        const std::array<Vec2, 2> points{a, b};
        Aabb box = merged(merged(noBounds, spanning(a, b)), Vec2{0, 0});
        box = merged(box, bounds(PolygonView{points}));
        box = merged(bounds(box), bounds(PolylineView{points}));
        box = merged(box, bounds(std::span<const Vec2>(points)));
        add("boxes", grown(box, Vec2{1, 2}).max.y + bounds(Capsule{a, b, 1}).min.x);
        add("records", flatten(Obb{a, {2, 1}, {0, 1}}).axis.y + flatten(Circle{a, 5}).radius);
    }

private:
    Aabb boxOf(const Shapes& shapes, std::uint32_t index) const {
        const Aabb box = shapes.kind(index) == COLISA_POLYLINE
                             ? bounds(shapes.points(index))
                             : shapes.visit(index, [](const auto& shape) { return bounds(shape); });
        return grown(box, m_margin);
    }

    double m_margin = 0;
    std::uint32_t m_threads = 0;
    std::size_t m_moved = 0;
    std::int64_t m_firstId = 0;
};

struct InBatches {
    std::size_t keepAll(const Shapes& shapes, std::span<Pair> pairs) const {
        const auto meet = [&](Pair pair) {
            return overlap(bounds(shapes[pair.a]), bounds(shapes[pair.b]));
        };
        return static_cast<std::size_t>(std::partition(pairs.begin(), pairs.end(), meet) -
                                        pairs.begin());
    }
};

bool boxAndCircle(const Aabb& box, const Circle& circle) {
    return length(highest(box.min, lowest(box.max, circle.center)) - circle.center) <=
           circle.radius;
}

bool refuse(const ShapeView& /*a*/, const ShapeView& /*b*/) {
    throw std::runtime_error("not today");
}

} // namespace

COLISA_PLUGIN(detector<EveryCall>(Description{"every-call", "Uses all of the SDK"}),
              detector<InBatches>({.name = "in-batches", .exactOn = COLISA_AABB}),
              pairTest<boxAndCircle>({.name = "box-and-circle", .precision = COLISA_SINGLE}),
              pairTest<refuse>({.name = "refuses"}))
