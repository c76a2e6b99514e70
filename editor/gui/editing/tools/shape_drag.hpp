#pragma once

#include "gui/editing/tools/handles.hpp"

namespace colisa {

/// A drag that changes the selected shapes. Each step starts again from the shapes as they were, so
/// rounding never builds up. A small selection changes live; a large one shows as its bounds, and
/// changes when the drag ends.
class ShapeDrag {
public:
    ShapeDrag(Document& document, Vec2 grip);

    /// The few selected shapes, as they were, by which the drag should snap.
    std::span<const Geometry> nearestToGrip() const { return m_nearest; }

    void show(Reshape reshape, Feedback& feedback);

    /// Puts the shapes back, and gives the edit, unless the last step was refused.
    std::optional<Edit> finish(const QString& text);

private:
    std::vector<Change> changes() const;

    Document& m_document;
    std::vector<Slot> m_slots;
    std::vector<Shape> m_originals; ///< Empty for a large selection.
    std::vector<Geometry> m_nearest;
    Aabb m_bounds;
    Reshape m_reshape;
    bool m_refused = false;
};

} // namespace colisa
