#pragma once

#include "gui/panes/pane_grid.hpp"

namespace colisa {

/// A row of the Pairs panel: two shapes that a chain reported or missed, that touch as they move,
/// or that collide in the scene as it is shown.
struct ListedPair {
    std::string chain;
    std::optional<JudgedPair::Kind> kind; ///< Only for a chain's.
    Slot a{}, b{};
    double time = 0;
    bool tunnelled = false;       ///< For a touch: whether it falls between two frames.
    std::optional<Touch> touch{}; ///< Only for one of the scene's own collisions.
    bool isLogged = false;        ///< `chain` is then the name of a game's log.
    bool operator==(const ListedPair&) const = default;

    /// A frame's time may be worked out in two ways, which round differently.
    bool isAt(double moment) const { return std::abs(time - moment) < 1e-9; }
};

/// A moment at which a chain or a game has something to show on the timeline.
struct MarkedMoment {
    double time;
    bool isFault; ///< Otherwise it only has extra pairs.
};

/// Where a row's frames have faults or extra pairs.
std::vector<MarkedMoment> markedMomentsOf(const Row& row, const FrameClock& clock);

/// What the panels have found in one page's scene since it last changed. It marks the pairs of the
/// chosen row of a comparison on the canvas, at whichever moment is on show.
class Listings : public QObject {
    Q_OBJECT

public:
    Listings(Document& document, PaneGrid& panes);

    /// The chosen row's, the touches, and the panes' disagreements.
    std::vector<ListedPair> pairs() const;
    const std::vector<MarkedMoment>& chosenRowMoments() const { return m_chosenRowMoments; }

    /// `row` may be null.
    void setChosenRow(const Row* row, const FrameClock& clock);
    void setTouches(std::vector<ListedPair> touches);

    /// Goes to that moment, and selects the pair.
    void goToPair(Slot a, Slot b, double time);

    /// Goes to that moment, and selects a pair that the chosen row has wrong then, if there is one.
    void goToWrongMoment(double time);

Q_SIGNALS:
    void changed();

private:
    void followMoment();

    Document& m_document;
    PaneGrid& m_panes;
    std::vector<ListedPair> m_chosenRowPairs;
    std::vector<MarkedMoment> m_chosenRowMoments;
    std::vector<ListedPair> m_touches;

    /// The pair to select once its frame is shown. Until then its slots may hold other shapes.
    std::optional<ListedPair> m_toSelect;
};

} // namespace colisa
