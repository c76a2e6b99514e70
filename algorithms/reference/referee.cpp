#include "reference/referee.hpp"

#include "reference/judge_pair.hpp"
#include "reference/whole_numbers.hpp"

namespace colisa::reference {

struct Referee::State {
    /// Wide enough that no borderline pair is left out of the candidates.
    Box paddedBox(std::uint32_t index) const {
        const Core& core = cores[index];
        return widened(core.box, core.radius + 2 * toleranceAt(core.magnitude, precision));
    }

    colisa_scene scene{};
    std::uint32_t precision = COLISA_DOUBLE;
    std::vector<Core> cores;
    BoxTree tree;
};

Referee::Referee(const colisa_scene& scene, std::uint32_t precision)
    : m_state(std::make_unique<State>()) {
    m_state->scene = scene;
    m_state->precision = precision;
    m_state->cores.reserve(scene.count);
    std::vector<BoxTree::value_type> boxes;
    boxes.reserve(scene.count);
    for (std::uint32_t index = 0; index < scene.count; ++index) {
        m_state->cores.emplace_back(scene, index);
        boxes.emplace_back(m_state->paddedBox(index), index);
    }
    m_state->tree = BoxTree(boxes);
}

Referee::~Referee() = default;

Meeting Referee::judge(std::uint32_t a, std::uint32_t b) const {
    const colisa_shape& first = m_state->scene.shapes[a];
    const colisa_shape& second = m_state->scene.shapes[b];
    const auto judgeThese = (first.kind | second.kind) == COLISA_AABB ? judgeBoxes : judgeCores;
    const Meeting meeting = judgeThese(m_state->cores[a], m_state->cores[b], m_state->precision);
    return meeting == Meeting::Borderline ? judgeWholeNumbers(first, second, m_state->precision)
                                          : meeting;
}

bool Referee::isNear(std::uint32_t a, std::uint32_t b) const {
    return bg::intersects(m_state->paddedBox(a), m_state->paddedBox(b));
}

void Referee::forEachMeeting(std::uint32_t a,
                             const std::function<void(std::uint32_t, Meeting)>& report) const {
    boost::container::small_vector<BoxTree::value_type, 32> candidates;
    const auto wanted = [&](const BoxTree::value_type& entry) {
        return entry.second > a && colisa_can_pair(&m_state->scene, a, entry.second) != 0;
    };
    m_state->tree.query(bg::index::intersects(m_state->paddedBox(a)) &&
                            bg::index::satisfies(wanted),
                        std::back_inserter(candidates));
    std::sort(candidates.begin(), candidates.end(),
              [](const auto& x, const auto& y) { return x.second < y.second; });
    for (const auto& candidate : candidates) {
        const Meeting meeting = judge(a, candidate.second);
        if (meeting != Meeting::Apart) {
            report(candidate.second, meeting);
        }
    }
}

} // namespace colisa::reference
