#include "runner/worker/instance.hpp"

#include <array>

namespace colisa {

Instance::Instance(const Link& link)
    : m_detector(findDetector(link.detector)),
      m_self(
          nullptr, m_detector.destroy ? m_detector.destroy : +[](void*) {}) {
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

void Instance::prepare(const colisa_scene& scene, const std::vector<std::uint32_t>* moved) {
    m_scene = &scene;
    m_hasFound = false;
    const bool updated =
        moved &&
        callExtension<colisa_updates>(COLISA_UPDATES, [&](const colisa_updates& table, void* self) {
            return table.update(self, m_scene, moved->data(),
                                static_cast<std::uint32_t>(moved->size()));
        });
    if (!updated && m_detector.prepare) {
        require(m_detector.prepare(m_self.get(), m_scene));
    }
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
    const int status = m_detector.find(m_self.get(), m_scene, &sink);
    if (receiving.failure) {
        std::rethrow_exception(receiving.failure);
    }
    require(status);
}

std::span<colisa_pair> Instance::filter(std::span<colisa_pair> pairs) {
    if (pairs.empty()) {
        return pairs;
    }
    if (!m_detector.filter) {
        return filterByFinding(pairs);
    }
    auto count = static_cast<std::uint32_t>(pairs.size());
    require(m_detector.filter(m_self.get(), m_scene, pairs.data(), &count));
    if (count > pairs.size()) {
        throw Error(Message::tr("%1 kept more pairs than it was given").arg(m_detector.name));
    }
    return pairs.first(count);
}

/// Every pair is offered, a batch at a time, and never stored.
void Instance::findByFiltering(const Receiver& receive) {
    std::array<colisa_pair, 1024> batch{};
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
