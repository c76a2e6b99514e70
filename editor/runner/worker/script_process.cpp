#include "runner/worker/script_process.hpp"

#include "runner/protocol/wire.hpp"
#include "support/path_text.hpp"

#include <utility>

namespace colisa {
namespace {

std::vector<std::string> commandFor(const Runtime& runtime, const std::string& pluginPath) {
    if (const auto problem = runtime.problem()) {
        throw Error(*problem);
    }
    std::vector<std::string> words{platform::findProgram(runtime.command())};
    words.insert(words.end(), runtime.flags.begin(), runtime.flags.end());
    words.push_back(platform::programFolder() + '/' + runtime.server);
    words.push_back(bytesOfPath(pluginPath));
    return words;
}

} // namespace

ScriptProcess::ScriptProcess(const std::string& pluginPath)
    : m_runtime(*runtimeFor(pluginPath)), m_child(commandFor(m_runtime, pluginPath)) {
    const auto [letter, parts] = receive();
    wire::Reader::require(letter == Hello && parts.size() % 2 == 1);
    if (parts.front() != protocolVersion) {
        throw Error(Message::tr("%1 speaks version %2 of the protocol for scripts, and this colisa "
                                "speaks version %3")
                        .arg(m_runtime.server, inQuotes(parts.front()), protocolVersion));
    }
    for (std::size_t key = 1; key < parts.size(); key += 2) {
        m_declarations.emplace_back(parts[key], parts[key + 1]);
    }
}

void ScriptProcess::requireAlive(bool alive) {
    if (!alive) {
        throw Error(Message::tr("in %1, %2").arg(m_runtime.name, describeEnding(m_child.finish())));
    }
}

void ScriptProcess::queue(Letter letter, std::initializer_list<std::string_view> parts) {
    const auto addNumber = [this](std::uint64_t number) {
        m_queued.append(reinterpret_cast<const char*>(&number), sizeof number);
    };
    m_queued.push_back(letter);
    addNumber(parts.size());
    for (const std::string_view part : parts) {
        addNumber(part.size());
        m_queued += part;
    }
}

std::uint64_t ScriptProcess::receiveNumber() {
    std::uint64_t number = 0;
    requireAlive(m_child.read(&number, sizeof number));
    wire::Reader::require(number <= 1U << 24U);
    return number;
}

ScriptProcess::Response ScriptProcess::receive() {
    m_idle = false;
    requireAlive(m_child.write(std::exchange(m_queued, {})));
    Response answer{};
    requireAlive(m_child.read(&answer.letter, 1));
    for (std::uint64_t left = receiveNumber(); left > 0; --left) {
        std::string& part = answer.parts.emplace_back(receiveNumber(), '\0');
        requireAlive(m_child.read(part.data(), part.size()));
    }
    wire::Reader::require(!answer.parts.empty());
    if (answer.letter == Failed) {
        throw Error(Message::verbatim(answer.parts.front()));
    }
    m_idle = answer.letter != Pairs;
    return answer;
}

} // namespace colisa
