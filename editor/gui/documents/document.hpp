#pragma once

#include "paint/art_images.hpp"
#include "scene/live_scene.hpp"
#include "support/message.hpp"

#include <QObject>
#include <QTimer>
#include <QUndoStack>

namespace colisa {

/// One step of the history. It holds only what it changes.
struct Edit {
    QString text;
    std::vector<Change> shapes{};
    std::optional<SceneInfo> info{};
    std::optional<std::vector<Slot>> selection{}; ///< What is selected afterwards, if that changes.
    bool continuesLast = false; ///< Merges with the last step, if that was the same edit.
};

/// An open scene, with its history and its selection. Every change goes through `apply`.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(LiveScene live,
                      std::shared_ptr<ArtImages> images = std::make_shared<ArtImages>());
    ~Document() override;

    const LiveScene& live() const { return m_live; }
    const Scene& scene() const { return m_live.scene(); }
    ArtImages& images() const { return *m_images; }
    const std::shared_ptr<ArtImages>& sharedImages() const { return m_images; }
    QUndoStack& history() { return m_history; }

    /// The scene as it is at `time`. Shapes are edited at time 0, and any edit goes back to it.
    const LiveScene& shown() const { return m_moment ? *m_moment : m_live; }
    double time() const { return m_time; }
    void showMoment(double time, std::optional<LiveScene> moment);

    /// For a recording, whose `scene` is always the frame on show. `frame` is that of `time`.
    void showFrame(double time, const Scene& frame);

    /// Nothing, if the shapes on show can be edited.
    std::optional<Message> whyNotEditable() const;

    /// Those that the user has just dragged out. They are not saved until the scene keeps them.
    const std::vector<Probe>& draggedProbes() const { return m_draggedProbes; }
    void setDraggedProbes(std::vector<Probe> probes);

    /// The two selected shapes, if there are two.
    std::optional<PairProbe> selectedProbe() const;

    /// Rises with every change to the scene, except to its panes, so that stale results are known.
    std::uint64_t revision() const { return m_revision; }

    /// Starts afresh with another scene, and no history.
    void replace(LiveScene live, std::shared_ptr<ArtImages> images);

    /// It describes a file, so no undo puts it back.
    void setSource(Source source) { m_live.setSource(std::move(source)); }

    /// Makes the edit one step of the history; or, if a shape would be invalid, changes nothing and
    /// says why. An edit that changes nothing leaves no step.
    std::optional<Message> apply(Edit edit);

    /// Shows a drag's result so far, with no undo step. Each call must name the same slots.
    std::optional<Message> preview(std::vector<Change> shapes);
    bool isPreviewing() const { return !m_beforePreview.empty(); }

    /// Puts the shapes back, and returns the changes that were on show, ready for `apply`.
    std::vector<Change> endPreview();

    /// Cancels any drag, and tells its tool. Call it before reading or changing the whole scene.
    void interruptGesture();

    /// Sorted. Shapes that are hidden or locked are never in it.
    const std::vector<Slot>& selection() const { return m_selection; }
    const std::vector<bool>& selectedFlags() const { return m_selectedFlags; }
    bool isSelected(Slot slot) const {
        return toInteger(slot) < m_selectedFlags.size() && m_selectedFlags[toInteger(slot)];
    }
    const Aabb& selectionBounds() const;
    void select(std::vector<Slot> shapes);

    /// Selects what it can of a pair, and remembers both, since one may be hidden or locked.
    void selectPair(Slot a, Slot b);
    const std::vector<Slot>& pairOrSelection() const {
        return m_pair.empty() ? m_selection : m_pair;
    }

    /// The layer on which new shapes are drawn.
    const std::string& currentLayer() const { return m_currentLayer; }
    void setCurrentLayer(std::string name) { m_currentLayer = std::move(name); }

Q_SIGNALS:
    void changed();

    /// Also emitted when the change was to more than geometry: to which shapes there are, their
    /// names, kinds or layers, or to the scene's own settings.
    void structureChanged();
    void selectionChanged();
    void collisionsChanged();
    void momentChanged();
    void probesChanged();
    void gestureInterrupted();

private:
    friend class EditCommand;

    /// Swaps the edit's contents with the scene's, so that a second call undoes it.
    void exchange(Edit& edit);
    void settle();

    LiveScene m_live;
    std::shared_ptr<ArtImages> m_images;
    std::optional<LiveScene> m_moment;
    double m_time = 0;
    std::vector<Probe> m_draggedProbes;
    QUndoStack m_history;
    std::uint64_t m_revision = 0;
    std::vector<Change> m_beforePreview;
    std::vector<Slot> m_selection;
    std::vector<Slot> m_pair;
    std::vector<bool> m_selectedFlags;
    mutable std::optional<Aabb> m_selectionBounds;
    std::string m_currentLayer;
    QTimer m_settling;
};

} // namespace colisa
