#include "scene/workloads.hpp"

#include "scene/bullets.hpp"
#include "scene/random.hpp"
#include "scene/tile_level.hpp"
#include "support/spelling.hpp"

namespace colisa {
namespace {

/// What a workload knows while it makes shape number `index`.
struct ShapeContext {
    Random& random;
    std::size_t index;
    double count;

    double root() const { return std::sqrt(count); }
};

Geometry basicShape(std::size_t kind, Vec2 center, Vec2 size, double angle) {
    const Vec2 half = size * 0.5;
    switch (kind) {
    case 0:
        return Aabb{center - half, center + half};
    case 1:
        return Circle{center, half.x};
    case 2:
        return AngledBox{center, half, angle};
    default:
        const Vec2 arm = unitAxis(angle) * (half.x - half.y);
        return Capsule{center - arm, center + arm, half.y};
    }
}

/// The four basic kinds take turns.
Geometry sizedShape(const ShapeContext& context, Vec2 center, double size) {
    const double aspect = context.random.uniform(0.5, 1);
    return basicShape(context.index % 4, center, {size, size * aspect},
                      context.random.uniform(0, 360));
}

Geometry usualShape(const ShapeContext& context, Vec2 center) {
    return sizedShape(context, center, context.random.uniform(0.5, 1.5));
}

Geometry uniformShape(const ShapeContext& context) {
    return usualShape(context, context.random.inSquare(1.3 * context.root()));
}

struct Workload {
    const char* name;
    Message summary;
    std::function<Geometry(const ShapeContext&)> makeShape;
    bool spins = true; ///< False where spinning would undo what the workload is for.
    Scene (*makeWhole)(const Recipe&, Progress&) = nullptr; ///< In `makeShape`'s place.
};

auto clusteredShapes() {
    return [centers = std::vector<Vec2>()](const ShapeContext& context) mutable {
        while (centers.size() < 16) {
            centers.push_back(context.random.inSquare(4 * context.root()));
        }
        return usualShape(context, centers[context.index / 4 % 16] +
                                       context.random.gaussian(context.root() / 20));
    };
}

Geometry mixedShape(const ShapeContext& context) {
    const double size =
        context.index < 4 ? 2 * context.root() : std::pow(10, context.random.uniform(-1.5, 1.5));
    return sizedShape(context, context.random.inSquare(8 * context.root()), size);
}

Geometry diagonalShape(const ShapeContext& context) {
    const Vec2 center = context.random.inSquare(6.4 * context.root());
    const double length = context.random.uniform(10, 30);
    return basicShape(2 + context.index % 2, center, {length, 0.1}, context.random.uniform(40, 50));
}

Geometry tileShape(const ShapeContext& context) {
    const auto columns = static_cast<std::size_t>(std::ceil(context.root()));
    const std::size_t row = context.index / columns;
    const Vec2 corner{static_cast<double>(context.index % columns), static_cast<double>(row)};
    return Aabb{corner, corner + Vec2{1, 1}};
}

Geometry lineShape(const ShapeContext& context) {
    return usualShape(context, {0, context.random.uniform(0, 0.9 * context.count)});
}

/// Too far apart for floats to tell one shape of a group from the next.
Geometry distantShape(const ShapeContext& context) {
    const std::array<Vec2, 3> corners{{{0, 0}, {1e9, 0}, {3e8, 1e9}}};
    return usualShape(context, corners[context.index / 4 % 3] +
                                   context.random.inSquare(0.75 * context.root()));
}

/// Every tenfold step towards the centre holds as many shapes, each a tenth of the size.
Geometry whirlShape(const ShapeContext& context) {
    const double radius = std::pow(10, context.random.uniform(-6, 6));
    return sizedShape(context, unitAxis(context.random.uniform(0, 360)) * radius,
                      radius * 10 / context.root() * context.random.uniform(0.5, 1.5));
}

/// Boxes with nearby centres lie across each other, so any group of them has loose bounds.
Geometry needleShape(const ShapeContext& context) {
    const Vec2 center = context.random.inSquare(10 * context.root());
    const double length = context.random.uniform(10, 50);
    return basicShape(0, center, context.index % 2 == 0 ? Vec2{length, 0.1} : Vec2{0.1, length}, 0);
}

/// Boxes in twos, which meet or miss by less than a float can show.
auto hairlineShapes() {
    return [last = Aabb{}](const ShapeContext& context) mutable -> Geometry {
        const Vec2 corner =
            context.index % 2 == 0
                ? context.random.inSquare(1.6 * context.root())
                : Vec2{last.max.x + context.random.uniform(-1e-8, 1e-8), last.min.y};
        last = {corner, corner + Vec2{1, 1} * context.random.uniform(0.5, 1.5)};
        return last;
    };
}

/// Points on an ellipse, each somewhere in its own share of the way round, are a convex polygon.
Geometry convexShape(const ShapeContext& context) {
    Random& random = context.random;
    const Vec2 center = random.inSquare(1.3 * context.root());
    const double radius = random.uniform(0.5, 1.5) / 2;
    const double aspect = random.uniform(0.5, 1);
    const Vec2 axis = unitAxis(random.uniform(0, 360));
    const double count = random.whole(3, 8);
    Polygon polygon;
    for (int point = 0; point < count; ++point) {
        const Vec2 way = unitAxis((point + random.uniform(0, 0.7)) * 360 / count);
        polygon.points.push_back(center + rotated(Vec2{way.x, way.y * aspect} * radius, axis));
    }
    return polygon;
}

std::vector<Workload> allWorkloads() {
    return {
        {"uniform", Message::tr("Shapes of one size, spread evenly"), uniformShape},
        {"clustered", Message::tr("Sixteen dense clusters"), clusteredShapes()},
        {"mixed", Message::tr("Sizes a thousand times apart, and four huge shapes"), mixedShape},
        {"diagonal", Message::tr("Long thin shapes at about 45 degrees"), diagonalShape, false},
        {"tiles", Message::tr("A grid of touching unit boxes"), tileShape},
        {"line", Message::tr("Shapes along one vertical line"), lineShape},
        {"distant", Message::tr("Three groups, a billion units apart"), distantShape},
        {"whirl", Message::tr("Ever smaller and denser towards one point"), whirlShape},
        {"needles", Message::tr("Long thin boxes, half upright and half level"), needleShape},
        {"hairline", Message::tr("Boxes that meet or miss by a hair"), hairlineShapes()},
        {"bullets",
         Message::tr("A recording of ships whose bullets come and go"),
         {},
         false,
         recordBullets},
        {"level",
         Message::tr("Static tiles, and a few actors among them"),
         {},
         false,
         makeTileLevel},
        {"convex", Message::tr("Convex polygons of 3 to 8 points, spread evenly"), convexShape},
    };
}

Workload workloadNamed(const std::string& name) {
    for (Workload& workload : allWorkloads()) {
        if (name == workload.name) {
            return std::move(workload);
        }
    }
    throw Error(Message::tr("There is no workload %1. %2")
                    .arg(inQuotes(name), suggestNames(name, workloadNames())));
}

} // namespace

std::vector<std::string> workloadNames() {
    return mapped(allWorkloads(),
                  [](const Workload& workload) { return std::string(workload.name); });
}

Message workloadSummary(const std::string& name) {
    return workloadNamed(name).summary;
}

Scene generate(const Recipe& recipe, Progress& progress) {
    const Workload workload = workloadNamed(recipe.workload);
    progress.begin(Message::tr("Generating shapes"));
    if (workload.makeWhole) {
        return workload.makeWhole(recipe, progress);
    }
    Random random(recipe.seed);
    Random motionRandom(~recipe.seed); // separate, so that motion does not change the shapes
    Scene scene;
    scene.info.name = recipe.workload;
    Aabb extent = noBounds;
    const double wanted = std::round(recipe.moving * static_cast<double>(recipe.count));
    double movingSoFar = 0;
    for (std::size_t index = 0; index < recipe.count; ++index) {
        progress.count(index, recipe.count);
        Shape shape{.id = static_cast<ShapeId>(index + 1),
                    .geometry =
                        workload.makeShape({random, index, static_cast<double>(recipe.count)})};
        // Selection sampling (Knuth's Algorithm S) moves exactly the share asked for.
        if (motionRandom.uniform(0, static_cast<double>(recipe.count - index)) <
            wanted - movingSoFar) {
            ++movingSoFar;
            const double speed = motionRandom.uniform(1, 6);
            shape.velocity = unitAxis(motionRandom.uniform(0, 360)) * speed;
            const bool turns =
                (kindOf(shape.geometry) & (COLISA_OBB | COLISA_CAPSULE | COLISA_POLYGON)) != 0;
            shape.spin = turns && workload.spins ? motionRandom.uniform(-90, 90) : 0;
        }
        extent = merged(extent, boundsOf(shape.geometry));
        scene.add(std::move(shape));
    }
    if (movingSoFar > 0) {
        scene.info.world = World{grown(extent, 1.0)};
    }
    return scene;
}

} // namespace colisa
