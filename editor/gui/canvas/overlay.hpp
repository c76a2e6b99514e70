// What a canvas draws over the scene: results, and the current tool's feedback.
#pragma once

#include "gui/editing/tools/tool.hpp"
#include "report/overlay_painter.hpp"

namespace colisa {

/// The shapes that an operation would give.
using Preview = Shared<std::vector<Geometry>>;

/// A result, drawn over the scene.
struct Overlay {
    /// A canvas shows the last of these that has anything, since two at once cannot be read.
    enum Source : std::uint8_t { Pane, ChosenRow, Why, Problem, Proposed, SourceCount };

    std::vector<Figure> figures{};
    std::vector<PairMark> marks{};
    std::vector<Slot> lettered{}; ///< Shapes A and B of an explanation.
    QString caption{};
    bool stale = false; ///< It is drawn faintly, and without its marks.
    Preview preview{};
    std::optional<Vec2> spot{}; ///< A place to draw a ring round.

    /// Whether probes and the selection's handles would get in its way.
    bool needsTheRoom() const { return !lettered.empty() || !preview->empty() || spot; }

    bool isEmpty() const {
        return figures.empty() && marks.empty() && lettered.empty() && caption.isEmpty() &&
               preview->empty() && !spot;
    }
};

/// One chain's answers to the probes. They are drawn over whichever overlay is on show.
struct ProbeOverlay {
    std::vector<AnswerMark> answers{};
    std::vector<Slot> picked{}; ///< Shapes to fill in, such as those that meet a region.
    QStringList captions{};
    bool hasFault = false;
};

void paintOverlay(QPainter& painter, const Overlay& overlay, const SceneLook& look);
void paintProbeOverlay(QPainter& painter, const ProbeOverlay& overlay, const SceneLook& look);
void paintFeedback(QPainter& painter, const Feedback& feedback, QPointF pointer,
                   const Camera& camera, const Theme& theme);

} // namespace colisa
