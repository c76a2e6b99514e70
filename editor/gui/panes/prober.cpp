#include "gui/panes/prober.hpp"

#include "compare/default_chains.hpp"
#include "scene/subset.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

/// Gathers one overlay for each chain.
class ProbeRun {
public:
    ProbeRun(const std::vector<std::string>& texts, std::size_t shapes, const Catalogue& catalogue,
             Progress& progress)
        : m_progress(progress), m_overlays(texts.size()) {
        for (const std::string& text : texts) {
            try {
                m_chains.emplace_back(resolvePaneChain(text, shapes, catalogue, progress));
            } catch (const Error&) {
                m_chains.emplace_back(); // its pane says why
            }
        }
    }

    /// Asks every question that takes any of these probes.
    void ask(Frame& frame, const std::vector<Probe>& probes) {
        frame.setProbes(probes);
        for (const Question* question : allQuestions()) {
            const auto isAccepted = [&](const Probe& probe) { return question->accepts(probe); };
            for (std::size_t pane = 0;
                 pane < m_chains.size() && std::ranges::any_of(probes, isAccepted); ++pane) {
                if (const std::optional<Chain>& chain = m_chains[pane]) {
                    add(frame, *question, *chain, m_overlays[pane]);
                }
            }
        }
    }

    std::vector<ProbeOverlay> overlays() && { return std::move(m_overlays); }

private:
    void add(Frame& frame, const Question& question, const Chain& chain, ProbeOverlay& overlay) {
        const CompareOptions options{.timed = false, .asking = {&question}, .forDisplay = true};
        const Row row = std::move(compare(frame, {chain}, options, m_progress).rows.front());
        const Illustration& picture = row.judgement.illustration;
        std::ranges::copy(picture.answers, std::back_inserter(overlay.answers));
        std::ranges::copy(picture.picked, std::back_inserter(overlay.picked));
        const Message caption =
            row.finished() ? picture.caption : Message::tr("%1: %2").arg(chain.text, row.failure);
        if (!caption.empty()) {
            overlay.captions.append(toQString(caption));
        }
        overlay.hasFault = overlay.hasFault || row.verdict != Verdict::Pass;
    }

    Progress& m_progress;
    std::vector<std::optional<Chain>> m_chains;
    std::vector<ProbeOverlay> m_overlays;
};

} // namespace

Prober::Prober(const Document& document, const Inspector& inspector, const Detectors& detectors)
    : m_document(document), m_inspector(inspector), m_detectors(detectors) {
    for (const auto signal : {&Document::changed, &Document::momentChanged,
                              &Document::probesChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, &Prober::update);
    }
    connect(&detectors, &Detectors::changed, this, &Prober::update);
    connect(&m_job, &Job::failed, this, [this](const QString& cause) {
        show(m_startedFor.value_or(wanted()), {{.captions = {cause}, .hasFault = true}});
    });
    update();
}

Prober::Subject Prober::wanted() const {
    const std::optional<PairProbe> pair = m_document.selectedProbe();
    const bool isNewPair =
        pair && std::ranges::count(m_document.scene().info.probes, Probe(*pair)) == 0;
    return {m_document.revision(),
            m_document.time(),
            m_inspector.chains(),
            m_document.draggedProbes(),
            isNewPair ? m_document.pairOrSelection() : std::vector<Slot>(),
            m_detectors.generation()};
}

/// As in Inspector, work that has only just begun is left to finish.
void Prober::update() {
    const Subject subject = wanted();
    const bool needsScene = !subject.dragged.empty() || !m_document.scene().info.probes.empty();
    if (!needsScene && subject.pair.empty()) {
        m_job.cancel();
        m_shownFor = subject;
        if (!std::exchange(m_results, {}).empty()) {
            Q_EMIT changed();
        }
        return;
    }
    const bool isBusy =
        m_job.isRunning() && (m_startedFor == subject || m_runningFor.elapsed() < 2000);
    if (isCurrent() || isBusy || m_detectors.catalogue().detectors.empty()) {
        return;
    }
    m_startedFor = subject;
    m_runningFor.start();
    m_job.start(
        [subject, needsScene, scene = m_document.shown().scene(),
         kept = m_document.scene().info.probes,
         catalogue = m_detectors.catalogue()](Progress& progress) {
            ProbeRun run(subject.chains.empty() ? std::vector<std::string>{defaultChain}
                                                : subject.chains,
                         scene.size(), catalogue, progress);
            if (needsScene) {
                Frame frame(scene, &progress);
                run.ask(frame, kept);
                run.ask(frame, subject.dragged);
            }
            if (!subject.pair.empty()) {
                Frame frame(subsetOf(scene, subject.pair), &progress);
                run.ask(frame, {PairProbe{scene[subject.pair[0]].id, scene[subject.pair[1]].id}});
            }
            return std::move(run).overlays();
        },
        [this, subject](std::vector<ProbeOverlay> results) { show(subject, std::move(results)); });
}

void Prober::show(const Subject& subject, std::vector<ProbeOverlay> results) {
    m_results = std::move(results);
    m_shownFor = subject;
    Q_EMIT changed();
    update();
}

} // namespace colisa
