#include "gui/commands/shape_edits.hpp"

#include "formats/colisa_format.hpp"
#include "geometry/overlap_basic.hpp"
#include "scene/transform.hpp"

#include <set>

namespace colisa {
namespace {

/// Above every id so far, or the lowest that are free if there is no room above.
std::vector<ShapeId> freshIds(const Scene& scene, std::size_t count) {
    const bool hasRoom = scene.highestId() <= INT64_MAX - static_cast<ShapeId>(count);
    std::set<ShapeId> taken;
    if (!hasRoom) {
        scene.forEach([&](Slot /*slot*/, const Shape& shape) { taken.insert(shape.id); });
    }
    std::vector<ShapeId> ids;
    for (ShapeId id = hasRoom ? scene.highestId() : 0; ids.size() < count;) {
        if (!taken.contains(++id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace

void setGeometry(Shape& shape, Geometry geometry) {
    shape.geometry = std::move(geometry);
    shape.spin = std::holds_alternative<Aabb>(shape.geometry) ? 0 : shape.spin;
}

Edit ShapeEdits::add(const QString& text, std::vector<Shape> shapes) const {
    Edit edit{.text = text, .selection = std::vector<Slot>()};
    const std::vector<ShapeId> ids = freshIds(m_document.scene(), shapes.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const Slot slot = m_document.scene().slotCount() + static_cast<Slot>(index);
        shapes[index].id = ids[index];
        edit.shapes.push_back({slot, std::move(shapes[index])});
        edit.selection->push_back(slot);
    }
    return edit;
}

Edit ShapeEdits::modify(const QString& text, const std::function<void(Shape&)>& change) const {
    Edit edit{text};
    edit.shapes.reserve(m_document.selection().size());
    for (const Slot slot : m_document.selection()) {
        edit.shapes.push_back({slot, m_document.scene()[slot]});
        change(edit.shapes.back().shape);
    }
    return edit;
}

Edit ShapeEdits::remove() const {
    Edit edit{.text = tr("Delete"), .selection = std::vector<Slot>()};
    for (const Slot slot : m_document.selection()) {
        edit.shapes.push_back({slot, {}});
    }
    return edit;
}

Edit ShapeEdits::duplicate(Vec2 offset) const {
    std::vector<Shape> copies;
    for (Change& moved : nudge(offset).shapes) {
        copies.push_back(std::move(moved.shape));
    }
    return add(tr("Duplicate"), std::move(copies));
}

Edit ShapeEdits::nudge(Vec2 offset) const {
    return modify(tr("Nudge"),
                  [&](Shape& shape) { shape.geometry = translated(shape.geometry, offset); });
}

Edit ShapeEdits::turn(double degrees) const {
    const std::vector<Slot>& selection = m_document.selection();
    const Vec2 about = selection.size() == 1 ? pivotOf(m_document.scene()[selection[0]].geometry)
                                             : centerOf(m_document.selectionBounds());
    return modify(tr("Rotate"),
                  [&](Shape& shape) { shape.geometry = turned(shape.geometry, about, degrees); });
}

Edit ShapeEdits::rearrange(const QString& text,
                           const std::function<void(std::span<Geometry>)>& change) const {
    std::vector<Geometry> shapes;
    for (const Slot slot : m_document.selection()) {
        shapes.push_back(m_document.scene()[slot].geometry);
    }
    change(shapes);
    auto next = shapes.begin();
    return modify(text, [&](Shape& shape) { shape.geometry = std::move(*next++); });
}

Edit ShapeEdits::align(Axis axis, Alignment alignment) const {
    return rearrange(tr("Align"),
                     [&](std::span<Geometry> shapes) { colisa::align(shapes, axis, alignment); });
}

Edit ShapeEdits::distribute(Axis axis) const {
    return rearrange(tr("Distribute"),
                     [&](std::span<Geometry> shapes) { colisa::distribute(shapes, axis); });
}

Edit ShapeEdits::convert(std::uint32_t kind) const {
    return modify(tr("Convert to %1").arg(kindName(kind)),
                  [&](Shape& shape) { setGeometry(shape, fitted(shape.geometry, kind)); });
}

QString ShapeEdits::selectionText() const {
    Scene copy;
    std::set<std::string> layers;
    for (const Slot slot : m_document.selection()) {
        copy.add(m_document.scene()[slot]);
        layers.insert(m_document.scene()[slot].layer);
    }
    copy.info.layers = m_document.scene().info.layers;
    std::erase_if(copy.info.layers,
                  [&](const Layer& layer) { return !layers.contains(layer.name); });
    return QString::fromStdString(sceneText(copy));
}

Edit ShapeEdits::paste(const QString& text, const Aabb& view, double gridStep) const {
    Progress unwatched;
    const Scene pasted = readColisa(text.toUtf8(), tr("The clipboard"), unwatched).scene;
    Aabb box = noBounds;
    pasted.forEach(
        [&](Slot /*slot*/, const Shape& shape) { box = merged(box, boundsOf(shape.geometry)); });
    const Vec2 steps = isEmpty(box) || overlap(box, view)
                           ? Vec2{0, 0}
                           : (centerOf(view) - centerOf(box)) / gridStep;

    std::vector<Shape> shapes;
    pasted.forEach([&](Slot /*slot*/, const Shape& shape) {
        Shape& copy = shapes.emplace_back(shape);
        copy.geometry =
            translated(shape.geometry, Vec2{std::round(steps.x), std::round(steps.y)} * gridStep);
    });
    Edit edit = add(tr("Paste"), std::move(shapes));

    // A layer that is new to this scene brings its colour with it.
    edit.info = m_document.scene().info;
    for (const Layer& layer : pasted.info.layers) {
        const LayerTable::Entry* known = m_document.live().layers().find(layer.name);
        if (!known || known->shapes + known->listedAt == 0) {
            edit.info->layers.push_back(layer);
        }
    }
    return edit;
}

} // namespace colisa
