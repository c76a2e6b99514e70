#include "support/progress.hpp"

namespace colisa {

void Progress::begin(Message stage, double fraction) {
    m_stage = std::move(stage);
    advance(fraction);
}

void Progress::limitTo(double seconds) {
    m_deadline = std::chrono::steady_clock::now() +
                 std::chrono::duration_cast<std::chrono::steady_clock::duration>(
                     std::chrono::duration<double>(seconds));
}

void Progress::advance(double fraction) {
    if (m_cancelled) {
        throw Cancelled{};
    }
    m_fraction = fraction;
    const auto now = std::chrono::steady_clock::now();
    if (now > m_deadline) {
        throw OutOfTime{};
    }
    if (m_listener && now - m_lastTold > std::chrono::milliseconds(150)) {
        m_lastTold = now;
        m_listener(m_stage, fraction);
    }
}

} // namespace colisa
