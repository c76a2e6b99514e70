#include "runner/worker/instance.hpp"

#include "common/stopwatch.hpp"

#include <array>
#include <utility>

namespace colisa {
namespace {

constexpr std::size_t pairsInABatch = 1024;

} // namespace

Instance::Instance(const Link& link)
    : m_detector(findDetector(link.detector)),
      m_self(
          nullptr, m_detector.destroy ? m_detector.destroy : +[](void*) {}),
      m_script(extensionOf<ScriptCalls>(m_detector, scriptExtension)),
      m_shown(link.detector.conventions) {
    if (m_detector.create) {
        m_self.reset(m_detector.create(&m_detector));
        require(m_self ? COLISA_OK : COLISA_FAILED);
    }
    const auto* parameters = extensionOf<colisa_parameters>(m_detector, COLISA_PARAMETERS);
    for (std::uint32_t index = 0; index < link.values.size(); ++index) {
        require(parameters->set(m_self.get(), index, link.values[index]));
    }
}

void Instance::require(int status) const {
    if (status == COLISA_OK) {
        return;
    }
    const char* cause = m_detector.last_error ? m_detector.last_error(m_self.get()) : nullptr;
    throw Error(cause && *cause != '\0'
                    ? Message::tr("%1 failed: %2").arg(m_detector.name, cause)
                    : Message::tr("%1 failed, and gave no reason").arg(m_detector.name));
}

void Instance::prepare(const colisa_scene& scene, const ChangeLists* changes) {
    m_scene = &scene;
    m_hasFound = false;
    const Stopwatch screening;
    const ChangeLists* const shownChanges = m_shown.show(scene, changes);
    const char* const details = m_shown.view().details;
    const bool hasDetails = details && offers(COLISA_DETAILS);
    const bool hasSameDetails = !hasDetails || std::exchange(m_lastDetails, details) == details;
    if (!m_shown.isWhole() || hasDetails) {
        m_overheadMs += screening.ms();
    }
    if (!(shownChanges && update(*shownChanges, hasSameDetails)) && m_detector.prepare) {
        require(m_detector.prepare(m_self.get(), &m_shown.view()));
    }
}

/// Returns whether the detector has a table that can take those changes.
bool Instance::update(const ChangeLists& changes, bool hasSameDetails) {
    const colisa_scene& scene = m_shown.view();
    const auto sizeOf = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
    const auto giveAll = [&](const colisa_updates_2& table, void* self) {
        std::vector<std::uint32_t> newIndices;
        if (!changes.keepsIndices()) {
            m_overheadMs += millisecondsFor([&] { newIndices = changes.newIndices(scene.count); });
        }
        const colisa_changes given{.size = sizeof(colisa_changes),
                                   .last_count = scene.count + sizeOf(changes.removed) -
                                                 sizeOf(changes.added),
                                   .removed_count = sizeOf(changes.removed),
                                   .added_count = sizeOf(changes.added),
                                   .moved_count = sizeOf(changes.moved),
                                   .removed = changes.removed.data(),
                                   .added = changes.added.data(),
                                   .moved = changes.moved.data(),
                                   .new_indices = newIndices.data()};
        return table.update(self, &scene, &given);
    };
    const auto giveMoves = [&](const colisa_updates& table, void* self) {
        return table.update(self, &scene, changes.moved.data(), sizeOf(changes.moved));
    };
    const bool hasOnlyMoves = changes.keepsIndices() && !changes.anyResized && hasSameDetails;
    return callExtension<colisa_updates_2>(COLISA_UPDATES_2, giveAll) ||
           (hasOnlyMoves && callExtension<colisa_updates>(COLISA_UPDATES, giveMoves));
}

double Instance::takeOverheadMs() {
    return std::exchange(m_overheadMs, 0) + (m_script ? m_script->takeOverheadMs(m_self.get()) : 0);
}

std::uint64_t Instance::takeReturnedNothing() {
    return m_script ? m_script->takeReturnedNothing(m_self.get()) : 0;
}

void Instance::describeRun(double prepareMs, LinkReport& report) const {
    report.fitMs = m_detector.find ? 0 : prepareMs;
    callExtension<colisa_phases>(COLISA_PHASES, [&](const colisa_phases& phases, void* self) {
        report.fitMs = std::min(prepareMs, std::max(0.0, phases.fit_ms(self)));
        return COLISA_OK;
    });
    report.buildMs = prepareMs - report.fitMs;
    callExtension<colisa_counters>(COLISA_COUNTERS, [&](const colisa_counters& table, void* self) {
        return table.count(
            self,
            [](void* context, const char* name, double value) {
                auto& counters = *static_cast<std::vector<Counter>*>(context);
                if (name && counters.size() < 32) {
                    counters.push_back({name, value});
                }
            },
            &report.counters);
    });
}

void Instance::find(const Receiver& receive) {
    if (!m_detector.find) {
        findByFiltering(receive);
        return;
    }
    // A script's `pairs` gives only candidates, if it has a `collide` too.
    const bool needsFiltering = m_script && m_detector.filter;
    if (m_shown.isWhole() && !needsFiltering) {
        findShown(receive);
        return;
    }
    std::vector<colisa_pair> batch;
    findShown([&](std::span<const colisa_pair> found) {
        batch.clear();
        for (const colisa_pair shown : found) {
            // An invalid pair is passed on, to be reported. One that is not asked about comes
            // later.
            if (const colisa_pair pair = m_shown.wholePair(shown);
                m_shown.asked(pair) || !isValidPair(pair, m_scene->count)) {
                batch.push_back(pair);
            }
        }
        receive(needsFiltering ? filter(batch) : batch);
    });
    findUnasked(receive);
}

void Instance::findUnasked(const Receiver& receive) {
    std::vector<colisa_pair> batch;
    m_shown.forEachUnasked([&](colisa_pair pair) {
        batch.push_back(pair);
        if (batch.size() == pairsInABatch) {
            receive(batch);
            batch.clear();
        }
    });
    receive(batch);
}

/// The detector's own `find`, whose pairs are of shown indices.
void Instance::findShown(const Receiver& receive) {
    // An exception may not pass through the plugin's code, so it is kept, and thrown afterwards.
    struct Receiving {
        const Receiver& receive;
        std::exception_ptr failure;
    } receiving{receive, nullptr};
    const colisa_sink sink{sizeof(colisa_sink), &receiving,
                           [](void* context, const colisa_pair* pairs, std::uint32_t count) {
                               Receiving& self = *static_cast<Receiving*>(context);
                               try {
                                   if (!self.failure) {
                                       self.receive({pairs, count});
                                   }
                               } catch (...) {
                                   self.failure = std::current_exception();
                               }
                               return self.failure ? COLISA_FAILED : COLISA_OK;
                           }};
    const int status = m_detector.find(m_self.get(), &m_shown.view(), &sink);
    if (receiving.failure) {
        std::rethrow_exception(receiving.failure);
    }
    require(status);
}

std::span<colisa_pair> Instance::filter(std::span<colisa_pair> pairs) {
    if (!m_detector.filter) {
        return pairs.empty() || !m_detector.find ? pairs : filterByFinding(pairs);
    }
    if (m_shown.isWhole() && !m_script) {
        return filterShown(pairs);
    }
    const Stopwatch screening;
    const auto firstAsked = std::partition(pairs.begin(), pairs.end(),
                                           [&](colisa_pair pair) { return !m_shown.asked(pair); });
    const std::span asked(firstAsked, pairs.end());
    for (colisa_pair& pair : asked) {
        pair = m_shown.asked(pair).value_or(pair);
    }
    m_overheadMs += screening.ms();
    const std::span<colisa_pair> kept = filterShown(asked);
    for (colisa_pair& pair : kept) {
        pair = m_shown.wholePair(pair);
    }
    return pairs.first(pairs.size() - asked.size() + kept.size());
}

/// The detector's own `filter`, whose pairs are of shown indices.
std::span<colisa_pair> Instance::filterShown(std::span<colisa_pair> pairs) {
    if (pairs.empty()) {
        return pairs;
    }
    auto count = static_cast<std::uint32_t>(pairs.size());
    require(m_detector.filter(m_self.get(), &m_shown.view(), pairs.data(), &count));
    if (count > pairs.size()) {
        throw Error(Message::tr("%1 kept more pairs than it was given").arg(m_detector.name));
    }
    return pairs.first(count);
}

/// Every pair is offered, a batch at a time, and never stored.
void Instance::findByFiltering(const Receiver& receive) {
    std::array<colisa_pair, pairsInABatch> batch{};
    std::size_t filled = 0;
    for (std::uint32_t a = 0; a < m_scene->count; ++a) {
        for (std::uint32_t b = a + 1; b < m_scene->count; ++b) {
            batch[filled++] = {a, b};
            if (filled == batch.size()) {
                receive(filter(batch));
                filled = 0;
            }
        }
    }
    receive(filter(std::span(batch).first(filled)));
}

std::span<colisa_pair> Instance::filterByFinding(std::span<colisa_pair> pairs) {
    if (!m_hasFound) {
        m_found.clear();
        find([this](std::span<const colisa_pair> batch) {
            if (m_found.size() + batch.size() > mostPairs) {
                throw PairLimitReached{};
            }
            std::ranges::transform(batch, std::back_inserter(m_found), pairKey);
        });
        std::ranges::sort(m_found);
        m_hasFound = true;
    }
    const auto wasNotFound = [this](colisa_pair pair) {
        return !std::ranges::binary_search(m_found, pairKey(pair));
    };
    return {pairs.begin(), std::remove_if(pairs.begin(), pairs.end(), wasNotFound)};
}

} // namespace colisa
