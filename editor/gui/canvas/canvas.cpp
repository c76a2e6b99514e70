#include "gui/canvas/canvas.hpp"

#include "gui/editing/commands/shape_edits.hpp"
#include "paint/contact_painter.hpp"
#include "report/answer_painter.hpp"
#include "scene/picking.hpp"
#include "scene/recorded_scene.hpp"

#include <ranges>

namespace colisa {

Canvas::Canvas(Document& document, const Preferences& preferences, ContactFinder& contacts)
    : m_document(document), m_context{document, m_camera, preferences},
      m_image(document, preferences), m_contacts(contacts) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Canvas"));
    setTool(allTools().front());
    fitAll();

    connect(&m_image, &SceneImage::outdated, this, qOverload<>(&QWidget::update));
    for (const auto signal : {&Document::changed, &Document::momentChanged}) {
        connect(&document, signal, this, [this] {
            for (const auto source :
                 {Overlay::ChosenRow, Overlay::Why, Overlay::Problem, Overlay::Proposed}) {
                setOverlay(source, {});
            }
            setCollisionMarks({});
        });
    }
    connect(&m_contacts, &ContactFinder::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::probesChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::gestureInterrupted, this, [this] {
        m_tool->reset();
        m_keyboardPointer->putAway();
        showProblem(std::nullopt);
    });
}

void Canvas::setCamera(const Camera& camera) {
    m_fitted.reset();
    applyCamera(camera);
}

void Canvas::applyCamera(const Camera& camera) {
    m_camera = {camera.center, camera.scale, size()};
    m_pointer.place = m_camera.toScene(m_pointer.screen);
    update();
    Q_EMIT cameraChanged();
}

void Canvas::zoomBy(double factor) {
    Camera camera = m_camera;
    camera.zoom(factor, QRectF(rect()).center());
    setCamera(camera);
}

void Canvas::fit(const Aabb& box) {
    Camera camera{.size = size()};
    camera.fit(box);
    m_fitted = Aabb(box); // a copy, since it may be m_fitted itself
    applyCamera(camera);
}

void Canvas::fitAll() {
    const auto& world = m_document.scene().info.world;
    Aabb all = merged(m_document.shown().index().bounds(), world ? world->box : noBounds);
    all = merged(all, m_document.shown().artBounds());
    if (m_document.scene().isRecording()) { // its first frame may have next to nothing
        const Scene busiest = busiestFrameOf(m_document.scene());
        all = merged(all, boundsOf(busiest, busiest.slots()));
    }
    for (const Probe& probe : m_document.scene().info.probes | std::views::take(100)) {
        all = merged(all, boundsOf(probe, m_document.shown().scene()));
    }
    fit(all);
}

void Canvas::keepInView() {
    if (!m_fitted) {
        m_fitted = m_camera.framed();
    }
}

void Canvas::setTool(const ToolInfo& tool) {
    if (m_toolId != tool.id) {
        m_toolId = tool.id;
        m_document.endPreview();
        m_tool = tool.make(m_context);
        updateCursorAndView();
    }
}

void Canvas::follow(const Canvas& leader) {
    m_camera = {leader.m_camera.center, leader.m_camera.scale, size()};
    m_fitted = leader.m_fitted;
    update();
}

void Canvas::setOverlay(Overlay::Source source, Overlay overlay) {
    m_overlays.at(source) = std::move(overlay);
    m_image.hideCollisions(!this->overlay().isEmpty());
    update();
}

void Canvas::setCollisionMarks(std::vector<Collision> marks) {
    m_collisionMarks = std::move(marks);
    update();
}

