// Selecting shapes, and moving, resizing and turning them.
#include "geometry/segment.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/tools/handles.hpp"
#include "gui/editing/tools/picture_drag.hpp"
#include "gui/editing/tools/shape_drag.hpp"
#include "gui/editing/tools/tools.hpp"
#include "paint/screen_outline.hpp"
#include "scene/picking.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

class SelectTool : public Tool {
public:
    explicit SelectTool(const ToolContext& context) : Tool(context) {
        QObject::connect(&context.document, &Document::selectionChanged, &m_connections, [this] {
            m_activeVertex.reset();
            // A drag applies to the selection that it began with, so a new selection ends it.
            if (m_press && (m_press->handle || m_drag)) {
                document().interruptGesture();
            }
        });
    }

    void press(const Pointer& pointer) override {
        reset();
        m_press = Press{pointer};
        m_now = pointer;
        const bool throughStack = pointer.modifiers.testFlag(Qt::AltModifier);
        m_press->handle = throughStack ? std::nullopt : handleAt(pointer);
        m_activeVertex = m_press->handle && m_press->handle->style == Handle::Vertex
                             ? m_press->handle->vertex
                             : std::nullopt;
        if (!m_press->handle) {
            pick(pointer, throughStack);
        }
        if (!m_press->handle && !m_press->onShape && !pointer.shift()) {
            m_press->picture = PictureDrag::at(m_context, pointer);
        }
    }

    void move(const Pointer& pointer) override {
        m_now = pointer;
        if (!m_press) {
            m_cursor = cursorAt(pointer);
            return;
        }
        m_press->dragging =
            m_press->dragging || pointer.pixelsFrom(m_press->at.screen) >= dragThreshold;
        if (m_press->dragging && m_press->picture) {
            m_press->picture->move(m_context, pointer, m_feedback);
        } else if (m_press->dragging && m_press->onShape && document().whyNotEditable()) {
            m_feedback.problem = document().whyNotEditable();
        } else if (m_press->dragging && (m_press->handle || m_press->onShape)) {
            if (!m_drag) {
                m_drag.emplace(document(), m_press->at.place);
            }
            m_feedback = {};
            m_drag->show(m_press->handle ? dragHandle(pointer) : dragShapes(pointer), m_feedback);
            if (m_press->handle && document().selection().size() == 1) {
                m_feedback.readout = sizeReadout(firstSelected());
            }
        }
    }

    void release(const Pointer& pointer) override {
        if (!m_press) {
            return;
        }
        move(pointer);
        const Press press = std::move(*m_press);
        std::optional<Edit> edit = m_drag ? m_drag->finish(editName(press)) : std::nullopt;
        if (press.dragging && press.picture) {
            edit = press.picture->finish(document());
        }
        const std::optional<Message> problem = m_feedback.problem;
        reset();
        if (edit) {
            m_feedback.problem = document().apply(std::move(*edit));
            m_activeVertex = press.handle ? press.handle->vertex : std::nullopt;
        } else if (press.dragging && !press.handle && !press.onShape) {
            std::vector<Slot> shapes =
                shapesMeeting(document().shown(), spanning(press.at.place, pointer.place));
            shapes.insert(shapes.end(), document().selection().begin(),
                          document().selection().end());
            document().select(std::move(shapes));
        } else if (!press.dragging && press.selectionOnClick) {
            document().select(*press.selectionOnClick);
        } else {
            m_feedback.problem = problem;
        }
    }

