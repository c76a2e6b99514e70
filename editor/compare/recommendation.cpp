#include "compare/recommendation.hpp"

#include "compare/default_chains.hpp"
#include "compare/sweep.hpp"
#include "runner/host/chain_text.hpp"
#include "runner/host/locations.hpp"
#include "scene/subset.hpp"

#include <QDeadlineTimer>

#include <numbers>
#include <set>

namespace colisa {
namespace {

/// Up to this many shapes, testing every pair is worth a try.
constexpr std::size_t mostForEveryPair = 2000;

bool isFaster(const Row& a, const Row& b) {
    return std::pair(a.verdict != Verdict::Pass, a.ms.median) <
           std::pair(b.verdict != Verdict::Pass, b.ms.median);
}

std::string firstLinkOf(const Row& row) {
    return parseChain(row.name).front().name;
}

WorkerFault nonePassed() {
    return {WorkerFault::Crashed,
            Message::tr("No chain passed on this scene. Run compare to see why")};
}

double areaOf(const colisa_shape& shape) {
    if (shape.kind == COLISA_AABB) {
        return (shape.max.x - shape.min.x) * (shape.max.y - shape.min.y);
    }
    return shape.kind == COLISA_OBB
               ? 4 * shape.half.x * shape.half.y
               : shape.radius * (std::numbers::pi * shape.radius + 2 * length(shape.b - shape.a));
}

/// Any pair test that draws one volume around each shape is measured.
std::vector<VolumeFit> measureVolumes(const Scene& whole, const Catalogue& catalogue,
                                      double timeout, Progress& progress) {
    const Scene scene = middleOf(whole, mostForEveryPair);
    std::vector<std::string> names;
    for (const DetectorInfo& detector : catalogue.detectors) {
        if (!detector.finds && !Conventions(detector).isExact()) {
            names.push_back(detector.name);
        }
    }
    const CompareOptions options{
        .timeout = timeout, .timed = false, .sketch = request::Draw::everything()};
    std::vector<VolumeFit> fits;
    for (const Row& row :
         compare(scene, resolveChains(names, catalogue, progress), options, progress).rows) {
        VolumeFit fit{row.name, 0, row.judgement.tally.extra};
        std::size_t count = 0;
        for (const Figure& figure : row.sketch.figures) {
            count += figure.role == COLISA_VOLUME ? 1 : 0;
            fit.area += figure.role == COLISA_VOLUME ? areaOf(figure.shape) : 0;
        }
        if (row.verdict == Verdict::Pass && count == scene.size() && count > 0) {
            fits.push_back(fit);
        }
    }
    const auto byArea = [](const VolumeFit& a, const VolumeFit& b) {
        return std::pair(a.area, a.extra) < std::pair(b.area, b.extra);
    };
    const double least = fits.empty() ? 0 : std::ranges::min_element(fits, byArea)->area;
    for (VolumeFit& fit : fits) {
        fit.area = fit.area == least ? 1 : roundedTo(3, std::min(fit.area / least, 1e6));
    }
    std::ranges::stable_sort(fits, byArea);
    return fits;
}

/// Tries chains one at a time, within the budget, and keeps their rows.
class ChainSearch {
public:
    ChainSearch(const Scene& scene, double startTime, const Catalogue& catalogue, double budget,
                Progress& progress)
        : m_deadline(static_cast<qint64>(budget * 1000)), m_budget(budget), m_catalogue(catalogue),
          m_progress(progress) {
        m_frames = sampleFrames(
            scene, startTime, [&] { return secondsLeft() > 0.85 * budget; }, progress);
        for (const Frame& frame : m_frames) {
            for (std::uint32_t index = 0; index < frame.shapes().size(); ++index) {
                advice.kinds |= frame.kind(index);
            }
        }
        advice.frames = static_cast<std::uint32_t>(m_frames.size());
        advice.isRecorded = scene.isRecording();
        advice.traits = traitsOf(m_frames);
    }

    const Scene& busiestScene() const { return busiestOf(m_frames).scene(); }

    Recommendation advice;

    double secondsLeft() const { return static_cast<double>(m_deadline.remainingTime()) / 1000; }

    /// The best index is found with the general exact test, and then the best test to follow it.
    void tryLinks() {
        attempt(defaultChain);
        for (const DetectorInfo* index : usable(true)) {
            attempt(isExact(*index) ? index->name : index->name + "+exact");
        }
        const std::string index = firstLinkOf(best());
        for (const DetectorInfo* test : usable(false)) {
            attempt(index + "+" + test->name + (isExact(*test) ? "" : "+exact"));
            if (isWorthTestingEveryPair()) {
                attempt(test->name + (isExact(*test) ? "" : "+exact"));
            }
        }
    }

