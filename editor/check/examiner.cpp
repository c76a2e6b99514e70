#include "check/examiner.hpp"

#include "compare/publishing.hpp"
#include "geometry/closest.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

using reference::Meeting;

/// A miss that is not of a touching pair says more, so it comes first.
std::optional<Fault> firstFault(const Judgement& judgement, const Frame& frame) {
    if (judgement.tally.invalid > 0) {
        return Fault{Fault::Invalid};
    }
    std::optional<Fault> touching;
    for (const JudgedPair& pair : judgement.listed) {
        if (!pair.isFault()) {
            continue;
        }
        const auto isIt = [&](const Frame::Entry& entry) {
            return entry.a == pair.a && entry.b == pair.b && entry.meeting == Meeting::Touching;
        };
        if (pair.kind != JudgedPair::Missed) {
            return Fault{pair.kind == JudgedPair::Repeated ? Fault::Repeated : Fault::Extra, pair.a,
                         pair.b};
        }
        if (std::none_of(frame.truth().begin(), frame.truth().end(), isIt)) {
            return Fault{Fault::Missed, pair.a, pair.b};
        }
        touching = touching.value_or(Fault{Fault::MissedTouching, pair.a, pair.b});
    }
    return touching;
}

Meeting meetingOf(const Geometry& a, const Geometry& b) {
    const FlatScene flat(sceneWith(numbered({a, b})));
    return reference::Referee(flat.view(), COLISA_DOUBLE).judge(0, 1);
}

bool isWithin(double reach, const Geometry& a, const Geometry& b) {
    const Outline first(viewOf(a));
    const Outline second(viewOf(b));
    reach += first.radius() + second.radius();
    const std::optional<Closest> closest = closestEdges(first, second, reach);
    return (closest && closest->distance <= reach) || meetingOf(a, b) != Meeting::Apart;
}

/// `slack` is how far out a contact may be.
std::optional<Fault::Symptom> symptomOf(const colisa_contact& contact, const Geometry& a,
                                        const Geometry& b, double slack) {
    const Circle spot{contact.point, slack};
    if (!(magnitude(contact.point) < 1e30) || !std::isfinite(contact.point.y) ||
        meetingOf(spot, a) == Meeting::Apart || meetingOf(spot, b) == Meeting::Apart) {
        return Fault::ContactPoint;
    }
    if (!(std::abs(length(contact.normal) - 1) < 1e-4)) {
        return Fault::ContactNormal;
    }
    if (!(contact.depth < 1e30)) {
        return Fault::ContactDepth;
    }
    // Just touching: they all but meet, and some very small move parts them.
    const Geometry moved = translated(b, contact.normal * contact.depth);
    bool parts = meetingOf(a, moved) != Meeting::Overlapping;
    for (int turn = 0; turn < 72 && !parts; ++turn) {
        const Vec2 nudge = rotated(contact.normal, unitAxis(5 * turn)) * slack;
        parts = meetingOf(a, translated(moved, nudge)) != Meeting::Overlapping;
    }
    return parts && isWithin(slack, a, moved) ? std::nullopt : std::optional(Fault::ContactDepth);
}

} // namespace

void Examiner::restart() {
    m_output = output();
    m_worker.reset();
}

std::string Examiner::output() const {
    // What is printed by every new worker, as a traceback is, is kept once.
    const std::string latest = m_worker ? m_worker->output() : "";
    return latest.empty() ? m_output : latest;
}

void Examiner::show(const Scene& scene, const FlatScene& shapes, const Chain& chain,
                    const request::LoadScene& load) {
    publish(m_shared, shapes, scene, chain.offers(COLISA_DETAILS));
    m_worker->loadScene(load);
}

void Examiner::begin(const Case& trial) {
    m_progress.check();
    if (!m_worker) {
        m_worker = std::make_unique<Worker>(m_shared, m_timeout, m_progress, trial.chain.placement);
    }
    m_worker->setTimeout(m_timeout);
    m_worker->setChain(trial.chain.links, trial.chain.threads);
    if (!trial.before.empty()) {
        const Scene before = sceneWith(trial.before);
        show(before, FlatScene(before), trial.chain);
        m_worker->run();
    }
}

