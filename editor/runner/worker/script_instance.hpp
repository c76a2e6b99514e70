#pragma once

#include "runner/worker/script_process.hpp"

#include <colisa/plugin.h>

#include <memory>

namespace colisa {

template <class Item>
std::string_view bytesOf(const Item* items, std::size_t count) {
    return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
}

/// One live detector of a script, which has a process to itself. Failures throw Error.
class ScriptInstance {
public:
    using Processes = std::vector<std::unique_ptr<ScriptProcess>>;

    /// It takes a process from `idle` if it can, and gives it back at its end. So the file's top
    /// level runs once for each process, and whatever that keeps lasts from instance to instance.
    ScriptInstance(const std::string& path, std::size_t parameters, Processes& idle);
    ~ScriptInstance();
    ScriptInstance(const ScriptInstance&) = delete;
    ScriptInstance& operator=(const ScriptInstance&) = delete;

    void setValue(std::uint32_t parameter, double value) { m_values.at(parameter) = value; }
    void prepare() { m_hasScene = false; }
    std::vector<colisa_pair> find(const colisa_scene& scene);

    /// Moves the pairs that it keeps to the front, and returns their number.
    std::uint32_t filter(const colisa_scene& scene, std::span<colisa_pair> pairs);

    /// Sends a batch of questions, and returns the numbers that answer them.
    std::vector<double> ask(const colisa_scene& scene, ScriptProcess::Letter letter,
                            std::initializer_list<std::string_view> parts);

    // As in ScriptCalls.
    double overheadMs = 0;
    std::uint64_t returnedNothing = 0;

private:
    void queueScene(const colisa_scene& scene);
    void noteOverhead(double elapsedMs, const ScriptProcess::Response& done);

    Processes& m_idle;
    std::unique_ptr<ScriptProcess> m_process;
    std::vector<double> m_values;
    bool m_hasScene = false;
};

} // namespace colisa
