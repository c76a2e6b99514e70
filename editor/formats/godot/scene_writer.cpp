#include "common/overloaded.hpp"
#include "formats/godot/filters.hpp"
#include "formats/level/screen_shapes.hpp"
#include "geometry/hole_cutting.hpp"
#include "geometry/outline.hpp"
#include "scene/json_text.hpp"
#include "scene/layer_table.hpp"
#include "scene/likeness.hpp"
#include "scene/roles.hpp"
#include "scene/transform.hpp"

#include <QRegularExpression>

#include <numbers>

namespace colisa::godot {
namespace {

std::string vectorText(Vec2 vector) {
    return "Vector2(" + formatNumber(vector.x) + ", " + formatNumber(vector.y) + ')';
}

std::string packedText(const std::vector<Vec2>& points) {
    std::vector<std::string> numbers;
    for (const Vec2 point : points) {
        numbers.insert(numbers.end(), {formatNumber(point.x), formatNumber(point.y)});
    }
    return "PackedVector2Array(" + listOf(numbers) + ')';
}

/// Godot's angles are radians, and run clockwise.
std::string angleText(double degrees) {
    return formatNumber(0 - degrees * std::numbers::pi / 180);
}

/// JSON's strings, lists and objects are all valid as Godot's values.
std::string line(std::string_view key, const std::string& value) {
    return std::string(key) + " = " + value + '\n';
}

/// Hands out the names of one node's children, which must differ, and cannot have some characters.
class NodeNames {
public:
    std::string take(const std::string& wanted, const std::string& otherwise) {
        static const QRegularExpression barred(R"([.:@/"%\\\x00-\x1f])");
        std::string base =
            QString::fromStdString(wanted).replace(barred, "_").trimmed().toStdString();
        base = base.empty() ? otherwise : base;
        std::string name = base;
        while (!m_taken.insert(name).second) {
            name = base + std::to_string(++m_repeats[base] + 1);
        }
        return name;
    }

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_repeats;
};

/// A shape as Godot has it, about the origin of its body.
struct ShapeNode {
    std::string resourceType{}; ///< Empty for a CollisionPolygon2D, whose `settings` are its own.
    std::string settings{};
    Vec2 position{};
    double degrees = 0;
};

ShapeNode segmentsNode(std::vector<Vec2> points) {
    std::vector<Vec2> ends;
    for (std::size_t index = points.size() > 1 ? 1 : 0; index < points.size(); ++index) {
        ends.insert(ends.end(), {points[index > 0 ? index - 1 : 0], points[index]});
    }
    return {"ConcavePolygonShape2D", line("segments", packedText(ends))};
}

/// Godot splits a polygon into convex parts, which fails if a vertex is repeated or it has no area.
ShapeNode polygonNode(std::span<const Vec2> points) {
    const std::vector<Vec2> ring = withoutRepeats(points);
    if (senseOf(ring) == 0) {
        return segmentsNode(ring);
    }
    return {{}, line("polygon", packedText(ring))};
}

/// A one-way shape blocks from its node's top, so such a box is given from the side that is most
/// up.
ShapeNode shapeNodeOf(const Shape& shape, Vec2 origin) {
    const Geometry geometry =
        hasRole(shape, oneWayKey) ? boxNearAngle(shape.geometry, 0) : shape.geometry;
    const Affine toBody = Affine::translation(-origin);
    const Vec2 middle = flipY(pivotOf(geometry) - origin);
    return std::visit(
        Overloaded{
            [&](const Aabb& box) {
                return ShapeNode{"RectangleShape2D", line("size", vectorText(sizeOf(box))), middle};
            },
            [&](const AngledBox& box) {
                return ShapeNode{"RectangleShape2D", line("size", vectorText(box.half * 2)), middle,
                                 box.angle};
            },
            [&](const Circle& circle) {
                return ShapeNode{"CircleShape2D", line("radius", formatNumber(circle.radius)),
                                 middle};
            },
            [&](const Capsule& capsule) {
                if (capsule.radius == 0) {
                    return ShapeNode{"SegmentShape2D",
                                     line("a", vectorText(flipY(capsule.a - origin))) +
                                         line("b", vectorText(flipY(capsule.b - origin)))};
                }
                const Vec2 core = capsule.b - capsule.a;
                return ShapeNode{
                    "CapsuleShape2D",
                    line("radius", formatNumber(capsule.radius)) +
                        line("height", formatNumber(lengthOf(core) + 2 * capsule.radius)),
                    middle, core.x == 0 ? 0 : std::remainder(angleOf(core) - 90, 180)};
            },
            [&](const Polygon& polygon) {
                return polygonNode(toScene(polygon.holes.empty()
                                               ? polygon.points
                                               : withHolesCutOpen({polygon.points, polygon.holes}),
                                           toBody));
            },
            [&](const Polyline& polyline) {
                return segmentsNode(toScene(polyline.points, toBody));
            }},
        geometry);
}

/// Returns where to put a shape's own body. That is its pivot, or for an outline the nearest whole
/// point. If subtracting that point would round the outline's vertices, it is the origin.
Vec2 originFor(const Shape& shape) {
    const Vec2 pivot = pivotOf(shape.geometry);
    const std::vector<Vec2>* points = pointsOf(shape.geometry);
    if (!points || shape.spin != 0) {
        return pivot;
    }
    const Vec2 near{std::round(pivot.x), std::round(pivot.y)};
    return std::ranges::all_of(*points, [&](Vec2 point) { return point - near + near == point; })
               ? near
               : Vec2{0, 0};
}

/// Chooses Godot's type of body. A shape that is neither static nor moving becomes a
/// CharacterBody2D, which does not fall, unless its properties say that it was another type.
std::string bodyTypeOf(const Shape& shape) {
    if (hasRole(shape, sensorKey) || shape.isStatic) {
        return hasRole(shape, sensorKey) ? "Area2D" : "StaticBody2D";
    }
    const auto says = [&](const char* type) {
        return std::ranges::count(shape.properties, RawMember{"class", jsonString(type)}) > 0;
    };
    if (shape.velocity != Vec2{0, 0} || shape.spin != 0 || says("RigidBody2D") ||
        std::ranges::count(shape.properties, RawMember{"bodyType", jsonString("dynamic")}) > 0) {
        return "RigidBody2D";
    }
    return says("AnimatableBody2D") ? "AnimatableBody2D" : "CharacterBody2D";
}

std::string metadataOf(const Shape& shape) {
    static const QRegularExpression identifier(R"(\A(?!colisa_)[A-Za-z][A-Za-z0-9_]*\z)");
    std::string text = line(idMetadata, jsonString(std::to_string(shape.id)));
    text += shape.name.empty() ? "" : line(nameMetadata, jsonString(shape.name));
    text += shape.isStatic && hasRole(shape, sensorKey) ? line(staticMetadata, "true") : "";
    RawMembers others;
    for (const RawMember& property : shape.properties) {
        if (identifier.match(QString::fromStdString(property.key)).hasMatch()) {
            text += line(std::string(metadataPrefix) + property.key, property.json);
        } else {
            others.push_back(property);
        }
    }
    return text + (others.empty() ? "" : line(propertiesMetadata, jsonObject(others)));
}

class SceneWriter {
public:
    SceneWriter(const Scene& scene, const Output& output, Progress& progress)
        : m_scene(scene), m_output(output), m_progress(progress) {}

