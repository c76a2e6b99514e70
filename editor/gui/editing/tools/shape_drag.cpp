#include "gui/editing/tools/shape_drag.hpp"

#include "scene/transform.hpp"

namespace colisa {

ShapeDrag::ShapeDrag(Document& document, Vec2 grip)
    : m_document(document), m_slots(document.selection()), m_bounds(document.selectionBounds()) {
    constexpr std::size_t mostLive = 1000;
    constexpr std::size_t mostSnapping = 16;
    std::vector<std::pair<double, Slot>> byDistance;
    for (const Slot slot : m_slots) {
        const Shape& shape = document.scene()[slot];
        byDistance.emplace_back(length(pivotOf(shape.geometry) - grip), slot);
        if (m_slots.size() <= mostLive) {
            m_originals.push_back(shape);
        }
    }
    const auto end =
        byDistance.begin() + static_cast<std::ptrdiff_t>(std::min(byDistance.size(), mostSnapping));
    std::partial_sort(byDistance.begin(), end, byDistance.end());
    for (const auto& entry : std::span(byDistance.begin(), end)) {
        m_nearest.push_back(document.scene()[entry.second].geometry);
    }
}

std::vector<Change> ShapeDrag::changes() const {
    std::vector<Change> all;
    all.reserve(m_slots.size());
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        all.push_back({m_slots[index], m_originals.empty() ? m_document.scene()[m_slots[index]]
                                                           : m_originals[index]});
        all.back().shape.geometry = m_reshape(all.back().shape.geometry);
    }
    return all;
}

void ShapeDrag::show(Reshape reshape, Feedback& feedback) {
    m_reshape = std::move(reshape);
    if (m_originals.empty()) {
        feedback.ghost = m_reshape(m_bounds);
        return;
    }
    feedback.problem = m_document.preview(changes());
    m_refused = feedback.problem.has_value();
    if (m_refused) {
        m_document.endPreview();
        feedback.ghost =
            m_reshape(m_slots.size() == 1 ? m_originals[0].geometry : Geometry(m_bounds));
    }
}

std::optional<Edit> ShapeDrag::finish(const QString& text) {
    m_document.endPreview();
    return m_refused ? std::nullopt : std::optional(Edit{text, changes()});
}

} // namespace colisa
