#include "gui/panes/pane_grid.hpp"

#include "compare/default_chains.hpp"
#include "gui/panes/chain_picker.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "report/wording.hpp"
#include "translation/text.hpp"

namespace colisa {

PaneGrid::PaneGrid(Document& document, const Preferences& preferences, const Detectors& detectors)
    : m_document(document), m_preferences(preferences), m_detectors(detectors),
      m_inspector(document, detectors), m_prober(document, m_inspector, detectors),
      m_contacts(document) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    for (std::size_t index = 0; index < Inspector::mostPanes; ++index) {
        m_panes.push_back(makePane(index));
    }
    connect(&m_inspector, &Inspector::changed, this, &PaneGrid::showResults);
    connect(&m_prober, &Prober::changed, this, &PaneGrid::showProbeResults);
    connect(&preferences, &Preferences::changed, this, &PaneGrid::showResults);
    showResults();
}

PaneGrid::Pane PaneGrid::makePane(std::size_t index) {
    const Pane pane{new QWidget(this), new QWidget, new QToolButton, plainLabel(),
                    new Canvas(m_document, m_preferences, m_contacts)};
    pane.chain->setObjectName(QString("paneChain%1").arg(index));
    described(tr("Choose this pane's chain"), pane.chain);
    pane.chain->setMaximumWidth(240);
    pane.summary->setObjectName(QString("paneSummary%1").arg(index));
    pane.summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* close = iconButton("close", tr("Close this pane"));
    layOut(*pane.header, rowOf({pane.chain, {pane.summary, 1}, close}), {2, 2, 0, 2});
    layOut(*pane.frame, columnOf({pane.header, {pane.canvas, 1}}), {}, 0);
    pane.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(pane.chain, &QToolButton::clicked, this, [this, index] { pickChain(index); });
    connect(close, &QToolButton::clicked, this, [this, index] {
        std::vector<std::string> chains = m_document.scene().info.compare;
        chains.erase(chains.begin() + static_cast<std::ptrdiff_t>(index));
        setChains(std::move(chains));
    });
    connect(pane.canvas, &Canvas::pointerMoved, this, &PaneGrid::pointerMoved);
    connect(pane.canvas, &Canvas::escaped, this, &PaneGrid::escaped);
    connect(pane.canvas, &Canvas::menuRequested, this, &PaneGrid::menuRequested);
    connect(pane.canvas, &Canvas::pressed, this, [this, index] { m_active = index; });
    connect(pane.canvas, &Canvas::cameraChanged, this, [this, leader = pane.canvas] {
        for (const Pane& other : m_panes) {
            other.canvas->follow(*leader);
        }
        m_inspector.setView(leader->camera());
        Q_EMIT cameraChanged();
    });
    return pane;
}

void PaneGrid::setTool(const ToolInfo& tool) {
    for (const Pane& pane : m_panes) {
        pane.canvas->setTool(tool);
    }
}

void PaneGrid::setOverlay(Overlay::Source source, const Overlay& overlay) {
    for (const Pane& pane : m_panes) {
        pane.canvas->setOverlay(source, overlay);
    }
}

void PaneGrid::setCollisionMarks(const std::vector<Collision>& marks) {
    for (const Pane& pane : m_panes) {
        pane.canvas->setCollisionMarks(marks);
    }
}

void PaneGrid::keepInView() {
    canvas().keepInView();
    for (const Pane& pane : m_panes) {
        pane.canvas->follow(canvas());
    }
}

void PaneGrid::addPane() {
    std::vector<std::string> chains = m_inspector.chains();
    const std::size_t wanted = std::clamp<std::size_t>(chains.size() + 1, 2, Inspector::mostPanes);
    std::vector<OfferedChain> offered =
        offeredChains(m_detectors.catalogue(), m_document.scene().size());
    std::ranges::stable_partition(offered,
                                  [](const OfferedChain& chain) { return chain.byDefault; });
    for (const OfferedChain& chain : offered) {
        if (chains.size() < wanted && std::ranges::count(chains, chain.text) == 0) {
            chains.push_back(chain.text);
        }
    }
    if (chains.size() > m_document.scene().info.compare.size()) {
        setChains(std::move(chains));
    }
}

void PaneGrid::setChains(std::vector<std::string> chains) {
    Edit edit{.text = tr("Change Panes"), .info = m_document.scene().info};
    edit.info->compare = std::move(chains);
    canvas().apply(std::move(edit));
}