    /// On an edge of the selected polygon or polyline, it adds a vertex.
    void doubleClick(const Pointer& pointer) override {
        const std::vector<Vec2>* points = selectedPoints();
        const std::optional<Handle> handle = handleAt(pointer);
        if (points && !document().whyNotEditable() &&
            (!handle || handle->style == Handle::NewVertex)) {
            for (const VertexPlace start : verticesOf(firstSelected())) {
                const Vec2 from = vertexAt(firstSelected(), start);
                const Vec2 to = vertexAfter(firstSelected(), start).value_or(from);
                const Vec2 offset = offsetFrom({from, to}, pointer.place);
                if (within(offset, handleReach * m_context.camera.pixel())) {
                    const VertexPlace added{start.ring, start.index + 1};
                    changeOutline(Tool::tr("Insert Vertex"), [&](Geometry& outline) {
                        insertVertex(outline, added, pointer.place - offset);
                    });
                    m_activeVertex = added;
                    return;
                }
            }
        }
        press(pointer);
    }

    bool worksAtAnyMoment() const override { return true; }
    bool letsMarksBeClicked() const override { return !m_activeVertex; }

    bool takesKey(const QKeyEvent& event) const override {
        const int key = event.key();
        return (key == Qt::Key_Delete || key == Qt::Key_Backspace) && hasActiveVertex() &&
               !isBusy();
    }

    void keyPress(const QKeyEvent& /*event*/) override {
        const std::size_t least = kindOf(firstSelected()) == COLISA_POLYGON ? 3 : 2;
        if (m_activeVertex->ring == 0 && selectedPoints()->size() <= least) {
            m_feedback.problem = Message::tr("it needs at least %1 points").arg(least);
            return;
        }
        const VertexPlace vertex = *m_activeVertex;
        changeOutline(Tool::tr("Delete Vertex"),
                      [&](Geometry& outline) { removeVertex(outline, vertex); });
    }

    bool isBusy() const override { return m_press.has_value(); }

    void reset() override {
        Tool::reset();
        m_press.reset();
        m_drag.reset();
        m_activeVertex.reset();
    }

    Qt::CursorShape cursor() const override { return m_cursor; }