/// Of any mark under the pointer: a chain's, one of the scene's own collisions, or a contact.
void Canvas::selectMarkedPair() {
    double nearest = 7;
    std::optional<std::pair<Slot, Slot>> found;
    const auto consider = [&](Vec2 place, Slot a, Slot b) {
        const double distance = m_pointer.pixelsFrom(m_camera.toScreen(place));
        if (distance < nearest && m_document.scene().has(a) && m_document.scene().has(b)) {
            nearest = distance;
            found = {a, b};
        }
    };
    for (const PairMark& mark : overlay().stale ? std::span<const PairMark>() : overlay().marks) {
        consider(mark.place, mark.a, mark.b);
    }
    for (const Collision& mark :
         overlay().isEmpty() ? m_collisionMarks : std::span<const Collision>()) {
        consider(mark.place, mark.a, mark.b);
    }
    for (std::size_t index = 0;
         m_context.preferences.values().showContacts && index < contacts().size(); ++index) {
        consider(contacts()[index].point, m_contacts.pairs()[index].first,
                 m_contacts.pairs()[index].second);
    }
    if (found) {
        m_document.selectPair(found->first, found->second);
    }
}

void Canvas::setProbeOverlay(ProbeOverlay overlay) {
    m_probeOverlay = std::move(overlay);
    update();
}

void Canvas::fadeOverlay(Overlay::Source source) {
    m_overlays.at(source).stale = true;
    update();
}

const Overlay& Canvas::overlay() const {
    // The last that has anything to show, or else the first.
    return *std::find_if(m_overlays.rbegin(), m_overlays.rend() - 1,
                         [](const Overlay& overlay) { return !overlay.isEmpty(); });
}

void Canvas::showProblem(const std::optional<Message>& problem) {
    m_problem = problem;
    update();
}

