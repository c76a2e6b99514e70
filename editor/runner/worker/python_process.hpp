#pragma once

#include "platform/platform.hpp"

#include <initializer_list>
#include <string_view>
#include <vector>

namespace colisa {

/// The user's python3, running one plugin through python/serve.py. Failures throw Error, and it is
/// of no more use afterwards.
class PythonProcess {
public:
    /// Each is answered by `Done`, and `Find` first by any number of `Pairs`.
    enum Letter : char {
        Restart = 'R', ///< The parameters' values.
        Shapes = 'S',  ///< Records, points, point starts, ids, angles and details.
        Keep = 'K',    ///< Pairs. The answer has a flag for each.
        Find = 'F',
        Pairs = 'p',
        Done = 'd', ///< Also sent unasked at the start, with the plugin's description.
        Failed = 'e',
    };

    struct Answer {
        Letter letter;
        std::vector<std::string> parts;
    };

    explicit PythonProcess(const std::string& pluginPath);

    const std::vector<std::string>& description() const { return m_description; }
    bool isIdle() const { return m_idle; }

    void send(Letter letter, std::initializer_list<std::string_view> parts = {});
    Answer receive();

private:
    void require(bool alive);
    std::uint64_t receiveNumber();

    platform::ChildProcess m_helper;
    std::vector<std::string> m_description;
    bool m_idle = false;
};

} // namespace colisa
