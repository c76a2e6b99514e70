#include "gui/editing/commands/shape_edits.hpp"

#include "formats/colisa_format.hpp"
#include "formats/text_encoding.hpp"
#include "formats/wkt_format.hpp"
#include "gui/editing/commands/layer_edits.hpp"
#include "scene/identity.hpp"
#include "scene/picking.hpp"
#include "scene/scaling.hpp"
#include "scene/subset.hpp"
#include "scene/timeline.hpp"
#include "scene/transform.hpp"

#include <set>

namespace colisa {
namespace {

/// The shapes that have a picture, or belong to an object that does, by their originals' ids.
std::set<ShapeId> picturedShapes(const Scene& scene) {
    std::set<ShapeId> pictured;
    for (const ArtOwner& owner : scene.info.art.pieces->owners) {
        pictured.insert(owner.shape);
    }
    for (const ImportedObject& object : scene.source.origins->objects) {
        if (object.tile != 0) {
            std::ranges::transform(object.shapes, std::inserter(pictured, pictured.end()),
                                   &ImportedShape::original);
        }
    }
    return pictured;
}

/// A copy of a shape that has a picture has it too. `isOwn` says that they were copied from this
/// scene, in which alone their ids mean anything.
void markAsCopies(std::vector<Shape>& shapes, const Scene& scene, bool isOwn) {
    const std::set<ShapeId> pictured = picturedShapes(scene);
    for (Shape& shape : shapes) {
        const ShapeId original = originalOf(shape);
        if (const bool keeps = isOwn && pictured.contains(original);
            keeps || original != shape.id) {
            setOriginal(shape, keeps ? std::optional(original) : std::nullopt);
        }
    }
}

LoadedScene readPasted(const QString& text, LoadedScene (*read)(const Input&)) {
    Progress unwatched;
    const QString name = ShapeEdits::tr("The clipboard");
    return read({unicodeToUtf8(text.toUtf8(), name), name, {}, unwatched});
}

} // namespace

Edit ShapeEdits::add(const QString& text, std::vector<Shape> shapes) const {
    Edit edit{text, additionsTo(m_document.scene(), std::move(shapes))};
    edit.selection = mapped(edit.shapes, &Change::slot);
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
        edit.shapes.push_back({slot, Shape::none()});
    }
    return edit;
}

Edit ShapeEdits::duplicate(Vec2 offset) const {
    std::vector<Shape> copies;
    for (Change& moved : nudge(offset).shapes) {
        copies.push_back(std::move(moved.shape));
    }
    markAsCopies(copies, m_document.scene(), true);
    return add(tr("Duplicate"), std::move(copies));
}

Edit ShapeEdits::nudge(Vec2 offset) const {
    return modify(tr("Nudge"),
                  [&](Shape& shape) { shape.geometry = translated(shape.geometry, offset); });
}

Edit ShapeEdits::quarterTurn(bool anticlockwise, double gridStep) const {
    const Vec2 steps = centerOf(boundsOf(m_document.scene(), m_document.selection())) / gridStep;
    const Vec2 about = Vec2{std::round(steps.x), std::round(steps.y)} * gridStep;
    const double degrees = anticlockwise ? 90 : -90;
    const std::set<ShapeId> pictured = picturedShapes(m_document.scene());
    return modify(tr("Rotate"), [&](Shape& shape) {
        // An aabb stays one, unless it has a picture, which only an angle can turn.
        if (auto* box = std::get_if<Aabb>(&shape.geometry);
            box && !pictured.contains(originalOf(shape))) {
            *box = boundsOf(turned(Capsule{box->min, box->max, 0}, about, degrees));
            return;
        }
        shape.geometry = turned(shape.geometry, about, degrees);
        if (auto* box = std::get_if<AngledBox>(&shape.geometry)) {
            box->angle = std::remainder(box->angle, 360) + 0.0; // never -0
        }
    });
}

