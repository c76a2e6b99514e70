#pragma once

#include "platform/platform.hpp"
#include "runner/protocol/runtimes.hpp"

#include <initializer_list>
#include <string_view>
#include <vector>

namespace colisa {

/// An interpreter that runs one plugin, and our end of the protocol in docs/sdk.md. Failures
/// throw Error, and it is of no more use afterwards.
class ScriptProcess {
public:
    static constexpr std::string_view protocolVersion = "1";

    enum Letter : char {
        Values = 'V',
        Shapes = 'S',
        Keep = 'K', ///< Answered by `Done`.
        Find = 'F', ///< Answered by any number of `Pairs`, and then `Done`.
        Rays = 'R', ///< This and the next five are answered by `Done`, with numbers.
        Casts = 'C',
        Distances = 'D',
        Manifolds = 'M',
        RayWalks = 'W',
        CastWalks = 'X',
        Hello = 'h',
        Pairs = 'p',
        Done = 'd',
        Failed = 'e',
    };

    struct Response {
        Letter letter;
        std::vector<std::string> parts;
    };

    /// The file must be a script.
    explicit ScriptProcess(const std::string& pluginPath);

    /// What the plugin declares, as keys and their values. A key may come more than once.
    const std::vector<std::pair<std::string, std::string>>& declarations() const {
        return m_declarations;
    }

    /// Whether it has answered all that it was asked.
    bool isIdle() const { return m_idle; }

    /// Messages wait until an answer is wanted, so that the process is woken once for them all.
    void queue(Letter letter, std::initializer_list<std::string_view> parts = {});
    Response receive();

private:
    void requireAlive(bool alive);
    std::uint64_t receiveNumber();

    const Runtime& m_runtime;
    platform::ChildProcess m_child;
    std::vector<std::pair<std::string, std::string>> m_declarations;
    std::string m_queued;
    bool m_idle = false;
};

} // namespace colisa
