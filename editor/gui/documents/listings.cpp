#include "gui/documents/listings.hpp"

namespace colisa {

std::vector<MarkedMoment> markedMomentsOf(const Row& row, const FrameClock& clock) {
    std::vector<MarkedMoment> moments;
    for (const FrameRow& frame : row.frames) {
        if (frame.faults + frame.extra > 0) {
            moments.push_back({clock.timeOf(frame.number), frame.faults > 0});
        }
    }
    return moments;
}

Listings::Listings(Document& document, PaneGrid& panes) : m_document(document), m_panes(panes) {
    connect(&panes.inspector(), &Inspector::changed, this, &Listings::changed);
    connect(&document, &Document::momentChanged, this, &Listings::followMoment);
    connect(&document, &Document::changed, this, [this] {
        m_touches.clear();
        m_toSelect.reset();
        setChosenRow(nullptr, {});
    });
}

std::vector<ListedPair> Listings::pairs() const {
    std::vector<ListedPair> all = m_chosenRowPairs;
    all.insert(all.end(), m_touches.begin(), m_touches.end());
    if (const Inspector& inspector = m_panes.inspector(); inspector.describesWhatIsShown()) {
        for (const Inspection& result : inspector.results()) {
            for (const JudgedPair& pair : result.row.judgement.listed) {
                if (pair.kind != JudgedPair::Agreed) {
                    all.push_back({result.row.name, pair.kind, pair.a, pair.b, m_document.time()});
                }
            }
        }
    }
    return all;
}

void Listings::setChosenRow(const Row* row, const FrameClock& clock) {
    m_chosenRowPairs.clear();
    m_chosenRowMoments.clear();
    if (row) {
        for (const JudgedPair& pair : row->judgement.listed) {
            m_chosenRowPairs.push_back({.chain = row->name,
                                        .kind = pair.kind,
                                        .a = pair.a,
                                        .b = pair.b,
                                        .time = clock.timeOf(pair.frame),
                                        .isLogged = row->isLog});
        }
        m_chosenRowMoments = markedMomentsOf(*row, clock);
    }
    followMoment();
    Q_EMIT changed();
}

void Listings::setTouches(std::vector<ListedPair> touches) {
    m_touches = std::move(touches);
    Q_EMIT changed();
}

void Listings::goToPair(Slot a, Slot b, double time) {
    if (m_document.scene().isRecording() && time != m_document.time()) {
        m_toSelect = {{}, {}, a, b, time};
    } else {
        m_toSelect.reset();
        m_document.selectPair(a, b);
    }
    m_panes.inspector().seek(time);
}

void Listings::goToWrongMoment(double time) {
    const auto wrong = std::ranges::find_if(m_chosenRowPairs, [&](const ListedPair& pair) {
        return pair.kind < JudgedPair::LooseExtra && pair.isAt(time);
    });
    if (wrong == m_chosenRowPairs.end()) {
        m_panes.inspector().seek(time);
    } else {
        goToPair(wrong->a, wrong->b, wrong->time);
    }
}

void Listings::followMoment() {
    const Scene& scene = m_document.shown().scene();
    std::vector<JudgedPair> now;
    for (const ListedPair& pair : m_chosenRowPairs) {
        if (pair.isAt(m_document.time()) && scene.has(pair.a) && scene.has(pair.b)) {
            now.push_back({pair.kind.value_or(JudgedPair::Agreed), false, pair.a, pair.b, 0});
        }
    }
    m_panes.setOverlay(Overlay::ChosenRow, {.marks = marksFor(now, scene)});
    if (m_toSelect && m_toSelect->isAt(m_document.time())) {
        m_document.selectPair(m_toSelect->a, m_toSelect->b);
        m_toSelect.reset();
    }
}

} // namespace colisa