    /// One parameter at a time. A value must be clearly better to replace the default.
    void tuneParameters() {
        Row leader = best();
        for (std::size_t link = 0; link < parseChain(leader.name).size(); ++link) {
            for (const ParameterInfo& parameter :
                 m_catalogue.find(parseChain(leader.name)[link].name)->parameters) {
                const std::vector<LinkText> base = parseChain(leader.name);
                for (const double value : valuesAround(parameter, 2)) {
                    std::vector<LinkText> links = base;
                    links[link].parameters.emplace_back(parameter.name, formatNumber(value));
                    if (value != parameter.initial && attempt(chainText(links)) &&
                        m_tried.back().ms.high < 0.95 * leader.ms.low) {
                        leader = m_tried.back();
                    }
                }
            }
        }
        m_leader = leader.name;
    }

    /// The first round timed each chain briefly and alone. The final times the leader properly,
    /// taking turns with the best two chains that have another first link. If any other chain then
    /// shows a quicker time than the winner, it joins them, and the final is held again.
    void holdFinal() {
        std::ranges::stable_sort(m_tried, isFaster);
        std::ranges::stable_partition(m_tried,
                                      [&](const Row& row) { return row.name == m_leader; });
        std::set<std::string> seen;
        for (Row& row : m_tried) {
            const bool isFinalist = advice.finalists.size() < 3 && row.verdict == Verdict::Pass &&
                                    seen.insert(firstLinkOf(row)).second;
            std::vector<Row>& group = isFinalist ? advice.finalists : advice.others;
            group.push_back(std::move(row));
        }
        admitQuickerChains();
        bool isSettled = false;
        while (!isSettled && timeFinalists()) {
            isSettled = !admitQuickerChains();
        }
        rank(advice.finalists);
        advice.firstLink = *m_catalogue.find(firstLinkOf(advice.finalists.front()));
        advice.isNegligible = isEveryChoiceNegligible();
    }

private:
    /// True if no frame has more than `mostForEveryPair` shapes, and all the frames together have
    /// no more pairs than twelve frames of that size.
    bool isWorthTestingEveryPair() const {
        const std::size_t shapes = advice.traits.shapes;
        return shapes <= mostForEveryPair &&
               shapes * shapes * advice.frames <= 12 * mostForEveryPair * mostForEveryPair;
    }

    /// The referee is among the detectors, but no game would use it.
    bool isEveryChoiceNegligible() const {
        const auto isCostlyIndex = [this](const Row& row) {
            return row.verdict == Verdict::Pass && row.runtimes.empty() &&
                   m_catalogue.find(firstLinkOf(row))->finds && firstLinkOf(row) != "reference" &&
                   shareOfFrame(row.ms.median) >= negligibleShare;
        };
        const Row& winner = advice.finalists.front();
        return std::ranges::none_of(advice.finalists, isCostlyIndex) &&
               std::ranges::none_of(advice.others, isCostlyIndex) &&
               shareOfFrame(winner.spikes ? winner.spikes->worst : winner.ms.median) <
                   negligibleShare;
    }

    /// Moves to the finalists any other chain whose time beats the winner's, and returns whether
    /// there were any. The finalists end up with the fastest first.
    bool admitQuickerChains() {
        if (advice.finalists.empty()) {
            throw nonePassed();
        }
        const Row winner = *std::ranges::min_element(advice.finalists, isFaster);
        const auto isQuicker = [&](const Row& row) { return isFaster(row, winner); };
        std::ranges::copy_if(advice.others, std::back_inserter(advice.finalists), isQuicker);
        std::ranges::stable_sort(advice.finalists, isFaster);
        return std::erase_if(advice.others, isQuicker) > 0;
    }

    /// Times the finalists against each other, and returns whether it did. It does not if there is
    /// only one, or too little time.
    bool timeFinalists() {
        double leastSeconds = 0;
        for (const Row& row : advice.finalists) {
            leastSeconds += 3 * secondsForAPass(row);
        }
        if (advice.finalists.size() < 2 || leastSeconds > secondsLeft()) {
            return false;
        }
        // Half of what is left is kept for holding it again.
        const double share = 500 * secondsLeft() / static_cast<double>(advice.finalists.size());
        const CompareOptions options{
            .frames = advice.frames, .timeout = m_budget, .samplingMs = std::min(1000.0, share)};
        const std::vector<Chain> chains =
            resolveChains(mapped(advice.finalists, &Row::name), m_catalogue, m_progress);
        advice.finalists.clear();
        for (Row& row : compare(m_frames, chains, options, m_progress).rows) {
            row.rank = row.rankAmongExact = Row::Unranked;
            std::vector<Row>& group =
                row.verdict == Verdict::Pass ? advice.finalists : advice.others;
            group.push_back(std::move(row));
        }
        return true;
    }