Edit ShapeEdits::flip(Axis axis) const {
    const Aabb box = boundsOf(m_document.scene(), m_document.selection());
    return modify(tr("Flip"), [&](Shape& shape) {
        shape.geometry = mirrored(shape.geometry, centerOf(box), axis == Axis::X);
    });
}

Edit ShapeEdits::rearrange(const QString& text,
                           const std::function<void(std::span<Geometry>)>& change) const {
    std::vector<Geometry> shapes = mapped(
        m_document.selection(), [this](Slot slot) { return m_document.scene()[slot].geometry; });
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
    return modify(tr("Convert to %1").arg(kindName(kind)), [&](Shape& shape) {
        shape.geometry = fitted(shape.geometry, kind);
        shape.spin = kindOf(shape.geometry) == COLISA_AABB ? 0 : shape.spin; // an aabb cannot spin
    });
}

Edit ShapeEdits::fillHoles() const {
    return modify(tr("Fill Holes"), [](Shape& shape) {
        if (auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
            polygon->holes.clear();
        }
    });
}

Edit ShapeEdits::scaleAll(double factor) const {
    Progress unwatched;
    const Scene scene = scaledScene(sceneAt(m_document.scene(), 0), factor, unwatched);
    Edit edit{.text = tr("Scale Scene"), .info = scene.info};
    scene.forEach([&](Slot slot, const Shape& shape) { edit.shapes.push_back({slot, shape}); });
    return edit;
}

QString ShapeEdits::selectionText() const {
    Scene subset = subsetOf(m_document.scene(), m_document.selection());
    subset.source.file = m_document.scene().source.file; // by which a paste knows its own shapes
    return QString::fromStdString(sceneText(subset));
}

Edit ShapeEdits::pasteWkt(const QString& text, std::vector<Message>& notes) const {
    LoadedScene pasted = readPasted(text, readWkt);
    notes = std::move(pasted.notes);
    std::vector<Shape> shapes;
    pasted.scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        shapes.emplace_back(shape).layer = m_document.currentLayer();
    });
    return add(tr("Paste"), std::move(shapes));
}

Edit ShapeEdits::paste(const QString& text, const Aabb& view, double gridStep) const {
    const Scene pasted = readPasted(text, readColisa).scene;
    Aabb box = noBounds;
    pasted.forEach(
        [&](Slot /*slot*/, const Shape& shape) { box = merged(box, boundsOf(shape.geometry)); });
    Vec2 steps = isEmpty(box) || overlap(box, view) ? Vec2{0, 0}
                                                    : (centerOf(view) - centerOf(box)) / gridStep;
    steps = {std::round(steps.x), std::round(steps.y)};
    // A copy that lay exactly on its original would go unnoticed.
    const auto landsOnItsTwin = [&] {
        const Geometry first = translated(pasted[Slot{0}].geometry, steps * gridStep);
        return m_document.live().index().any(
            boundsOf(first), [&](Slot slot) { return m_document.scene()[slot].geometry == first; });
    };
    for (int tries = 0; pasted.size() > 0 && tries < 50 && landsOnItsTwin(); ++tries) {
        steps = steps + Vec2{1, -1};
    }

    std::vector<Shape> shapes;
    pasted.forEach([&](Slot /*slot*/, const Shape& shape) {
        shapes.emplace_back(shape).geometry = translated(shape.geometry, steps * gridStep);
    });
    const std::string& file = pasted.source.file;
    markAsCopies(shapes, m_document.scene(),
                 !file.empty() && file == m_document.scene().source.file);
    Edit edit = add(tr("Paste"), std::move(shapes));

    // A layer that is new to this scene brings its colour with it.
    edit.info = m_document.scene().info;
    for (const Layer& layer : pasted.info.layers) {
        if (!LayerEdits(m_document).exists(layer.name)) {
            edit.info->layers.push_back(layer);
        }
    }
    return edit;
}

} // namespace colisa
