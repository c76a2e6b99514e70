#include "gui/documents/document.hpp"

#include "gui/application.hpp"
#include "paint/layer_colors.hpp"
#include "scene/identity.hpp"
#include "scene/picking.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

std::optional<Message> problemIn(const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        if (const auto problem = change.shape.exists ? problemWith(change.shape) : std::nullopt) {
            return changes.size() == 1 ? *problem
                                       : Message::tr("shape %1: %2").arg(change.shape.id, *problem);
        }
    }
    return std::nullopt;
}

bool differInStructure(const Shape& a, const Shape& b) {
    return a.exists != b.exists || a.id != b.id || a.name != b.name || a.layer != b.layer ||
           a.isStatic != b.isStatic || a.geometry.index() != b.geometry.index();
}

/// Lists each layer that the edit brings into use, with a colour that no other has.
void colorNewLayers(Edit& edit, const LiveScene& live) {
    const auto isNew = [&](const std::string& name) {
        return !name.empty() && !live.layers().isInUse(name);
    };
    std::set<std::string> unlisted;
    for (const Change& change : edit.shapes) {
        if (isNew(change.shape.layer)) {
            unlisted.insert(change.shape.layer);
        }
    }
    if (!edit.info && unlisted.empty()) {
        return;
    }
    std::vector<Layer>& layers =
        (edit.info ? *edit.info : edit.info.emplace(live.scene().info)).layers;
    for (const Layer& layer : layers) {
        unlisted.erase(layer.name);
    }
    for (const std::string& name : unlisted) {
        layers.push_back({name});
    }
    UnusedColors colors(live.layers());
    for (Layer& layer : layers) {
        if (layer.color.empty() && isNew(layer.name)) {
            layer.color = colors.next();
        }
    }
}

void forgetRemovedShapes(Edit& edit, const Scene& scene) {
    std::vector<ShapeId> removed;
    for (const Change& change : edit.shapes) {
        if (!change.shape.exists) {
            removed.push_back(scene[change.slot].id);
        }
    }
    if (removed.empty()) {
        return;
    }
    SceneInfo info = edit.info.value_or(scene.info);
    forgetIds(info, std::move(removed));
    if (edit.info || info != scene.info) {
        edit.info = std::move(info);
    }
}

/// A layer with no shape in the frame on show may have some in other frames.
bool wouldChangeRecording(const Edit& edit, const Scene& scene) {
    const auto isChanged = [&](const std::string& name) {
        const auto before = std::ranges::find(scene.info.layers, name, &Layer::name);
        const auto after = std::ranges::find(edit.info->layers, name, &Layer::name);
        return before != scene.info.layers.end() &&
               (after == edit.info->layers.end() || after->drawsStatic != before->drawsStatic);
    };
    return !edit.shapes.empty() ||
           (edit.info && std::ranges::any_of(scene.recorded.recording->layers(), isChanged));
}

bool differBeyondPanes(SceneInfo a, const SceneInfo& b) {
    a.compare = b.compare;
    return a != b;
}

} // namespace

/// The only kind of undo command. Doing and undoing are the same swap.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, Edit edit)
        : QUndoCommand(edit.text), m_document(document), m_edit(std::move(edit)) {}

    /// The history must record the step even if a listener throws. Otherwise the scene would be
    /// changed, but neither marked as unsaved nor copied for recovery.
    void redo() override {
        Application::guard([this] { m_document.interruptGesture(); });
        Application::guard([this] { m_document.exchange(m_edit); });
    }
    void undo() override { redo(); }
    int id() const override { return 1; }

    /// Merges repeats of a held key into one undo step. This command already holds the shapes from
    /// before the first, which is all that undoing needs.
    bool mergeWith(const QUndoCommand* next) override {
        const Edit& later = static_cast<const EditCommand*>(next)->m_edit;
        return later.continuesLast && later.text == m_edit.text && !later.info &&
               std::ranges::equal(later.shapes, m_edit.shapes, {}, &Change::slot, &Change::slot);
    }

private:
    Document& m_document;
    Edit m_edit;
};

Document::Document(LiveScene live, std::shared_ptr<ArtImages> images)
    : m_live(std::move(live)), m_images(std::move(images)) {
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        settle();
        Q_EMIT collisionsChanged();
    });
    settle();
}

Document::~Document() {
    m_history.disconnect();
}

/// Finds colliding shapes for a few milliseconds at a time, so that the window stays responsive.
void Document::settle() {
    LiveScene& onShow = m_moment ? *m_moment : m_live;
    onShow.settle(std::chrono::milliseconds(6));
    if (!onShow.isSettled()) {
        m_settling.start(0);
    }
}

void Document::showMoment(double time, std::optional<LiveScene> moment) {
    m_time = time;
    m_moment = std::move(moment);
    m_selectionBounds.reset();
    settle();
    Q_EMIT momentChanged();
}

void Document::showFrame(double time, const Scene& frame) {
    const auto holdsAnother = [&](Slot slot) {
        return !frame.has(slot) || frame[slot].id != scene()[slot].id;
    };
    const bool losesSelected = std::ranges::any_of(pairOrSelection(), holdsAnother);
    std::vector<Slot> kept = m_selection;
    std::erase_if(kept, holdsAnother);

    const std::vector<Change> replaced = m_live.takeFrame(recordedIndexAt(scene(), time), frame);
    const bool structural = std::ranges::any_of(replaced, [this](const Change& before) {
        return differInStructure(before.shape, scene()[before.slot]);
    });
    m_time = time;
    if (losesSelected) {
        const QSignalBlocker quietly(this); // until every listener has heard of the new shapes
        select(std::move(kept));
    }
    if (structural) {
        Q_EMIT structureChanged();
    }
    if (losesSelected) {
        Q_EMIT selectionChanged();
    }
    showMoment(time, std::nullopt);
}

