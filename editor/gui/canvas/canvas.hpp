#pragma once

#include "gui/canvas/contact_finder.hpp"
#include "gui/canvas/keyboard_pointer.hpp"
#include "gui/canvas/overlay.hpp"
#include "gui/canvas/scene_image.hpp"
#include "gui/editing/tools/tools.hpp"

#include <QWidget>

namespace colisa {

/// A view of a document. It pans and zooms itself, and hands the left button to the current tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Document& document, const Preferences& preferences, ContactFinder& contacts);

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    void zoomBy(double factor);
    void fit(const Aabb& box);
    void fitAll();

    /// What is in view now stays so as the canvas changes size, until the user pans or zooms.
    void keepInView();
    double gridStep() const { return m_context.gridStep(); }

    void setTool(const ToolInfo& tool);
    const Tool& tool() const { return *m_tool; }

    /// Copies another view's camera without emitting cameraChanged.
    void follow(const Canvas& leader);

    /// Overlays are dropped when the scene changes, so that a stale result is never shown. A pane's
    /// overlay is the exception: it is faded until its replacement arrives.
    void setOverlay(Overlay::Source source, Overlay overlay);
    void fadeOverlay(Overlay::Source source);
    const Overlay& overlay() const;

    /// These too are dropped when the scene changes.
    void setCollisionMarks(std::vector<Collision> marks);

    void setProbeOverlay(ProbeOverlay overlay);
    const ProbeOverlay& probeOverlay() const { return m_probeOverlay; }

    /// Those that Show Contacts draws.
    const std::vector<OwnContact>& contacts() { return m_contacts.contactsIn(m_camera.visible()); }

    /// Applies an edit, and shows the reason here if it is refused.
    void apply(Edit edit) { showProblem(m_document.apply(std::move(edit))); }
    void showProblem(const std::optional<Message>& problem);

Q_SIGNALS:
    void pointerMoved(colisa::Vec2 place);
    void cameraChanged();
    void pressed();
    void menuRequested();

    /// Esc was pressed with no gesture to cancel.
    void escaped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override; ///< Qt sends double clicks here too.
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    const Pointer& track(const QSinglePointEvent& event);
    bool takesKey(const QKeyEvent& event) const;
    void modifiersChanged(const QKeyEvent& event);
    void selectMarkedPair();
    void nudge(const QKeyEvent& event);
    void applyCamera(const Camera& camera);
    void updateCursorAndView();

    Document& m_document;
    Camera m_camera;
    ToolContext m_context;
    SceneImage m_image;
    ContactFinder& m_contacts;
    std::unique_ptr<Tool> m_tool;
    QString m_toolId;
    std::array<Overlay, Overlay::SourceCount> m_overlays;
    ProbeOverlay m_probeOverlay;
    std::vector<Collision> m_collisionMarks;
    std::optional<QPointF> m_clickedAt; ///< While the left button is down, and has not dragged.
    std::optional<Message> m_problem;   ///< Shown until the next press.
    Pointer m_pointer;
    KeyboardPointer* m_keyboardPointer = new KeyboardPointer(*this);
    std::optional<Aabb> m_fitted; ///< Kept in view through resizes, until the user pans or zooms.
    bool m_spaceHeld = false;
    bool m_panning = false;
};

} // namespace colisa