    /// A rough estimate, which includes starting a process and warming it up.
    double secondsForAPass(const Row& row) const {
        return 0.01 + (advice.frames + 2) * (row.ms.median + 0.1) / 1000;
    }

    bool isExact(const DetectorInfo& detector) const {
        const auto acceptsAll = [&](const Frame& frame) {
            for (std::uint32_t index = 0; index < frame.shapes().size(); ++index) {
                if (!frame.isAcceptedBy(detector.conventions, index)) {
                    return false;
                }
            }
            return true;
        };
        return Conventions(detector).isExactOn(advice.kinds, advice.kinds) &&
               detector.conventions.margin == 0 &&
               (!detector.conventions.refusesSomeShapes() ||
                std::ranges::all_of(m_frames, acceptsAll));
    }

    /// The indexes, or the pair tests, that may be recommended. One that may drop a true pair is
    /// left out, since no later link could bring it back. So is the library for games, which is
    /// `bvh+exact` under another name, and the pair test that is only there to be read.
    std::vector<const DetectorInfo*> usable(bool indexes) const {
        std::vector<const DetectorInfo*> found;
        for (const DetectorInfo& detector : m_catalogue.detectors) {
            const bool isLeftOut =
                (detector.name == "world" || detector.name == "example-circles") &&
                isShipped(QString::fromStdString(detector.path));
            if (!isLeftOut && Conventions(detector).decidesPairs() && detector.finds == indexes &&
                !detector.worksInFloats() &&
                detector.conventions.touching == DetectorConventions::Touching::Collides) {
                found.push_back(&detector);
            }
        }
        return found;
    }

    const Row& best() const {
        const Row& row = *std::ranges::min_element(m_tried, isFaster);
        if (row.verdict != Verdict::Pass) {
            throw nonePassed();
        }
        return row;
    }

    /// Tries a chain, unless it has been tried or time is short, and returns whether it passed. A
    /// quarter of the budget is kept for the final.
    bool attempt(const std::string& text) {
        if (!m_names.insert(text).second) {
            return false;
        }
        const bool hasLeader = std::ranges::any_of(
            m_tried, [](const Row& row) { return row.verdict == Verdict::Pass; });
        const double spare = secondsLeft() - m_budget / 4;
        if (hasLeader && spare < 2 * secondsForAPass(best())) {
            ++advice.untried;
            return false;
        }
        const CompareOptions options{
            .frames = advice.frames,
            .timeout = hasLeader ? std::min(spare / 4, 0.5 + 10 * best().ms.median / 1000)
                                 : defaultTimeout,
            .samplingMs = 40,
            .mostProcesses = 1};
        m_tried.push_back(
            compare(m_frames, {resolveChain(text, m_catalogue, m_progress)}, options, m_progress)
                .rows.front());
        return m_tried.back().verdict == Verdict::Pass;
    }

    QDeadlineTimer m_deadline;
    double m_budget;
    const Catalogue& m_catalogue;
    Progress& m_progress;
    std::deque<Frame> m_frames;
    std::set<std::string> m_names;
    std::vector<Row> m_tried;
    std::string m_leader;
};

} // namespace

const Row* Recommendation::runnerUp() const {
    const auto found = std::ranges::find_if(finalists, [&](const Row& row) {
        return firstLinkOf(row) != firstLinkOf(finalists.front());
    });
    return found == finalists.end() ? nullptr : &*found;
}

std::vector<const Row*> Recommendation::bestOfEachOther() const {
    std::vector<const Row*> best;
    std::set<std::string> seen{firstLinkOf(finalists.front())};
    for (const std::vector<Row>* rows : {&finalists, &others}) {
        for (const Row& row : *rows) {
            if (row.verdict == Verdict::Pass && seen.insert(firstLinkOf(row)).second) {
                best.push_back(&row);
            }
        }
    }
    return best;
}

Recommendation recommend(const Scene& scene, const Catalogue& catalogue, double budget,
                         Progress& progress, double startTime) {
    ChainSearch search(scene, startTime, catalogue, budget, progress);
    search.advice.volumes =
        measureVolumes(search.busiestScene(), catalogue, std::max(1.0, budget / 5), progress);
    search.tryLinks();
    search.tuneParameters();
    search.holdFinal();
    return std::move(search.advice);
}

} // namespace colisa
