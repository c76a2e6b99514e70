#include "gui/editing/tools/drawing.hpp"

#include "common/overloaded.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/widgets/number_text.hpp"

namespace colisa {

Edit drawEdit(const Document& document, Geometry geometry) {
    const LayerTable::Entry* layer = document.live().layers().find(document.currentLayer());
    const bool isStatic = layer && !layer->layer.name.empty() && layer->shapes > 0 &&
                          layer->staticShapes == layer->shapes;
    const QString text = Tool::tr("Draw %1").arg(kindName(kindOf(geometry)));
    return ShapeEdits(document).add(text, {{.geometry = std::move(geometry),
                                            .layer = document.currentLayer(),
                                            .isStatic = isStatic}});
}

std::optional<Message> drawingProblem(const Document& document) {
    const LayerTable::Entry* entry = document.live().layers().find(document.currentLayer());
    if (entry && (entry->layer.hidden || entry->layer.locked)) {
        return Message::tr("the current layer is hidden or locked; choose another under Layers");
    }
    return std::nullopt;
}

QString sizeReadout(const Geometry& geometry) {
    const auto brief = [](double value) { return numberText(roundedTo(6, value)); };
    return std::visit(
        Overloaded{
            [&](const Aabb& box) {
                return Tool::tr("%1 × %2").arg(brief(sizeOf(box).x), brief(sizeOf(box).y));
            },
            [&](const Circle& circle) { return Tool::tr("radius %1").arg(brief(circle.radius)); },
            [&](const AngledBox& box) {
                return Tool::tr("%1 × %2 at %3°")
                    .arg(brief(2 * box.half.x), brief(2 * box.half.y), brief(box.angle));
            },
            [&](const Capsule& capsule) {
                return Tool::tr("length %1, radius %2")
                    .arg(brief(length(capsule.b - capsule.a)), brief(capsule.radius));
            },
            [](const auto&) { return QString(); }},
        geometry);
}

} // namespace colisa
