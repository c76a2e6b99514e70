// The contacts of a chain's own pairs, without the referee.
#include "questions/contacts/contacts.hpp"
#include "questions/measures.hpp"

namespace colisa {
namespace {

using Contacts = std::vector<Answer<Manifold>>;

/// The built-in volumes are passed over, since these contacts are to be those of the shapes.
call::LinkNumber pluginWithContacts(const Chain& chain) {
    call::LinkNumber found = call::colisaItself;
    for (call::LinkNumber number = 0; const Link& link : chain.links) {
        const DetectorInfo& detector = link.detector;
        if (!detector.isBuiltIn &&
            (detector.offers(COLISA_CONTACTS) || detector.offers(COLISA_MANIFOLDS))) {
            found = number;
        }
        ++number;
    }
    return found;
}

Contacts contactsFrom(call::LinkNumber link, const std::vector<colisa_pair>& pairs,
                      Worker& worker) {
    worker.run(call::MeasurePairs<Manifold>{pairs, link});
    return fetchMeasures<Manifold>(worker, pairs.size());
}

/// A chain that only gives contacts is asked about the pairs that meet.
std::vector<colisa_pair> pairsToAskAbout(const Chain& chain, Worker& worker, Frame& frame) {
    if (!pairsQuestion().isAnsweredBy(Conventions(chain))) {
        return mapped(frame.truePairs().sorted, [](const MeetingPair& pair) {
            return colisa_pair{pair.a, pair.b};
        });
    }
    std::vector<colisa_pair> pairs = runForPairs(worker, frame.shapes());
    sortedIds(pairs, frame.shapes()); // which refuses repeats
    return pairs;
}

class ContactDetection {
public:
    ContactDetection(const ChainOnScene& asked, Worker& worker, Frame& frame)
        : m_asked(asked), m_frame(frame), m_pairs(pairsToAskAbout(asked.chain, worker, frame)),
          m_link(pluginWithContacts(asked.chain)), m_answers(contactsFrom(m_link, m_pairs, worker)),
          m_areOurs(m_pairs.size(), m_link == call::colisaItself) {
        requireSoundAnswers();
        noteThoseMissed(worker);
        fillInUnanswered(worker);
        noteThoseNotLeast();
    }

    std::vector<PairContact> contacts() const {
        std::vector<PairContact> all;
        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            const auto [a, b] = m_pairs[index];
            const bool isInOrder = m_frame.shapes().id(a) < m_frame.shapes().id(b);
            const Manifold value =
                isInOrder ? m_answers[index].value : swapped(m_answers[index].value);
            all.push_back({idsOf(m_pairs[index], m_frame.shapes()), std::nullopt});
            if (m_answers[index].hasValue()) {
                all.back().contact = {value.point, value.normal, std::max(value.depth, 0.0)};
            }
        }
        std::ranges::sort(all, {}, &PairContact::pair);
        return all;
    }

private:
    void say(std::size_t count, const Message& pattern) const {
        if (count > 0 && m_asked.caveat) {
            m_asked.caveat(pattern.arg(count));
        }
    }

    void requireSoundAnswers() const {
        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            const auto& [point, second, normal, depth] = m_answers[index].value;
            if (m_answers[index].hasValue() &&
                (!std::isfinite(point.x + point.y + second.x + second.y + normal.x + normal.y +
                                depth) ||
                 isClearlyNegative(depth, m_pairs[index], m_frame))) {
                throw WorkerFault(WorkerFault::Crashed,
                                  describeUnsound(m_answers[index].value, m_pairs[index], m_frame));
            }
        }
    }

    void noteThoseMissed(Worker& worker) const {
        std::vector<colisa_pair> denied;
        for (std::size_t index = 0; index < m_pairs.size() && m_link >= 0; ++index) {
            if (m_answers[index].outcome == COLISA_NOTHING) {
                denied.push_back(m_pairs[index]);
            }
        }
        const auto missed = std::ranges::count_if(
            contactsFrom(call::colisaItself, denied, worker),
            [](const Answer<Manifold>& ours) { return ours.hasValue() && ours.value.depth > 0; });
        say(static_cast<std::size_t>(missed),
            Message::tr(
                "Pairs that overlap, though the plugin says that they have no contact: %1"));
    }

    void fillInUnanswered(Worker& worker) {
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            if (m_answers[index].outcome == COLISA_UNANSWERED) {
                open.push_back(index);
            }
        }
        const Contacts ours = contactsFrom(
            call::colisaItself, mapped(open, [this](std::size_t index) { return m_pairs[index]; }),
            worker);
        std::size_t negative = 0;
        std::size_t unanswered = 0;
        for (std::size_t place = 0; place < open.size(); ++place) {
            if (ours[place].hasValue() && m_answers[open[place]].value.depth < 0) {
                ++negative;
            } else if (ours[place].hasValue()) {
                ++unanswered;
            }
            m_answers[open[place]] = ours[place];
            m_areOurs[open[place]] = true;
        }
        say(negative,
            Message::tr("Colliding pairs for which the plugin gave a negative depth, which is no "
                        "answer, so that colisa's own contact is printed: %1"));
        say(unanswered, Message::tr("Colliding pairs that the plugin gave no answer for, so that "
                                    "colisa's own contact is printed: %1"));
    }

    /// COLISA_CONTACTS never promises the least, which needs no saying each time.
    void noteThoseNotLeast() const {
        const bool pluginMayPromise =
            m_link >= 0 &&
            m_asked.chain.links[static_cast<std::size_t>(m_link)].detector.offers(COLISA_MANIFOLDS);
        for (std::size_t index = 0; index < m_pairs.size() && m_asked.caveat; ++index) {
            if (m_answers[index].outcome == COLISA_NOT_LEAST &&
                (m_areOurs[index] || pluginMayPromise)) {
                const IdPair ids = idsOf(m_pairs[index], m_frame.shapes());
                m_asked.caveat(
                    Message::tr("The move for %1 %2 separates them, but may not be the least")
                        .arg(ids.a, ids.b));
            }
        }
    }

    const ChainOnScene& m_asked;
    const Frame& m_frame;
    std::vector<colisa_pair> m_pairs;
    call::LinkNumber m_link;
    Contacts m_answers;
    std::vector<bool> m_areOurs;
};

} // namespace

std::vector<PairContact> detectContacts(const ChainOnScene& asked) {
    if (pluginWithContacts(asked.chain) == call::colisaItself) {
        requireAnswer(pairsQuestion(), asked.chain);
    }
    std::vector<PairContact> contacts;
    askUnjudged(asked, [&](Worker& worker, Frame& frame) {
        contacts = ContactDetection(asked, worker, frame).contacts();
    });
    return contacts;
}

} // namespace colisa