    std::vector<Message> write() {
        std::map<std::string, std::vector<Slot>> members;
        std::set<std::string> used;
        m_output("[gd_scene format=3]\n");
        m_scene.forEach([&](Slot slot, const Shape& shape) {
            m_progress.count(m_done++, 2 * m_scene.size());
            members[shape.layer].push_back(slot);
            used.insert(shape.layer);
            writeResource(shapeNodeOf(shape, isShared(shape) ? Vec2{0, 0} : originFor(shape)));
        });
        const std::map<std::string, Filter> filters = filtersFor(m_scene.info, used, m_warnings);
        m_output("\n[node name=" + jsonString(NodeNames().take(m_scene.info.name, "Level")) +
                 " type=\"Node2D\"]\n");
        NodeNames names;
        for (const LayerTable::Entry& entry : LayerTable(m_scene).inOrder()) {
            if (const std::string& layer = entry.layer.name; entry.shapes > 0) {
                const std::string name = names.take(layer, "Shapes");
                writeNode(name, "Node2D", ".", line(layerMetadata, jsonString(layer)));
                writeLayer(name, members[layer], filters.at(layer));
            }
        }
        if (m_scene.info.world) {
            m_warnings.add(Message::tr("The scene's world was left out"));
        }
        return m_warnings.notes();
    }

private:
    /// A layer's nameless static shapes, such as its tiles, have one body between them.
    static bool isShared(const Shape& shape) {
        return shape.isStatic && shape.name.empty() && !hasRole(shape, sensorKey);
    }

