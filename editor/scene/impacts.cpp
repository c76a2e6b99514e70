#include "scene/impacts.hpp"

#include "common/pair_key.hpp"
#include "scene/encounter.hpp"
#include "scene/pair_rule.hpp"
#include "scene/shape_index.hpp"

#include <unordered_map>

namespace colisa {
namespace {

/// Whether a touch from `time` is over by the next frame, which so misses it. At `apart`, the
/// shapes are known to have parted.
bool fallsBetweenFrames(const MovingShape& a, const MovingShape& b, double time, double apart,
                        double frameRate) {
    const double nextFrame = std::ceil(time * frameRate - 1e-6) / frameRate;
    const auto shows = [&](double frame) { return frame < apart && meetAt(a, b, frame); };
    const bool isOnAFrame = nextFrame - time < 1e-7; // where rounding may hide it
    const bool isSeen = shows(nextFrame) || (isOnAFrame && shows(nextFrame + 1 / frameRate));
    return time > 0 && !isSeen;
}

/// How many windows to cut the time into, so that a typical shape goes a few lengths in each.
int windowCount(const std::vector<MovingShape>& movers, double until) {
    double travel = 0;
    double size = 0;
    for (const MovingShape& mover : movers) {
        travel += length(mover.path().legAt(0).velocity) * until;
        size += mover.reach();
    }
    return movers.size() < 8 || travel == 0
               ? 1
               : static_cast<int>(std::clamp(travel / (6 * size), 1.0, 2000.0));
}

class ImpactSearch {
public:
    ImpactSearch(const Scene& scene, const ImpactRequest& request, Progress& progress)
        : m_request(request), m_progress(progress), m_rule(scene.info),
          m_moverInSlot(scene.slotCount()) {
        m_movers.reserve(scene.size());
        scene.forEach([&](Slot slot, const Shape& shape) {
            m_moverInSlot[toInteger(slot)] = static_cast<std::uint32_t>(m_movers.size());
            m_movers.emplace_back(slot, shape, scene.info.world);
        });
    }

    std::vector<Impact> run() && {
        const int windows = windowCount(m_movers, m_request.until);
        for (int window = 0; window < windows; ++window) {
            searchWindow(window, windows);
        }
        return std::move(m_impacts);
    }

private:
    /// An index of the swept bounds gives the candidate pairs.
    void searchWindow(int window, int windows) {
        const double from = m_request.until * window / windows;
        const double to =
            window + 1 == windows ? m_request.until : m_request.until * (window + 1) / windows;
        const std::size_t count = m_movers.size();
        std::vector<ShapeIndex::Entry> sweeps(count);
        for (std::uint32_t i = 0; i < count; ++i) {
            sweeps[i] = {m_movers[i].sweep(from, to), m_movers[i].slot()};
        }
        const ShapeIndex index(sweeps);
        for (std::uint32_t i = 0; i < count; ++i) {
            m_progress.count(static_cast<std::size_t>(window) * count + i,
                             static_cast<std::size_t>(windows) * count);
            if (window > 0 && !moves(m_movers[i].shape())) {
                continue;
            }
            for (const Slot near : index.slotsIn(sweeps[i].first)) {
                const std::uint32_t j = m_moverInSlot[toInteger(near)];
                if (j > i || (window > 0 && !moves(m_movers[j].shape()))) {
                    searchPair(i, j, from, to);
                }
            }
        }
    }

    void searchPair(std::uint32_t i, std::uint32_t j, double from, double to) {
        const MovingShape& a = m_movers[i];
        const MovingShape& b = m_movers[j];
        if (!m_rule.allows(a.shape(), b.shape())) {
            return;
        }
        if (const auto found = m_apartAgain.find(pairKey({i, j})); found != m_apartAgain.end()) {
            from = std::max(from, found->second);
        }
        while (from <= to) {
            const std::optional<double> time = firstTouch(a, b, from, to, m_progress);
            if (!time) {
                return;
            }
            from = m_request.everyTouch
                       ? parting(a, b, *time, m_request.until, m_progress).value_or(HUGE_VAL)
                       : HUGE_VAL;
            m_apartAgain[pairKey({i, j})] = from;
            const bool inOrder = a.shape().id < b.shape().id;
            add(inOrder ? a : b, inOrder ? b : a, *time, from);
        }
    }

    void add(const MovingShape& a, const MovingShape& b, double time, double apart) {
        m_progress.check();
        Impact impact{a.slot(), b.slot(), time,
                      fallsBetweenFrames(a, b, time, apart, m_request.frameRate)};
        if (m_request.contacts) {
            const colisa_contact contact = contactAt(a, b, time);
            impact.point = contact.point;
            impact.normal = contact.normal;
        }
        m_impacts.push_back(impact);
    }

    ImpactRequest m_request;
    Progress& m_progress;
    PairRule m_rule;
    std::vector<MovingShape> m_movers;
    std::vector<std::uint32_t> m_moverInSlot;

    /// For each pair that has touched, the time from which to look for its next touch.
    std::unordered_map<std::uint64_t, double> m_apartAgain;
    std::vector<Impact> m_impacts;
};

} // namespace

std::vector<Impact> findImpacts(const Scene& scene, const ImpactRequest& request,
                                Progress& progress) {
    progress.begin(Message::tr("Finding touches"));
    std::vector<Impact> impacts = ImpactSearch(scene, request, progress).run();
    std::ranges::sort(impacts, {}, [&](const Impact& impact) {
        return std::tuple(scene[impact.a].id, scene[impact.b].id, impact.time);
    });
    return impacts;
}

} // namespace colisa
