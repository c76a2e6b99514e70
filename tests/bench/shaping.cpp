#include "bench/benchmarks.hpp"
#include "formats/image_files.hpp"
#include "lint/lint.hpp"
#include "scene/random.hpp"
#include "shaping/geos.hpp"
#include "shaping/merge.hpp"
#include "shaping/operations.hpp"
#include "shaping/trace.hpp"

#include <QTemporaryDir>

#include <cstdio>

namespace colisa::bench {
namespace {

/// About 100,000 static tiles, which fill that share of a square at random.
Scene tileLevel(double density, const std::function<Geometry(Vec2, Random&)>& tileAt) {
    Random random(1);
    const int side = static_cast<int>(std::sqrt(100'000 / density));
    Scene scene;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (random.chance(density)) {
                scene.add({scene.highestId() + 1,
                           tileAt({16.0 * column, 16.0 * row}, random),
                           {},
                           {},
                           true});
            }
        }
    }
    return scene;
}

/// The milliseconds of its unary union, which is its way to unite many shapes.
double unionInGeos(const Scene& tiles) {
    const std::vector<Polygon> polygons =
        mapped(tiles.slots(), [&](Slot slot) { return *polygonOf(tiles[slot].geometry); });
    const Geos geos(boundsOfAll(polygons));
    std::vector<Geos::Owned> areas =
        mapped(polygons, [&](const Polygon& each) { return geos.areaIn(each); });
    return millisecondsFor([&] { geos.unionOf(std::move(areas)); });
}

void timeLevel(const char* label, const Scene& tiles) {
    Progress unwatched;
    Scene merged = tiles;
    const double merging =
        millisecondsFor([&] { applyTo(merged, mergeShapes(tiles, tiles.slots(), unwatched)); });
    const double linting = millisecondsFor([&] { lint(tiles, {}, unwatched); });
    Scene pieces = merged;
    const double splitting = millisecondsFor(
        [&] { applyTo(pieces, splitShapes(merged, merged.slots(), 8, unwatched)); });
    std::printf("| %s | %zu | %g | %g | %g | %g | %zu |\n", label, merged.size(),
                roundedTo(2, linting), roundedTo(2, merging),
                roundedTo(2, unionInGeos(tiles) / merging), roundedTo(2, splitting), pieces.size());
}

/// Noise of that many blobs to a side, smoothly enlarged.
void timeTrace(const char* label, int blobs) {
    Random random(1);
    QImage noise(blobs, blobs, QImage::Format_ARGB32);
    for (int pixel = 0; pixel < blobs * blobs; ++pixel) {
        noise.setPixel(pixel % blobs, pixel / blobs,
                       qRgba(0, 0, 0, static_cast<int>(random.below(256))));
    }
    const QTemporaryDir folder;
    noise.scaled(2048, 2048, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .save(folder.filePath("a.png"));
    Scene scene;
    addPictureFile(scene.info.art, folder.filePath("a.png"));
    Progress unwatched;
    const double ms = millisecondsFor(
        [&] { applyTo(scene, traceArt(scene, 0, {}, unwatched).asShapes(COLISA_POLYGON)); });
    std::printf("| %s | %zu | %g |\n", label, scene.size(), roundedTo(2, ms));
}

} // namespace

void shaping() {
    const auto box = [](Vec2 at, Random&) -> Geometry { return Aabb{at, at + Vec2{16, 16}}; };
    const auto boxOrSlope = [&](Vec2 at, Random& random) {
        return random.chance(0.1) ? Polygon{{at, at + Vec2{16, 0}, at + Vec2{16, 16}}}
                                  : box(at, random);
    };
    const auto diamond = [](Vec2 cell, Random&) -> Geometry {
        const Vec2 at{cell.x - cell.y, (cell.x + cell.y) / 2};
        return Polygon{{at, at + Vec2{16, 8}, at + Vec2{0, 16}, at + Vec2{-16, 8}}};
    };
    std::printf("| 100,000 tiles | outlines | lint ms | merge ms | GEOS over merge | then split ms "
                "| pieces |\n"
                "|---|---|---|---|---|---|---|\n");
    timeLevel("solid boxes", tileLevel(1, box));
    timeLevel("speckled boxes", tileLevel(0.7, box));
    timeLevel("speckled, a tenth of them slopes", tileLevel(0.7, boxOrSlope));
    timeLevel("speckled isometric diamonds", tileLevel(0.7, diamond));
    std::printf("\n| picture of 2048 by 2048 | islands | trace ms |\n|---|---|---|\n");
    timeTrace("blobs of about 50 pixels", 40);
    timeTrace("blobs of about 8 pixels", 256);
    timeTrace("every pixel at random", 2048);
}

} // namespace colisa::bench
