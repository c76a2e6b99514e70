#pragma once

#include "gui/documents/document.hpp"
#include "gui/preferences.hpp"
#include "paint/camera.hpp"
#include "scene/snapping.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace colisa {

struct Pointer {
    Vec2 place{};
    QPointF screen;
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    double pixelsFrom(QPointF point) const { return QLineF(point, screen).length(); }
};

/// What a tool works on.
struct ToolContext {
    Document& document;
    const Camera& camera;
    const Preferences& preferences;

    double gridStep() const;

    /// The shapes within a few pixels of the pointer, front first.
    std::vector<Slot> shapesUnder(const Pointer& pointer) const;

    /// The user's snapping settings. Holding Ctrl turns snapping off, or on if it was off.
    SnapRules snapRules(const Pointer& pointer, std::span<const Slot> excluded = {}) const;
};

/// What the canvas shows on a tool's behalf.
struct Feedback {
    std::optional<Snap> snap;
    std::optional<Geometry> ghost; ///< An outline to show, in red if there is a problem.
    std::optional<Message> problem;
    QString readout; ///< Sizes or angles, beside the pointer.
};

/// Turns the left button and some keys into edits. One gesture is one step of the history.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(colisa::Tool)

public:
    explicit Tool(const ToolContext& context) : m_context(context) {}
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    virtual void press(const Pointer& pointer) = 0;

    /// Called whether or not the button is down.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }

    /// A key that it takes is kept from the menus' shortcuts.
    virtual bool takesKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void keyPress(const QKeyEvent& /*event*/) {}

    /// If false, the tool gets presses only at time 0, since that is when shapes are edited.
    virtual bool worksAtAnyMoment() const { return false; }

    /// If true, a plain click on the mark of a pair ends with that pair selected.
    virtual bool letsMarksBeClicked() const { return false; }

    /// Whether a gesture has begun.
    virtual bool isBusy() const = 0;

    /// Forgets the gesture. The document has already put its shapes back.
    virtual void reset() { m_feedback = {}; }

    virtual void paint(QPainter& /*painter*/) const {}
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    const Feedback& feedback() const { return m_feedback; }

protected:
    Document& document() const { return m_context.document; }

    ToolContext m_context;
    Feedback m_feedback;
};

/// The pointer must move this many pixels before a press becomes a drag.
inline constexpr double dragThreshold = 4;

/// `to`, moved so that it lies at a multiple of `degrees` from `from`.
Vec2 constrainedAngle(Vec2 from, Vec2 to, double degrees);

/// A shape's sizes, to show beside the pointer.
QString sizeReadout(const Geometry& geometry);

} // namespace colisa
