#pragma once

#include "runner/protocol/messages.hpp"

namespace colisa {

/// The most questions that a link is handed at once.
inline constexpr std::size_t questionsInABatch = 4096;

/// The arrays that a link fills in for a batch, and where each of its answers belongs.
template <class Value>
class Batch {
public:
    void clear() { m_places.clear(); }

    /// `isSwapped` if the link is given the two shapes in the other order.
    void add(std::size_t place, bool isSwapped) { m_places.emplace_back(place, isSwapped); }

    /// Has `ask(count, values, outcomes)` fill the arrays, and puts its answers in their places.
    template <class Ask>
    void answerInto(std::span<Answer<Value>> answers, const Ask& ask) {
        if (m_places.empty()) {
            return;
        }
        m_values.assign(m_places.size(), {});
        m_outcomes.assign(m_places.size(), COLISA_UNANSWERED);
        ask(static_cast<std::uint32_t>(m_places.size()), m_values.data(), m_outcomes.data());
        for (std::size_t index = 0; index < m_places.size(); ++index) {
            Answer<Value> answer(m_values[index], m_outcomes[index]);
            answer.value =
                answer.hasValue() ? answer.value : Value{}; // so that equal runs hash alike
            answers[m_places[index].first] = m_places[index].second ? swapped(answer) : answer;
        }
    }

private:
    std::vector<std::pair<std::size_t, bool>> m_places;
    std::vector<Value> m_values;
    std::vector<std::uint8_t> m_outcomes;
};

} // namespace colisa
