#pragma once

#include "support/message.hpp"

#include <map>

namespace colisa {

/// Collects what an import or an export skipped or approximated. Repeats are merged into one note.
class ImportWarnings {
public:
    /// `place` is where it happened; only the first is kept.
    void add(const Message& what, const Message& place = {});
    std::vector<Message> notes() const;

private:
    struct Warning {
        Message what;
        Message firstPlace;
        std::size_t count = 0;
    };

    std::vector<Warning> m_warnings;
    std::map<std::string, std::size_t> m_indexOf; ///< By the English text.
};

} // namespace colisa