    void paint(QPainter& painter) const override {
        const Theme& theme = m_context.preferences.theme();
        const Camera& camera = m_context.camera;
        if (m_press && m_press->dragging) {
            if (!m_press->handle && !m_press->onShape && !m_press->picture) {
                painter.setPen(QPen(theme.selection, 1, Qt::DashLine));
                painter.setBrush(withAlpha(theme.selection, 30));
                ScreenOutline(camera).draw(painter, spanning(m_press->at.place, m_now.place));
            }
            return;
        }
        if (document().selection().size() > 1 || selectedPoints()) {
            painter.setPen(QPen(withAlpha(theme.selection, 150), 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            ScreenOutline(camera).draw(painter,
                                       grown(document().selectionBounds(), 13 * camera.pixel()));
        }
        for (const Handle& handle : handlesFor(document(), camera)) {
            const bool active =
                handle.style == Handle::Vertex && handle.vertex && handle.vertex == m_activeVertex;
            paintHandle(painter, handle.style, camera.toScreen(handle.place) + handle.offset, theme,
                        active);
        }
    }

private:
    struct Press {
        Pointer at;
        std::optional<Handle> handle{};
        bool onShape = false;
        bool dragging = false;
        std::optional<std::vector<Slot>> selectionOnClick{}; ///< If the press ends without a drag.
        std::optional<PictureDrag> picture{};
    };

    const Geometry& firstSelected() const {
        return document().scene()[document().selection()[0]].geometry;
    }

    const std::vector<Vec2>* selectedPoints() const {
        return document().selection().size() == 1 ? pointsOf(firstSelected()) : nullptr;
    }

    bool hasActiveVertex() const {
        return m_activeVertex && selectedPoints() && hasVertex(firstSelected(), *m_activeVertex);
    }

    void changeOutline(const QString& text, const std::function<void(Geometry&)>& change) {
        const auto changeShape = [&](Shape& shape) { change(shape.geometry); };
        m_feedback.problem = document().apply(ShapeEdits(document()).modify(text, changeShape));
    }

    std::optional<Handle> handleAt(const Pointer& pointer) const {
        std::optional<Handle> nearest;
        double least = handleReach;
        for (Handle& handle : handlesFor(document(), m_context.camera)) {
            const double distance =
                pointer.pixelsFrom(m_context.camera.toScreen(handle.place) + handle.offset);
            if (distance < least) {
                least = distance;
                nearest = std::move(handle);
            }
        }
        return nearest;
    }

    Qt::CursorShape cursorAt(const Pointer& pointer) const {
        if (const auto handle = handleAt(pointer)) {
            return handle->style == Handle::Rotate ? Qt::OpenHandCursor : Qt::CrossCursor;
        }
        const std::vector<Slot> stack = m_context.shapesUnder(pointer);
        return std::ranges::any_of(stack, [this](Slot slot) { return document().isSelected(slot); })
                   ? Qt::SizeAllCursor
                   : Qt::ArrowCursor;
    }

    /// A press on what is selected leaves it selected, so that it can be dragged; narrowing the
    /// selection waits to see whether the press is only a click.
    void pick(const Pointer& pointer, bool throughStack) {
        const std::vector<Slot> stack = m_context.shapesUnder(pointer);
        std::vector<Slot> kept = pointer.shift() ? document().selection() : std::vector<Slot>();
        m_press->onShape = !stack.empty();
        const auto selected =
            std::ranges::find_if(stack, [this](Slot slot) { return document().isSelected(slot); });
        if (stack.empty()) {
            document().select(kept);
        } else if (throughStack) {
            kept.push_back(selected == stack.end() || selected + 1 == stack.end() ? stack.front()
                                                                                  : selected[1]);
            document().select(kept);
        } else if (selected == stack.end() || (pointer.shift() && selected != stack.begin())) {
            kept.push_back(stack.front());
            document().select(kept);
        } else {
            const bool wasKept = std::erase(kept, stack.front()) > 0;
            if (!wasKept) {
                kept.push_back(stack.front());
            }
            m_press->selectionOnClick = kept;
        }
    }

    Reshape dragHandle(const Pointer& pointer) {
        const Handle& handle = *m_press->handle;
        Vec2 to = handle.place + (pointer.place - m_press->at.place);
        if (handle.style != Handle::Rotate) {
            m_feedback.snap = snapPoint(document().live(), to,
                                        m_context.snapRules(pointer, document().selection()));
            to = m_feedback.snap->to;
        }
        return handle.drag(to, pointer.shift());
    }

    Reshape dragShapes(const Pointer& pointer) {
        const Vec2 grip = m_press->at.place;
        const Vec2 shift = pointer.shift() ? constrainedAngle({0, 0}, pointer.place - grip, 90)
                                           : pointer.place - grip;
        Snap snap = snapMove(document().live(), m_drag->nearestToGrip(), grip, shift,
                             m_context.snapRules(pointer, document().selection()));
        if (pointer.shift()) {
            snap.to = {shift.x == 0 ? snap.from.x : snap.to.x,
                       shift.y == 0 ? snap.from.y : snap.to.y};
        }
        m_feedback.snap = snap;
        return [snap](const Geometry& geometry) { return carried(geometry, snap.from, snap.to); };
    }

    static QString editName(const Press& press) {
        const QMap<Handle::Style, QString> names{{Handle::Size, Tool::tr("Resize")},
                                                 {Handle::Vertex, Tool::tr("Move Vertex")},
                                                 {Handle::NewVertex, Tool::tr("Insert Vertex")},
                                                 {Handle::Rotate, Tool::tr("Rotate")}};
        return press.handle ? names[press.handle->style] : Tool::tr("Move");
    }

    QObject m_connections;
    std::optional<Press> m_press;
    std::optional<ShapeDrag> m_drag;
    std::optional<VertexPlace> m_activeVertex; ///< The one that Delete removes.
    Pointer m_now;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(const ToolContext& context) {
    return std::make_unique<SelectTool>(context);
}

} // namespace colisa
