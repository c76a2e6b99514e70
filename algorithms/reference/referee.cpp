#include "reference/referee.hpp"

#include "reference/judge_pair.hpp"

namespace colisa::reference {

struct Referee::State : SceneCores {
    Box paddedBox(const Core& core) const { return reference::paddedBox(core, precision); }

    Meeting judge(std::uint32_t a, const colisa_shape& other, const Core& otherCore) const {
        return judgeShapes(scene.shapes[a], cores[a], other, otherCore, precision);
    }

    /// Reports, in order, each shape near `core` that `isWanted` and `judgeShape` finds not apart.
    template <class IsWanted, class JudgeShape>
    void reportNear(const Core& core, const IsWanted& isWanted, const JudgeShape& judgeShape,
                    const std::function<void(std::uint32_t, Meeting)>& report) const {
        boost::container::small_vector<BoxTree::value_type, 32> candidates;
        const auto wanted = [&](const BoxTree::value_type& entry) {
            return isWanted(entry.second);
        };
        tree.query(bg::index::intersects(paddedBox(core)) && bg::index::satisfies(wanted),
                   std::back_inserter(candidates));
        std::ranges::sort(candidates,
                          [](const auto& x, const auto& y) { return x.second < y.second; });
        for (const auto& [box, index] : candidates) {
            if (const Meeting meeting = judgeShape(index); meeting != Meeting::Apart) {
                report(index, meeting);
            }
        }
    }

    colisa_scene scene{};
    std::uint32_t precision = COLISA_DOUBLE;
};

Meeting judgeAlone(const colisa_scene& scene, std::uint32_t a, std::uint32_t b) {
    const Core first(scene, a);
    const Core second(scene, b);
    return bg::intersects(paddedBox(first, COLISA_DOUBLE), paddedBox(second, COLISA_DOUBLE))
               ? judgeShapes(scene.shapes[a], first, scene.shapes[b], second, COLISA_DOUBLE)
               : Meeting::Apart;
}

Referee::Referee(const colisa_scene& scene, std::uint32_t precision)
    : m_state(std::make_unique<State>()) {
    m_state->scene = scene;
    m_state->precision = precision;
    m_state->cores.reserve(scene.count);
    std::vector<BoxTree::value_type> boxes;
    boxes.reserve(scene.count);
    for (std::uint32_t index = 0; index < scene.count; ++index) {
        boxes.emplace_back(m_state->paddedBox(m_state->cores.emplace_back(scene, index)), index);
    }
    m_state->tree = BoxTree(boxes);
}

Referee::~Referee() = default;

const SceneCores& Referee::cores() const {
    return *m_state;
}

Meeting Referee::judge(std::uint32_t a, std::uint32_t b) const {
    return m_state->judge(a, m_state->scene.shapes[b], m_state->cores[b]);
}

Meeting Referee::judge(std::uint32_t a, const colisa_scene& other, std::uint32_t b) const {
    return m_state->judge(a, other.shapes[b], Core(other, b));
}

bool Referee::isWithin(double margin, std::uint32_t a, const colisa_scene& other,
                       std::uint32_t b) const {
    // One of the two is built again, thicker, so let that be the shorter one.
    const auto& cores = m_state->cores;
    if (other.shapes == m_state->scene.shapes && cores[b].edgeCount() > cores[a].edgeCount()) {
        std::swap(a, b);
    }
    return judgeCores(cores[a], Core(other, b, margin), m_state->precision) != Meeting::Apart;
}

void Referee::forEachMeeting(std::uint32_t a,
                             const std::function<void(std::uint32_t, Meeting)>& report) const {
    m_state->reportNear(
        m_state->cores[a],
        [&](std::uint32_t b) { return b > a && colisa_can_pair(&m_state->scene, a, b) != 0; },
        [&](std::uint32_t b) { return judge(a, b); }, report);
}

void Referee::forEachMeeting(const colisa_scene& other, std::uint32_t b,
                             const std::function<void(std::uint32_t, Meeting)>& report) const {
    const Core core(other, b);
    m_state->reportNear(
        core, [](std::uint32_t /*a*/) { return true; },
        [&](std::uint32_t a) { return m_state->judge(a, other.shapes[b], core); }, report);
}

} // namespace colisa::reference