Judgement Examiner::judgementOf(const Case& trial) try {
    Progress unwatched;
    Frame frame(sceneWith(trial.shapes), 0, 0, unwatched);
    begin(trial);
    show(frame.scene(), frame.shapes(), trial.chain);
    m_worker->run();
    return judge(m_worker->fetchPairs(), frame, trial.chain, true);
} catch (const WorkerFault&) {
    restart();
    throw;
}

std::optional<Fault> Examiner::examine(const Case& trial) {
    Fault place{Fault::Crashed};
    try {
        begin(trial);
        const Scene scene = sceneWith(trial.shapes);
        for (; place.frame < trial.frames; ++place.frame) {
            Progress unwatched;
            Frame frame(scene, place.frame / framesPerSecond, place.frame, unwatched);
            show(scene, frame.shapes(), trial.chain, frame.loadRequest());
            if (std::optional<Fault> fault = examineFrame(trial, frame, place)) {
                fault->frame = place.frame;
                fault->run = place.run;
                return fault;
            }
        }
        return std::nullopt;
    } catch (const WorkerFault& fault) {
        restart();
        place.symptom = fault.kind() == WorkerFault::TimedOut ? Fault::TimedOut : Fault::Crashed;
        place.cause = fault.message();
        return place;
    }
}

std::optional<Fault> Examiner::examineFrame(const Case& trial, Frame& frame, Fault& place) {
    if (trial.topic == Case::Region) {
        return examineRegion(trial, frame);
    }
    std::vector<colisa_pair> pairs;
    for (place.run = 0; place.run < trial.runs; ++place.run) {
        const std::uint64_t invalid = m_worker->run().invalid;
        pairs = m_worker->fetchPairs();
        Judgement judgement = judge(pairs, frame, trial.chain, false);
        judgement.tally.invalid += invalid;
        // Wrong pairs are for the other attacks to find, but some leave nothing to ask about.
        if (auto fault = firstFault(judgement, frame);
            fault && (trial.topic == Case::Pairs || fault->symptom == Fault::Invalid)) {
            return fault;
        }
    }
    place.run = 0;
    if (trial.topic == Case::Figures && !areFiguresSound(frame.shapes().size())) {
        return Fault{Fault::UnsoundFigure};
    }
    return trial.topic == Case::Contacts ? examineContacts(trial, frame, pairs) : std::nullopt;
}

std::optional<Fault> Examiner::examineRegion(const Case& trial, Frame& frame) {
    Judgement judgement = judge(m_worker->query(), frame, trial.chain, false);
    std::erase_if(judgement.listed,
                  [&](const JudgedPair& pair) { return pair.b + 1 != trial.shapes.size(); });
    return firstFault(judgement, frame);
}

std::optional<Fault> Examiner::examineContacts(const Case& trial, Frame& frame,
                                               const std::vector<colisa_pair>& pairs) {
    const std::vector<colisa_contact> contacts = m_worker->fetchContacts();
    const reference::Referee referee(frame.shapes().view(), trial.chain.precision());
    const double slack = (trial.chain.precision() == COLISA_SINGLE ? 1e-3 : 1e-6) *
                         std::max(magnitude(boundsOf(trial)), 1e-100);
    for (std::size_t index = 0; index < std::min(pairs.size(), contacts.size()); ++index) {
        const auto [a, b] = pairs[index];
        if (contacts[index].depth < 0 || referee.judge(a, b) < Meeting::Touching) {
            continue;
        }
        if (const auto symptom = symptomOf(contacts[index], trial.shapes[a].geometry,
                                           trial.shapes[b].geometry, slack)) {
            return Fault{.symptom = *symptom, .a = a, .b = b, .contact = contacts[index]};
        }
    }
    return std::nullopt;
}

bool Examiner::areFiguresSound(std::uint32_t shapes) {
    bool sound = m_worker->draw({{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}}).sound &&
                 m_worker->draw({{-1, -1}, {1, 1}, 0.01}).sound;
    if (shapes >= 2) {
        for (const Decision& decision : m_worker->explain({shapes - 1, 0})) {
            sound = sound && decision.sound;
        }
    }
    return sound;
}

} // namespace colisa