void PaneGrid::pickChain(std::size_t index) {
    auto* picker = new ChainPicker(m_inspector.chains().at(index), m_detectors.catalogue(), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QDialog::accepted, this, [this, picker, index] {
        if (std::vector<std::string> chains = m_document.scene().info.compare;
            index < chains.size()) {
            chains[index] = picker->chain();
            setChains(std::move(chains));
        }
    });
    picker->open();
}

void PaneGrid::arrange() {
    keepInView();
    const std::vector<std::string>& chains = m_arrangedFor.emplace(m_inspector.chains());
    const std::size_t count = std::max<std::size_t>(chains.size(), 1);
    const std::size_t columns = count == 4 ? 2 : count;
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        const Pane& pane = m_panes[index];
        layout()->removeWidget(pane.frame);
        if (index < count) {
            static_cast<QGridLayout*>(layout())->addWidget(
                pane.frame, static_cast<int>(index / columns), static_cast<int>(index % columns));
        }
        pane.frame->setVisible(index < count);
        pane.header->setVisible(!chains.empty());
        pane.chain->setText(index < chains.size()
                                ? withoutMnemonics(QString::fromStdString(chains[index])) + " ▾"
                                : QString());
        pane.canvas->setOverlay(Overlay::Pane, {});
    }
    m_active = std::min(m_active, count - 1);
    m_columns = static_cast<int>(columns);
    sizeSummaries();
}

/// Their height never follows their text, or the canvas would jump in the middle of a drag.
void PaneGrid::sizeSummaries() {
    const bool isNarrow = width() / m_columns < 56 * fontMetrics().horizontalAdvance('x');
    for (const Pane& pane : m_panes) {
        pane.summary->setFixedHeight((isNarrow ? 3 : 2) * fontMetrics().lineSpacing());
    }
}

void PaneGrid::showResults() {
    if (m_arrangedFor != m_inspector.chains()) {
        arrange();
    }
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        Pane& pane = m_panes[index];
        if (!m_inspector.describesWhatIsShown()) {
            pane.canvas->fadeOverlay(Overlay::Pane);
            setTextColor(*pane.summary, m_preferences.theme().faintText);
            pane.summary->setText(tr("updating..."));
        } else if (index < m_inspector.results().size()) {
            showResult(pane, m_inspector.results()[index]);
        } else {
            pane.canvas->setOverlay(Overlay::Pane, {});
        }
    }
}

void PaneGrid::showProbeResults() {
    const std::vector<ProbeOverlay>& results = m_prober.results();
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        m_panes[index].canvas->setProbeOverlay(index < results.size() ? results[index]
                                                                      : ProbeOverlay());
    }
}

void PaneGrid::showResult(Pane& pane, const Inspection& result) {
    const Scene& scene = m_document.shown().scene();
    const Row& row = result.row;
    const Tally& tally = row.judgement.tally;
    pane.canvas->setOverlay(
        Overlay::Pane,
        {.figures = row.sketch.figures,
         .marks = marksFor(row.judgement.illustration.marks, scene),
         .caption = row.sketch.whole ? QString() : tr("Zoom in to see every volume and cell")});

    QString text = tr("%1: pairs %L2, extra %L3, missed %L4, borderline %L5")
                       .arg(toQString(verdictName(row.verdict)))
                       .arg(tally.pairs)
                       .arg(tally.extra)
                       .arg(tally.missed)
                       .arg(tally.borderline);
    if (tally.skipped > 0) {
        text = tr("%1, skipped %L2").arg(text).arg(tally.skipped);
    }
    if (!scene.info.probes.empty()) { // then the captions give the verdicts that matter
        text = tr("For colliding pairs only, %1").arg(text);
    }
    if (!result.answersPairs) {
        text = scene.info.probes.empty()
                   ? tr("It finds no pairs. Drag out a ray (E), or select two shapes.")
                   : tr("It finds no pairs. Its other answers are shown below.");
    }
    if (result.refusal || !row.finished()) {
        text = toQString(result.refusal.value_or(row.failure));
    }
    setTextColor(*pane.summary, result.refusal || row.verdict != Verdict::Pass
                                    ? m_preferences.theme().colliding
                                    : QColor());
    constexpr int mostLetters = 80; // the tool tip has the rest of a long failure
    pane.summary->setText(text.size() > mostLetters ? text.left(mostLetters).trimmed() + "…"
                                                    : text);
    if (!result.refusal && result.answersPairs) {
        text += '\n' + toQString(verdictHelp(row.verdict));
    }
    for (const Message& caveat : row.caveats) {
        text += '\n' + toQString(caveat);
    }
    pane.summary->setToolTip(plainToolTip(text));
}

} // namespace colisa
