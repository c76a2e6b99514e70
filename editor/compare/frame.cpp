#include "compare/frame.hpp"

#include "protocol/pairs.hpp"
#include "support/stopwatch.hpp"

namespace colisa {

Frame::Frame(const Scene& scene, double time, std::uint32_t number, Progress& progress)
    : m_shapes(scene, time), m_number(number) {
    if (number == 0) {
        progress.begin(Message::tr("Asking the referee"));
    }
    m_refereeMs = millisecondsFor([&] {
        const reference::Referee referee(m_shapes.view(), COLISA_DOUBLE);
        for (std::uint32_t a = 0; a < m_shapes.size(); ++a) {
            if (number == 0) {
                progress.count(a, m_shapes.size());
            }
            referee.forEachMeeting(a, [&](std::uint32_t b, reference::Meeting meeting) {
                m_truth.push_back({a, b, meeting});
                m_borderline += meeting == reference::Meeting::Borderline ? 1 : 0;
                if (m_truth.size() % 4096 == 0) {
                    progress.check();
                }
            });
            if (m_truth.size() > mostPairs) {
                throw Error(
                    Message::tr("The scene has more than %1 colliding pairs, which is the limit")
                        .arg(mostPairs));
            }
        }
    });
}

bool Frame::isBorderlineInSingle(std::uint32_t a, std::uint32_t b) {
    if (!m_singleReferee) {
        m_singleReferee.emplace(m_shapes.view(), COLISA_SINGLE);
    }
    return m_singleReferee->judge(a, b) == reference::Meeting::Borderline;
}

} // namespace colisa