    /// Shapes of one size have one resource.
    void writeResource(const ShapeNode& node) {
        if (node.resourceType.empty()) {
            return;
        }
        const std::string id = node.resourceType + '_' + std::to_string(m_resources.size() + 1);
        if (m_resources.try_emplace(node.resourceType + node.settings, id).second) {
            m_output("\n[sub_resource type=\"" + node.resourceType + "\" id=\"" + id + "\"]\n" +
                     node.settings);
        }
    }

    void writeNode(const std::string& name, const std::string& type, const std::string& parent,
                   const std::string& settings) {
        m_output("\n[node name=" + jsonString(name) + " type=\"" + type +
                 "\" parent=" + jsonString(parent) + "]\n" + settings);
    }

    void writeShape(const Shape& shape, Vec2 origin, const std::string& parent, NodeNames& names) {
        m_progress.count(m_done++, 2 * m_scene.size());
        const ShapeNode node = shapeNodeOf(shape, origin);
        const bool isPolygon = node.resourceType.empty();
        std::string settings =
            node.position == Vec2{0, 0} ? "" : line("position", vectorText(node.position));
        settings += node.degrees == 0 ? "" : line("rotation", angleText(node.degrees));
        settings += isPolygon ? node.settings
                              : line("shape",
                                     "SubResource(\"" +
                                         m_resources.at(node.resourceType + node.settings) + "\")");
        settings += hasRole(shape, oneWayKey) ? line("one_way_collision", "true") : "";
        const std::string type = isPolygon ? "CollisionPolygon2D" : "CollisionShape2D";
        writeNode(names.take({}, type), type, parent, settings + metadataOf(shape));
        if (hasRole(shape, oneWayKey) && std::abs(node.degrees) > 45) {
            m_warnings.add(Message::tr("in Godot, a one-way capsule that lies flat blocks from its "
                                       "end. Make it a box"),
                           Message::tr("shape %1").arg(shape.id));
        }
        if (hasHoles(shape.geometry)) {
            m_warnings.add(
                Message::tr(
                    "Godot has no holes, so a polygon was cut open: its outline runs in to each "
                    "hole and back along the same line"),
                Message::tr("shape %1").arg(shape.id));
        }
    }

    void writeLayer(const std::string& path, const std::vector<Slot>& members, Filter filter) {
        const std::string bits =
            (filter.layer == 1 ? "" : line("collision_layer", std::to_string(filter.layer))) +
            (filter.mask == 1 ? "" : line("collision_mask", std::to_string(filter.mask)));
        NodeNames bodies;
        NodeNames sharedShapes;
        std::string sharedBody;
        for (const Slot slot : members) {
            if (isShared(m_scene[slot]) && sharedBody.empty()) {
                sharedBody = bodies.take({}, "Static");
                writeNode(sharedBody, "StaticBody2D", path, bits);
            }
            if (isShared(m_scene[slot])) {
                writeShape(m_scene[slot], {0, 0}, std::string(path).append("/").append(sharedBody),
                           sharedShapes);
            }
        }
        for (const Slot slot : members) {
            const Shape& shape = m_scene[slot];
            if (isShared(shape)) {
                continue;
            }
            const std::string type = bodyTypeOf(shape);
            const std::string name = bodies.take(shape.name, type);
            const Vec2 origin = originFor(shape);
            std::string settings = line("position", vectorText(flipY(origin))) + bits;
            if (type == "RigidBody2D") {
                settings += shape.velocity == Vec2{0, 0}
                                ? ""
                                : line("linear_velocity", vectorText(flipY(shape.velocity)));
                settings += shape.spin == 0 ? "" : line("angular_velocity", angleText(shape.spin));
            }
            writeNode(name, type, path, settings);
            NodeNames own;
            writeShape(shape, origin, std::string(path).append("/").append(name), own);
        }
    }

    const Scene& m_scene;
    const Output& m_output;
    Progress& m_progress;
    std::size_t m_done = 0;
    std::map<std::string, std::string> m_resources; ///< Their ids, by their text.
    ImportWarnings m_warnings;
};

} // namespace

std::vector<Message> writeTscn(const Scene& scene, const Output& output, Progress& progress) {
    return SceneWriter(scene, output, progress).write();
}

} // namespace colisa::godot
