#include "gui/canvas/contact_finder.hpp"

#include "common/pair_key.hpp"
#include "questions/asking.hpp"

namespace colisa {
namespace {

using SlotPair = std::pair<Slot, Slot>;

/// Colliding shapes whose bounds meet in the view, the lower id first.
std::vector<SlotPair> pairsInView(const LiveScene& live, const Aabb& view) {
    constexpr std::size_t mostTried = 20'000;
    const auto mayShow = [&](Slot slot) {
        return live.collides(slot) && !live.layers().layerOf(slot).hidden;
    };
    std::vector<SlotPair> pairs;
    std::size_t tried = 0;
    live.index().any(view, [&](Slot a) {
        const Shape& first = live.scene()[a];
        const auto addPair = [&](Slot b) {
            const Shape& second = live.scene()[b];
            if (first.id < second.id && mayShow(b) && live.pairRule().allows(first, second)) {
                pairs.emplace_back(a, b);
            }
            return ++tried > mostTried;
        };
        if (mayShow(a)) {
            const Aabb own = boundsOf(first.geometry);
            live.index().any({highest(own.min, view.min), lowest(own.max, view.max)}, addPair);
        }
        return ++tried > mostTried;
    });
    return pairs;
}

} // namespace

struct ContactFinder::Memory {
    Scene scene;
    OutlineCache outlines{};
    std::unordered_map<std::uint64_t, std::optional<OwnContact>> byPair{};

    Found contactsOf(const std::vector<SlotPair>& pairs, Progress& progress) {
        constexpr std::size_t mostShown = 300;
        Found found;
        progress.limitTo(defaultTimeout);
        for (const auto& [a, b] : pairs) {
            progress.check();
            const auto [known, isNew] = byPair.try_emplace(pairKey({toInteger(a), toInteger(b)}));
            if (isNew) {
                known->second = outlines.with(toInteger(a), viewOf(scene[a].geometry), toInteger(b),
                                              viewOf(scene[b].geometry),
                                              [](const auto& first, const auto& second) {
                                                  return contactBetween(first, second);
                                              });
            }
            if (const std::optional<OwnContact>& contact = known->second) {
                found.contacts.push_back(*contact);
                found.pairs.emplace_back(a, b);
            }
            if (found.contacts.size() == mostShown) {
                break;
            }
        }
        return found;
    }
};

ContactFinder::ContactFinder(const Document& document) : m_document(document) {
    for (const auto signal : {&Document::changed, &Document::momentChanged}) {
        connect(&document, signal, this, [this] {
            m_memory.reset();
            m_askedFor.reset();
        });
    }
    connect(&document, &Document::collisionsChanged, this, [this] { m_askedFor.reset(); });
    connect(&m_job, &Job::failed, this, [this] {
        m_found = {};
        Q_EMIT changed();
    });
}

/// Running work is left to finish, or a drag would never show any.
const std::vector<OwnContact>& ContactFinder::contactsIn(const Aabb& view) {
    // The panes share the work, though their views may differ by a pixel.
    const Aabb wider = grown(view, sizeOf(view) * 0.05);
    const bool isCovered = m_askedFor && contains(*m_askedFor, view) &&
                           contains(grown(wider, sizeOf(view) * 0.1), *m_askedFor);
    if (!isCovered && !m_job.isRunning()) {
        m_askedFor = wider;
        if (!m_memory) {
            m_memory = std::make_shared<Memory>(Memory{m_document.shown().scene()});
        }
        m_job.start([memory = m_memory, pairs = pairsInView(m_document.shown(), wider)](
                        Progress& progress) { return memory->contactsOf(pairs, progress); },
                    [this](Found found) {
                        m_found = std::move(found);
                        Q_EMIT changed();
                    });
    }
    return m_found.contacts;
}

} // namespace colisa