void Canvas::updateCursorAndView() {
    if (m_panning || m_spaceHeld) {
        setCursor(m_panning ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else {
        setCursor(m_tool->cursor());
    }
    update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_context.preferences.theme();
    QPainter painter(this);
    painter.drawImage(0, 0, m_image.imageFor(m_camera, devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    const SceneLook look{m_document.shown(), theme, m_camera};
    if (m_context.preferences.values().showContacts) {
        paintContacts(painter, contacts(), m_camera, theme);
    }
    if (overlay().isEmpty()) {
        paintCollisionMarks(painter, m_collisionMarks, m_camera, theme);
    }
    paintOverlay(painter, overlay(), look);
    if (!overlay().needsTheRoom()) {
        paintProbes(painter, m_document.scene().info.probes, m_camera, theme);
        paintProbes(painter, m_document.draggedProbes(), m_camera, theme);
        paintProbeOverlay(painter, m_probeOverlay, look);
    }
    if (!overlay().needsTheRoom() || m_tool->isBusy()) {
        m_tool->paint(painter);
    }

    Feedback feedback = m_tool->feedback();
    feedback.problem = feedback.problem ? feedback.problem : m_problem;
    feedback.snap = underMouse() || m_tool->isBusy() ? feedback.snap : std::nullopt;
    paintFeedback(painter, feedback, m_pointer.screen, m_camera, theme);
    if (m_document.scene().size() == 0 && m_document.scene().info.art.empty() &&
        !m_tool->isBusy()) {
        painter.setPen(theme.faintText);
        painter.drawText(QRect(0, 0, width(), height() / 3), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Pick a shape on the left and drag to draw it, or drop a scene here."));
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fitted) {
        fit(*m_fitted);
    } else {
        setCamera(m_camera);
    }
}

const Pointer& Canvas::track(const QSinglePointEvent& event) {
    m_pointer = {m_camera.toScene(event.position()), event.position(), event.modifiers()};
    Q_EMIT pointerMoved(m_pointer.place);
    return m_pointer;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    m_problem.reset();
    m_fitted.reset();
    m_keyboardPointer->putAway();
    track(*event);
    Q_EMIT pressed();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panning = true;
    } else if (event->button() == Qt::LeftButton && m_document.whyNotEditable() &&
               !m_tool->worksAtAnyMoment()) {
        m_problem = m_document.whyNotEditable();
    } else if (event->button() == Qt::LeftButton && event->type() == QEvent::MouseButtonDblClick) {
        m_tool->doubleClick(m_pointer);
    } else if (event->button() == Qt::LeftButton) {
        m_clickedAt = m_pointer.screen;
        m_tool->press(m_pointer);
    } else if (event->button() == Qt::RightButton && m_tool->isBusy()) {
        m_document.interruptGesture();
    } else if (event->button() == Qt::RightButton) {
        const std::vector<Slot> stack = m_context.shapesUnder(m_pointer);
        if (!stack.empty() && !m_document.isSelected(stack.front())) {
            m_document.select({stack.front()});
        }
        Q_EMIT menuRequested();
    }
    updateCursorAndView();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_panning) {
        Camera camera = m_camera;
        camera.pan(event->position() - m_pointer.screen);
        setCamera(camera);
        track(*event);
    } else {
        m_tool->move(track(*event));
    }
    if (m_clickedAt && m_pointer.pixelsFrom(*m_clickedAt) >= dragThreshold) {
        m_clickedAt.reset();
    }
    updateCursorAndView();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    m_panning = m_panning && (event->buttons().testFlag(Qt::MiddleButton) ||
                              (m_spaceHeld && event->buttons().testFlag(Qt::LeftButton)));
    if (event->button() == Qt::LeftButton) {
        m_tool->release(track(*event));
        const std::optional<QPointF> pressed = std::exchange(m_clickedAt, std::nullopt);
        if (pressed && m_pointer.pixelsFrom(*pressed) < dragThreshold && !m_pointer.modifiers &&
            m_tool->letsMarksBeClicked()) {
            selectMarkedPair();
        }
    }
    updateCursorAndView();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    Camera camera = m_camera;
    camera.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    camera.pan({event->angleDelta().x() / 3.0, 0});
    setCamera(camera);
    m_tool->move(track(*event));
}

bool Canvas::takesKey(const QKeyEvent& event) const {
    return m_tool->takesKey(event) || (event.key() == Qt::Key_Escape && m_tool->isBusy());
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave) {
        update();
    }
    return QWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (m_keyboardPointer->takeKey(*event, gridStep() * m_camera.scale)) {
        return;
    }
    if (m_tool->takesKey(*event)) {
        m_tool->keyPress(*event);
    } else if (event->key() == Qt::Key_Escape) {
        const bool wasBusy = m_tool->isBusy();
        m_document.interruptGesture();
        if (!wasBusy) {
            Q_EMIT escaped();
        }
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (arrowDirection(event->key())) {
        nudge(*event);
    } else {
        modifiersChanged(*event);
        event->ignore();
    }
    updateCursorAndView();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    m_spaceHeld = m_spaceHeld && (event->key() != Qt::Key_Space || event->isAutoRepeat());
    modifiersChanged(*event);
    updateCursorAndView();
}

/// Shift and Ctrl take effect in the middle of a drag, without waiting for the pointer to move.
void Canvas::modifiersChanged(const QKeyEvent& event) {
    if (m_tool->isBusy() && (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control)) {
        m_pointer.modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier
                                                                 : Qt::ControlModifier,
                                    event.type() == QEvent::KeyPress);
        m_tool->move(m_pointer);
    }
}

/// Moves the selection by a grid step: 8 with Shift, or 1/8 with Ctrl. With none, it pans the view.
void Canvas::nudge(const QKeyEvent& event) {
    const double steps = (event.modifiers().testFlag(Qt::ShiftModifier) ? 8.0 : 1.0) /
                         (event.modifiers().testFlag(Qt::ControlModifier) ? 8 : 1);
    const Vec2 offset = *arrowDirection(event.key()) * (steps * gridStep());
    if (m_document.selection().empty() || m_tool->isBusy()) {
        setCamera({m_camera.center + offset * 4, m_camera.scale});
        return;
    }
    Edit edit = ShapeEdits(m_document).nudge(offset);
    edit.continuesLast = event.isAutoRepeat();
    apply(std::move(edit));
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    m_spaceHeld = false;
    m_panning = false;
    if (m_document.isPreviewing()) { // the button's release may never arrive
        m_document.interruptGesture();
    }
    updateCursorAndView();
}

} // namespace colisa