std::optional<Message> Document::whyNotEditable() const {
    if (scene().isRecording()) {
        return Message::tr("a recording cannot be edited; choose Motion > Take Frame Out as Scene");
    }
    if (m_time != 0) {
        return Message::tr("shapes are edited at time 0; press 0 to rewind");
    }
    return std::nullopt;
}

void Document::setDraggedProbes(std::vector<Probe> probes) {
    if (m_draggedProbes != probes && std::ranges::none_of(probes, [](const Probe& probe) {
            return problemWithProbe(probe).has_value();
        })) {
        m_draggedProbes = std::move(probes);
        Q_EMIT probesChanged();
    }
}

std::optional<PairProbe> Document::selectedProbe() const {
    const std::vector<Slot>& pair = pairOrSelection();
    if (pair.size() != 2 || !scene().has(pair[0]) || !scene().has(pair[1])) {
        return std::nullopt;
    }
    return PairProbe{scene()[pair[0]].id, scene()[pair[1]].id};
}

void Document::replace(LiveScene live, std::shared_ptr<ArtImages> images) {
    interruptGesture();
    select({});
    m_live = std::move(live);
    m_images = std::move(images);
    m_history.clear();
    m_history.setClean(); // clearing a history that is empty already does not do that
    ++m_revision;
    showMoment(0, std::nullopt);
    Q_EMIT structureChanged();
    Q_EMIT changed();
}

std::optional<Message> Document::apply(Edit edit) {
    if (isPreviewing()) { // the edit was computed from a drag's temporary shapes
        return Message::tr("finish the drag first");
    }
    std::erase_if(edit.shapes, [this](const Change& change) {
        return scene().has(change.slot) ? scene()[change.slot] == change.shape
                                        : !change.shape.exists;
    });
    if (scene().isRecording() && wouldChangeRecording(edit, scene())) {
        return whyNotEditable();
    }
    if (edit.info == scene().info) {
        edit.info.reset();
    }
    std::optional<Message> problem = problemIn(edit.shapes);
    if (!problem && edit.info && edit.info->world) {
        problem = problemWith(Geometry(edit.info->world->box));
    }
    if (!problem && (!edit.shapes.empty() || edit.info)) {
        interruptGesture();
        colorNewLayers(edit, m_live);
        forgetRemovedShapes(edit, scene());
        m_history.push(new EditCommand(*this, std::move(edit)));
    }
    return problem;
}

std::optional<Message> Document::preview(std::vector<Change> shapes) {
    if (auto problem = scene().isRecording() ? whyNotEditable() : problemIn(shapes)) {
        return problem;
    }
    Edit shown{{}, std::move(shapes)};
    const bool isFirst = !isPreviewing();
    exchange(shown);
    if (isFirst) {
        m_beforePreview = std::move(shown.shapes);
    }
    return std::nullopt;
}

std::vector<Change> Document::endPreview() {
    Edit back{{}, std::exchange(m_beforePreview, {})};
    if (!back.shapes.empty()) {
        exchange(back);
    }
    return std::move(back.shapes);
}

void Document::interruptGesture() {
    endPreview();
    Q_EMIT gestureInterrupted();
}

void Document::exchange(Edit& edit) {
    m_live.exchange(edit.shapes);
    if (edit.info) {
        m_live.exchange(*edit.info);
    }
    // Opening or closing a pane changes no result, so it does not count as a revision.
    if (!edit.shapes.empty() || (edit.info && differBeyondPanes(*edit.info, scene().info))) {
        ++m_revision;
        m_moment.reset();
        m_time = scene().isRecording() ? m_time : 0;
    }
    m_selectionBounds.reset();
    settle();

    const bool structural =
        edit.info || std::ranges::any_of(edit.shapes, [this](const Change& before) {
            return differInStructure(before.shape, scene()[before.slot]);
        });
    // Update the selection before any signal is sent, so that no listener sees an empty slot.
    const std::vector<Slot> selected = m_selection;
    if (structural || edit.selection) {
        const QSignalBlocker quietly(this);
        select(edit.selection ? std::exchange(*edit.selection, selected) : selected);
    }
    if (structural) {
        Q_EMIT structureChanged();
    }
    if (selected != m_selection) {
        Q_EMIT selectionChanged();
    }
    Q_EMIT changed();
}

const Aabb& Document::selectionBounds() const {
    if (!m_selectionBounds) {
        m_selectionBounds = boundsOf(shown().scene(), m_selection);
    }
    return *m_selectionBounds;
}

void Document::selectPair(Slot a, Slot b) {
    select({a, b});
    m_pair = {std::min(a, b), std::max(a, b)};
    Q_EMIT selectionChanged();
}

void Document::select(std::vector<Slot> shapes) {
    std::ranges::sort(shapes);
    shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
    std::erase_if(shapes, [this](Slot slot) { return !m_live.isEditable(slot); });
    if (m_pair.empty() && shapes == m_selection) {
        return;
    }
    m_pair.clear();
    m_selection = std::move(shapes);
    m_selectedFlags.assign(m_selection.empty() ? 0 : toInteger(m_selection.back()) + 1, false);
    for (const Slot slot : m_selection) {
        m_selectedFlags[toInteger(slot)] = true;
    }
    m_selectionBounds.reset();
    Q_EMIT selectionChanged();
}

} // namespace colisa
