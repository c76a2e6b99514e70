#include "runner/worker/script_instance.hpp"

#include "common/stopwatch.hpp"
#include "runner/protocol/messages.hpp"
#include "runner/protocol/scene_block.hpp"
#include "runner/protocol/wire.hpp"

#include <utility>

namespace colisa {
namespace {

/// What a script's `collide` returned.
enum KeepFlag : char { Dropped, Kept, ReturnedNothing };

} // namespace

ScriptInstance::ScriptInstance(const std::string& path, std::size_t parameters, Processes& idle)
    : m_idle(idle), m_values(parameters) {
    if (idle.empty()) {
        m_process = std::make_unique<ScriptProcess>(path);
    } else {
        m_process = std::move(idle.back());
        idle.pop_back();
    }
}

ScriptInstance::~ScriptInstance() {
    if (m_process->isIdle()) {
        m_idle.push_back(std::move(m_process));
    }
}

/// The scene is sent with the run's first question, and not before, since a run may ask none.
void ScriptInstance::queueScene(const colisa_scene& scene) {
    if (std::exchange(m_hasScene, true)) {
        return;
    }
    const std::size_t rings = ringCount(scene);
    m_process->queue(ScriptProcess::Values, {bytesOf(m_values.data(), m_values.size())});
    m_process->queue(ScriptProcess::Shapes,
                     {bytesOf(scene.shapes, scene.count),
                      bytesOf(scene.points, scene.point_starts[rings]),
                      bytesOf(scene.point_starts, rings + 1), bytesOf(scene.ids, scene.count),
                      bytesOf(scene.angles, scene.count), scene.details ? scene.details : "",
                      bytesOf(scene.hole_starts, scene.hole_starts ? outlineCount(scene) + 1 : 0)});
}

void ScriptInstance::noteOverhead(double elapsedMs, const ScriptProcess::Response& done) {
    const auto ownMs = wire::Reader(done.parts.front()).take<double>();
    wire::Reader::require(done.letter == ScriptProcess::Done && ownMs >= 0);
    overheadMs += std::max(elapsedMs - ownMs, 0.0);
}

std::vector<colisa_pair> ScriptInstance::find(const colisa_scene& scene) {
    const Stopwatch stopwatch;
    queueScene(scene);
    m_process->queue(ScriptProcess::Find);
    std::vector<colisa_pair> pairs;
    ScriptProcess::Response answer = m_process->receive();
    for (; answer.letter == ScriptProcess::Pairs; answer = m_process->receive()) {
        wire::Reader batch(answer.parts.front());
        for (std::size_t left = answer.parts.front().size() / sizeof(colisa_pair); left > 0;
             --left) {
            pairs.push_back(batch.take<colisa_pair>());
        }
        if (pairs.size() > mostPairs) {
            throw Error(
                Message::tr("it reported more than %1 pairs, which is the limit").arg(mostPairs));
        }
    }
    noteOverhead(stopwatch.ms(), answer);
    return pairs;
}

std::uint32_t ScriptInstance::filter(const colisa_scene& scene, std::span<colisa_pair> pairs) {
    const Stopwatch stopwatch;
    queueScene(scene);
    m_process->queue(ScriptProcess::Keep, {bytesOf(pairs.data(), pairs.size())});
    const ScriptProcess::Response answer = m_process->receive();
    const std::string& flags = answer.parts.back();
    wire::Reader::require(answer.parts.size() == 2 && flags.size() == pairs.size());
    std::uint32_t kept = 0;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (flags[index] == Kept) {
            pairs[kept++] = pairs[index];
        } else if (flags[index] == ReturnedNothing) {
            ++returnedNothing;
        }
    }
    noteOverhead(stopwatch.ms(), answer);
    return kept;
}

std::vector<double> ScriptInstance::ask(const colisa_scene& scene, ScriptProcess::Letter letter,
                                        std::initializer_list<std::string_view> parts) {
    const Stopwatch stopwatch;
    queueScene(scene);
    m_process->queue(letter, parts);
    const ScriptProcess::Response answer = m_process->receive();
    wire::Reader::require(answer.parts.size() == 2);
    std::vector<double> numbers(answer.parts.back().size() / sizeof(double));
    wire::Reader reader(answer.parts.back());
    std::ranges::generate(numbers, [&] { return reader.take<double>(); });
    noteOverhead(stopwatch.ms(), answer);
    return numbers;
}

} // namespace colisa
