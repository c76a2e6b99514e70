#include "common/overloaded.hpp"
#include "formats/json_parser.hpp"
#include "formats/table/roles.hpp"
#include "formats/table/syntax.hpp"
#include "formats/table/table_format.hpp"
#include "formats/wkt_format.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/timeline.hpp"
#include "support/csv_text.hpp"

#include <map>

namespace colisa::table {
namespace {

using Cells = std::array<std::string, RoleCount>;

Cells cellsOf(const Shape& shape) {
    Cells cells;
    const auto put = [&](Role role, double value) { cells[role] = formatNumber(value); };
    const auto putPoint = [&](Role x, Vec2 point) {
        put(x, point.x);
        put(static_cast<Role>(x + 1), point.y);
    };
    cells[Id] = std::to_string(shape.id);
    cells[Kind] = kindName(kindOf(shape.geometry));
    cells[Name] = csvText(shape.name);
    cells[LayerName] = csvText(shape.layer);
    cells[Static] = shape.isStatic ? "true" : "";
    std::visit(
        Overloaded{[&](const Aabb& box) {
                       putPoint(MinX, box.min);
                       putPoint(MaxX, box.max);
                   },
                   [&](const Circle& circle) {
                       putPoint(X, circle.center);
                       put(Radius, circle.radius);
                   },
                   [&](const AngledBox& box) {
                       putPoint(X, box.center);
                       putPoint(Width, box.half * 2);
                       put(Angle, box.angle);
                   },
                   [&](const Capsule& capsule) {
                       putPoint(X1, capsule.a);
                       putPoint(X2, capsule.b);
                       put(Radius, capsule.radius);
                   },
                   [&](const auto& /*outline*/) { cells[Wkt] = csvText(wktOf(shape.geometry)); }},
        shape.geometry);
    if (shape.velocity != Vec2{0, 0}) {
        putPoint(Vx, shape.velocity);
    }
    if (shape.spin != 0) {
        put(Spin, shape.spin);
    }
    return cells;
}

std::string propertyCell(const std::string& json) {
    JsonParser parser;
    const JsonNode& value = parser.parse(json);
    return value.type == JsonNode::Number
               ? json
               : csvText(value.type == JsonNode::String ? value.text : json);
}

/// Calls `visit(frame, shape)` for each row. An empty frame's has Shape::none(). `share` says how
/// far it has come, from 0 to 1.
void forEachRowOf(const Scene& scene, const std::function<void(FrameNumber, const Shape&)>& visit,
                  const std::function<void(double share)>& advance) {
    const std::unique_ptr<Timeline> timeline = timelineOf(scene);
    const std::uint32_t frames = timeline->length().value_or(1);
    for (std::uint32_t step = 0; step < frames; ++step) {
        const TimelineFrame frame = timeline->frame(step);
        if (frame.isRecorded && frame.scene.size() == 0) {
            visit(frame.number, Shape::none());
        }
        frame.scene.forEach([&](Slot slot, const Shape& shape) {
            if (toInteger(slot) % 256 == 0) {
                advance((step + static_cast<double>(toInteger(slot)) / frame.scene.slotCount()) /
                        frames);
            }
            visit(frame.number, shape);
        });
    }
}

std::vector<Message> lossesOf(const Scene& scene) {
    std::vector<Message> notes;
    if (scene.isRecording() && scene.recorded.firstSlot > 0) {
        notes.push_back(
            Message::tr("A table has no level, so the level's shapes are in every frame"));
    }
    if (!scene.info.ignore.empty()) {
        notes.push_back(Message::tr("A table cannot say which layers ignore each other, so it may "
                                    "give more pairs"));
    }
    if (scene.info.world) {
        notes.push_back(Message::tr("The world's box was left out, so shapes will not bounce"));
    }
    return notes;
}

/// Writes only the columns that some shape needs.
std::vector<Message> writeTable(const Scene& scene, char separator, const Output& output,
                                Progress& progress) {
    std::array<bool, RoleCount> used{};
    used[FrameRole] = scene.isRecording();
    used[Id] = used[Kind] = true;
    used[X] = used[Y] = used[Radius] = scene.size() == 0;
    std::map<std::string, std::size_t> places;
    std::vector<std::string> keys;
    const auto noteColumns = [&](const Shape& shape) {
        const Cells cells = cellsOf(shape);
        for (std::size_t role = 0; role < RoleCount; ++role) {
            used[role] = used[role] || !cells[role].empty();
        }
        for (const RawMember& property : shape.properties) {
            if (places.emplace(property.key, keys.size()).second) {
                keys.push_back(property.key);
            }
        }
    };
    levelOf(scene).forEach([&](Slot slot, const Shape& shape) {
        progress.count(toInteger(slot), 2 * std::size_t{scene.slotCount()});
        noteColumns(shape);
    });
    forEachRecordedShape(scene, noteColumns, progress);
    if (keys.size() + RoleCount > Records::mostColumns) {
        throw Error(Message::tr("there are more than %1 columns, which is the limit")
                        .arg(Records::mostColumns));
    }
    const auto writeRow = [&](const Cells& cells, const std::vector<std::string>& more) {
        std::string line = used[FrameRole] ? cells[FrameRole] + separator + cells[Id] : cells[Id];
        for (std::size_t role = Id + 1; role < RoleCount; ++role) {
            if (used[role]) {
                (line += separator) += cells[role];
            }
        }
        for (const std::string& cell : more) {
            line += separator + cell;
        }
        output(line + "\r\n");
    };

    Cells header;
    for (std::size_t role = 0; role < RoleCount; ++role) {
        header[role] = nameOf(static_cast<Role>(role));
    }
    for (std::string& key : keys) {
        const bool marked =
            namesARole(key) || key.starts_with(propertyPrefix) || trimmed(key).empty();
        key = csvText(marked ? std::string(propertyPrefix).append(key) : key);
    }
    writeRow(header, keys);
    const auto writeShape = [&](FrameNumber frame, const Shape& shape) {
        std::vector<std::string> more(keys.size());
        for (const RawMember& property : shape.properties) {
            more[places[property.key]] = propertyCell(property.json);
        }
        Cells cells = shape.exists ? cellsOf(shape) : Cells();
        cells[FrameRole] = std::to_string(frame);
        writeRow(cells, more);
    };
    forEachRowOf(scene, writeShape, [&](double share) { progress.advance(0.5 + share / 2); });

    return lossesOf(scene);
}

} // namespace

std::vector<Message> writeCsv(const Scene& scene, const Output& output, Progress& progress) {
    return writeTable(scene, ',', output, progress);
}

std::vector<Message> writeTsv(const Scene& scene, const Output& output, Progress& progress) {
    return writeTable(scene, '\t', output, progress);
}

} // namespace colisa::table
