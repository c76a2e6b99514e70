#include "formats/import_warnings.hpp"

namespace colisa {

void ImportWarnings::add(const Message& what, const Message& place) {
    const auto [entry, isNew] = m_indexOf.try_emplace(what.english(), m_warnings.size());
    if (isNew) {
        m_warnings.push_back({what, place});
    }
    ++m_warnings[entry->second].count;
}

std::vector<Message> ImportWarnings::notes() const {
    std::vector<Message> notes;
    for (const auto& [what, place, count] : m_warnings) {
        if (place.empty()) {
            notes.push_back(what);
        } else if (count == 1) {
            notes.push_back(Message::tr("%1: %2").arg(place, what));
        } else {
            notes.push_back(Message::tr("%1, and %2 more: %3").arg(place, count - 1, what));
        }
    }
    return notes;
}

} // namespace colisa
