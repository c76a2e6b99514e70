#include "gui/panes/inspector.hpp"

#include "compare/default_chains.hpp"
#include "questions/asking.hpp"
#include "scene/timeline.hpp"

namespace colisa {
namespace {

/// Up to this many shapes, the panes follow a drag, and are sketched whole.
constexpr std::size_t mostLiveShapes = 3000;

struct InspectedMoment {
    Scene scene;
    std::optional<LiveScene> moved; ///< Only for motion, after time 0.
    std::vector<Inspection> results;
};

std::vector<Inspection> inspect(const Scene& scene, const std::vector<std::string>& texts,
                                const request::Draw& view, const Catalogue& catalogue,
                                Progress& progress) {
    if (texts.empty()) {
        return {};
    }
    Frame frame(scene, &progress);
    const CompareOptions options{.timed = false, .forDisplay = true, .sketch = view};
    std::vector<Inspection> results;
    for (const std::string& text : texts) {
        Inspection& result = results.emplace_back();
        try {
            const Chain chain = resolvePaneChain(text, scene.size(), catalogue, progress);
            result.answersPairs = isWorthAsking(pairsQuestion(), chain);
            if (result.answersPairs) {
                result.row = std::move(compare(frame, {chain}, options, progress).rows.front());
            }
        } catch (const Error& error) {
            result.refusal = error.message();
        }
    }
    return results;
}

} // namespace

Inspector::Inspector(Document& document, const Detectors& detectors)
    : m_document(document), m_detectors(detectors) {
    connect(&document, &Document::changed, this, [this] {
        m_time = m_document.time();
        update();
    });
    connect(&detectors, &Detectors::changed, this, &Inspector::start);
    connect(&m_job, &Job::failed, this, [this](const QString& cause) {
        m_time = m_document.time();
        m_results.assign(chains().size(), {Message::verbatim(cause.toStdString())});
        m_shownFor = wanted();
        Q_EMIT changed();
    });
    m_viewSettling.setSingleShot(true);
    connect(&m_viewSettling, &QTimer::timeout, this, &Inspector::start);
    start();
}

std::vector<std::string> Inspector::chains() const {
    const std::vector<std::string>& all = m_document.scene().info.compare;
    return {all.begin(),
            all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), mostPanes))};
}

void Inspector::seek(double time) {
    m_document.interruptGesture();
    m_time = time;
    update();
}

void Inspector::setView(const Camera& camera) {
    m_view = camera;
    if (m_document.scene().size() > mostLiveShapes && !chains().empty()) {
        m_viewSettling.start(400);
    }
}

/// Work that has only just begun is left to finish. Otherwise each step of a drag would cancel the
/// last one's, and no result would ever be shown.
void Inspector::update() {
    const bool waitsForDrag =
        m_document.isPreviewing() && m_document.scene().size() > mostLiveShapes;
    if (waitsForDrag) {
        m_job.cancel();
    }
    if (!waitsForDrag && !isCurrent() && (!m_job.isRunning() || m_runningFor.elapsed() > 500)) {
        start();
    }
    Q_EMIT changed();
}

void Inspector::start() {
    const Subject subject = wanted();
    const bool needsChains = !subject.chains.empty();
    if (!needsChains && subject.time == m_document.time()) {
        m_job.cancel();
        m_results.clear();
        m_shownFor = subject;
        return;
    }
    if (needsChains && m_detectors.catalogue().detectors.empty()) {
        return; // the detectors are still being looked for
    }

    const Aabb near = m_view.visible(m_view.size.width() / 2);
    const bool isSmall = m_document.scene().size() <= mostLiveShapes;
    const request::Draw view =
        isSmall ? request::Draw::everything() : request::Draw{near.min, near.max, m_view.pixel()};
    m_runningFor.start();
    m_job.start(
        [subject, view, scene = m_document.scene(),
         catalogue = m_detectors.catalogue()](Progress& progress) {
            InspectedMoment moment{sceneAt(scene, subject.time), {}, {}};
            if (subject.time != 0 && !scene.isRecording()) {
                moment.moved.emplace(moment.scene).settle(std::chrono::milliseconds(100));
            }
            moment.results = inspect(moment.scene, subject.chains, view, catalogue, progress);
            return moment;
        },
        [this, subject](InspectedMoment moment) {
            m_results = std::move(moment.results);
            for (const Inspection& result : m_results) {
                m_detectors.noteOutput(result.row);
            }
            m_shownFor = subject;
            if (subject.revision == m_document.revision() && subject.time != m_document.time()) {
                if (m_document.scene().isRecording()) {
                    m_document.showFrame(subject.time, moment.scene);
                } else {
                    m_document.showMoment(subject.time, std::move(moment.moved));
                }
            }
            update();
        });
}

} // namespace colisa
