#pragma once

#include "gui/documents/document.hpp"
#include "scene/arrange.hpp"

#include <QCoreApplication>

namespace colisa {

/// Edits of shapes, for Document::apply. None changes anything itself.
class ShapeEdits {
    Q_DECLARE_TR_FUNCTIONS(colisa::ShapeEdits)

public:
    explicit ShapeEdits(const Document& document) : m_document(document) {}

    /// The shapes get new ids, and become the selection.
    Edit add(const QString& text, std::vector<Shape> shapes) const;

    /// Multiplies every length in the scene. Throws Error if that leaves anything invalid.
    Edit scaleAll(double factor) const;

    // The rest act on the selection.
    Edit modify(const QString& text, const std::function<void(Shape&)>& change) const;
    Edit remove() const;
    Edit duplicate(Vec2 offset) const;
    Edit nudge(Vec2 offset) const;

    /// These keep to the grid, and leave an aabb an aabb.
    Edit quarterTurn(bool anticlockwise, double gridStep) const;
    Edit flip(Axis axis) const;

    Edit align(Axis axis, Alignment alignment) const;
    Edit distribute(Axis axis) const;
    Edit convert(std::uint32_t kind) const;
    Edit fillHoles() const;

    /// The selected shapes as the text of a scene file.
    QString selectionText() const;

    /// Adds the shapes in a scene's text. They stay where they were if that is in `view`, and come
    /// to its middle if not. Throws Error if the text is no scene.
    Edit paste(const QString& text, const Aabb& view, double gridStep) const;

    /// Adds the shapes of well-known text (WKT) at their own coordinates. Throws Error.
    Edit pasteWkt(const QString& text, std::vector<Message>& notes) const;

private:
    Edit rearrange(const QString& text,
                   const std::function<void(std::span<Geometry>)>& change) const;

    const Document& m_document;
};

} // namespace colisa
