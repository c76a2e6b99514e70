#include "scene/tile_level.hpp"

#include "scene/motion.hpp"
#include "scene/random.hpp"

namespace colisa {
namespace {

constexpr double tileSide = 16;

/// Row by row, whether each cell of a square is in one of the round blobs that fill `count` cells.
std::vector<bool> blobsOfCells(int side, std::size_t count, Random& random, Progress& progress) {
    constexpr int widest = 8;
    std::vector<bool> filled(static_cast<std::size_t>(side) * side);
    for (std::size_t done = 0; done < count;) {
        progress.advance(static_cast<double>(done) / static_cast<double>(count) / 2);
        const Vec2 middle = random.inSquare(side);
        const double radius = random.uniform(2, widest);
        const auto near = [&](double place) {
            const int cell = static_cast<int>(place);
            return std::pair(std::max(cell - widest, 0), std::min(cell + widest + 1, side));
        };
        for (auto [row, endRow] = near(middle.y); row < endRow; ++row) {
            for (auto [column, end] = near(middle.x); column < end && done < count; ++column) {
                auto cell = filled[static_cast<std::size_t>(row) * side + column];
                if (!cell && length(Vec2{column - middle.x, row - middle.y}) < radius) {
                    cell = true;
                    ++done;
                }
            }
        }
    }
    return filled;
}

Geometry actorShape(std::size_t index, Vec2 center, double radius) {
    const Vec2 half{0.75 * radius, radius};
    if (index % 3 == 0) {
        return Circle{center, radius};
    }
    if (index % 3 == 1) {
        return Aabb{center - half, center + half};
    }
    const Vec2 arm{0, half.y - half.x};
    return Capsule{center - arm, center + arm, half.x};
}

} // namespace

Scene makeTileLevel(const Recipe& recipe, Progress& progress) {
    const auto count = static_cast<double>(recipe.count);
    const auto actors = static_cast<std::size_t>(
        recipe.moving > 0 ? std::round(recipe.moving * count) : std::ceil(count / 100));
    const std::size_t tiles = recipe.count - actors;
    const auto side =
        static_cast<int>(std::ceil(std::sqrt(2 * static_cast<double>(std::max(tiles, actors)))));
    Random random(recipe.seed);
    const std::vector<bool> filled = blobsOfCells(side, tiles, random, progress);

    Scene scene;
    scene.info.name = recipe.workload;
    ShapeId id = 0;
    for (int row = 0; row < side; ++row) {
        progress.advance(0.5 + 0.5 * row / side);
        for (int column = 0; column < side; ++column) {
            if (filled[static_cast<std::size_t>(row) * side + column]) {
                const Vec2 corner{column * tileSide, row * tileSide};
                scene.add({.id = ++id,
                           .geometry = Aabb{corner, corner + Vec2{tileSide, tileSide}},
                           .isStatic = true});
            }
        }
    }
    for (std::size_t actor = 0; actor < actors; ++actor) {
        const Vec2 center = random.inSquare(side * tileSide);
        const double radius = random.uniform(6, 10);
        const Vec2 way = unitAxis(random.uniform(0, 360));
        const double speed = random.uniform(1, 2 * framesPerSecond);
        scene.add({.id = ++id,
                   .geometry = actorShape(actor, center, radius),
                   .velocity = recipe.moving > 0 ? way * speed : Vec2{0, 0}});
    }
    if (recipe.moving > 0) {
        scene.info.world = World{grown({{0, 0}, Vec2{tileSide, tileSide} * side}, tileSide)};
    }
    return scene;
}

} // namespace colisa
