#include "runner/worker/python_process.hpp"

#include "runner/protocol/python.hpp"
#include "runner/protocol/wire.hpp"
#include "support/path_text.hpp"

namespace colisa {
namespace {

std::vector<std::string> commandFor(const std::string& pluginPath) {
    if (const auto problem = problemWithPython()) {
        throw Error(*problem);
    }
    // -B leaves no __pycache__, and -u loses no output to a crash.
    return {platform::findProgram(pythonCommand()), "-B", "-u",
            platform::programFolder() + "/python/serve.py", bytesOfPath(pluginPath)};
}

} // namespace

PythonProcess::PythonProcess(const std::string& pluginPath)
    : m_helper(commandFor(pluginPath)), m_description(receive().parts) {}

void PythonProcess::require(bool alive) {
    if (!alive) {
        throw Error(Message::tr("in Python, %1").arg(describeEnding(m_helper.finish())));
    }
}

void PythonProcess::send(Letter letter, std::initializer_list<std::string_view> parts) {
    m_idle = false;
    std::string bytes(1, letter);
    const auto addNumber = [&](std::uint64_t number) {
        bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
    };
    addNumber(parts.size());
    for (const std::string_view part : parts) {
        addNumber(part.size());
        bytes += part;
    }
    require(m_helper.write(bytes));
}

std::uint64_t PythonProcess::receiveNumber() {
    std::uint64_t number = 0;
    require(m_helper.read(&number, sizeof number));
    wire::Reader::require(number <= 1U << 24U);
    return number;
}

PythonProcess::Answer PythonProcess::receive() {
    Answer answer{};
    require(m_helper.read(&answer.letter, 1));
    for (std::uint64_t left = receiveNumber(); left > 0; --left) {
        std::string& part = answer.parts.emplace_back(receiveNumber(), '\0');
        require(m_helper.read(part.data(), part.size()));
    }
    if (answer.letter == Failed) {
        throw Error(Message::verbatim(answer.parts.at(0)));
    }
    m_idle = answer.letter == Done;
    return answer;
}

} // namespace colisa
