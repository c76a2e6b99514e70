#include "formats/point_lists.hpp"
#include "formats/wkt_format.hpp"
#include "geometry/outline.hpp"
#include "scene/motion.hpp"

namespace colisa {
namespace {

constexpr int sidesOfAWktCircle = 64;

std::string ringText(std::vector<Vec2> points) {
    points.push_back(points.front());
    return '(' + pointsText(points, ' ', ", ") + ')';
}

std::vector<Message> lossesOf(const Scene& scene) {
    ImportWarnings warnings;
    ShapeId number = 0;
    bool renumbered = false;
    bool described = false;
    bool excluded = !scene.info.ignore.empty();
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        if (Outline(viewOf(shape.geometry)).radius() > 0) {
            warnings.add(
                Message::tr("WKT has no circles, so a circle or capsule was approximated by "
                            "a polygon inside it, with %1 sides to a full turn")
                    .arg(sidesOfAWktCircle),
                Message::tr("shape %1").arg(shape.id));
        }
        ++number;
        renumbered = renumbered || shape.id != number;
        described = described || !shape.name.empty() || !shape.layer.empty() ||
                    !shape.properties.empty() || moves(shape);
        excluded = excluded || shape.isStatic;
    });
    if (renumbered) {
        warnings.add(Message::tr("WKT has no ids, so the shapes will be numbered from 1"));
    }
    if (described) {
        warnings.add(Message::tr("Names, layers, properties and motion were left out"));
    }
    if (excluded) {
        warnings.add(
            Message::tr("WKT cannot say that shapes are static or ignore each other, so it "
                        "may give more pairs"));
    }
    return warnings.notes();
}

} // namespace

std::string wktOf(const Geometry& geometry) {
    const Outline outline(viewOf(geometry));
    std::vector<Vec2> points(outline.points().begin(), outline.points().end());
    if (outline.radius() > 0) {
        points =
            inscribedPolygon({points.front(), points.back(), outline.radius()}, sidesOfAWktCircle);
    } else if (!pointsOf(geometry)) { // a box with no area is a line or a point
        points = withoutRepeats(points);
    }
    if (points.size() == 1 && !hasHoles(geometry)) {
        return "POINT (" + pointsText(points, ' ', ", ") + ')';
    }
    if ((points.size() == 2 && !hasHoles(geometry)) || std::holds_alternative<Polyline>(geometry)) {
        return "LINESTRING (" + pointsText(points, ' ', ", ") + ')';
    }
    std::string rings = ringText(points);
    for (std::size_t ring = 1; const std::vector<Vec2>* hole = pointsOf(geometry, ring); ++ring) {
        rings += ", " + ringText(*hole);
    }
    return "POLYGON (" + rings + ')';
}

std::vector<Message> writeWkt(const Scene& scene, const Output& output, Progress& progress) {
    scene.forEach([&](Slot slot, const Shape& shape) {
        progress.count(toInteger(slot), scene.slotCount());
        output(wktOf(shape.geometry) + '\n');
    });
    if (scene.size() == 0) {
        output("GEOMETRYCOLLECTION EMPTY\n");
    }
    return lossesOf(scene);
}

std::string wktText(const Scene& scene, std::vector<Message>& notes) {
    std::string parts;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        parts += (parts.empty() ? "" : ",\n") + wktOf(shape.geometry);
    });
    notes = lossesOf(scene);
    if (scene.size() == 0) {
        return "GEOMETRYCOLLECTION EMPTY";
    }
    return scene.size() == 1 ? parts : "GEOMETRYCOLLECTION (\n" + parts + ")";
}

} // namespace colisa
