#include "gui/editing/tools/picture_drag.hpp"

namespace colisa {

std::optional<PictureDrag> PictureDrag::at(const ToolContext& context, const Pointer& pointer) {
    const Art& art = context.document.scene().info.art;
    for (std::size_t layer = art.layers.size();
         context.preferences.values().showArt && layer-- > 0;) {
        if (art.layers[layer].locked || art.layers[layer].hidden) {
            continue;
        }
        if (const Aabb bounds = art.boundsOfLayer(layer);
            contains(bounds, {pointer.place, pointer.place})) {
            return PictureDrag(layer, bounds, pointer.place);
        }
    }
    return std::nullopt;
}

void PictureDrag::move(const ToolContext& context, const Pointer& pointer, Feedback& feedback) {
    const Vec2 corner{m_bounds.min.x, m_bounds.max.y};
    feedback.snap = snapPoint(context.document.live(), corner + (pointer.place - m_grip),
                              context.snapRules(pointer));
    m_shift = feedback.snap->to - corner;
    feedback.ghost = Aabb{m_bounds.min + m_shift, m_bounds.max + m_shift};
}

Edit PictureDrag::finish(const Document& document) const {
    Edit edit{.text = Tool::tr("Place Art"), .info = document.scene().info};
    Vec2& shift = edit.info->art.layers.at(m_layer).shift;
    shift = shift + m_shift;
    return edit;
}

} // namespace colisa
