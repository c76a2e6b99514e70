#pragma once

#include "gui/canvas/canvas.hpp"
#include "gui/panes/prober.hpp"

#include <QLabel>
#include <QToolButton>

namespace colisa {

/// A document's views, with one camera: a plain canvas, or a pane for each of the scene's chains.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    PaneGrid(Document& document, const Preferences& preferences, const Detectors& detectors);

    /// The one that was last clicked.
    Canvas& canvas() { return *m_panes.at(m_active).canvas; }
    Canvas& canvasAt(std::size_t index) { return *m_panes.at(index).canvas; }
    Inspector& inspector() { return m_inspector; }
    const Prober& prober() const { return m_prober; }

    void setTool(const ToolInfo& tool);

    /// On every canvas.
    void setCollisionMarks(const std::vector<Collision>& marks);
    void setOverlay(Overlay::Source source, const Overlay& overlay);

    /// For when the panes are about to get another size.
    void keepInView();

    /// Adds two if there are none yet, so that there is something to compare.
    void addPane();
    void setChains(std::vector<std::string> chains);

Q_SIGNALS:
    // From any of the canvases.
    void pointerMoved(colisa::Vec2 place);
    void cameraChanged();
    void escaped();
    void menuRequested();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { sizeSummaries(); }

private:
    struct Pane {
        QWidget* frame;
        QWidget* header;
        QToolButton* chain;
        QLabel* summary;
        Canvas* canvas;
    };

    Pane makePane(std::size_t index);
    void pickChain(std::size_t index);
    void arrange();
    void sizeSummaries();
    void showResults();
    void showProbeResults();
    void showResult(Pane& pane, const Inspection& result);

    Document& m_document;
    const Preferences& m_preferences;
    const Detectors& m_detectors;
    Inspector m_inspector;
    Prober m_prober;
    ContactFinder m_contacts;
    std::vector<Pane> m_panes;
    std::optional<std::vector<std::string>> m_arrangedFor;
    std::size_t m_active = 0;
    int m_columns = 1;
};

} // namespace colisa
