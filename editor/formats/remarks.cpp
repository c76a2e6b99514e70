#include "formats/remarks.hpp"

namespace colisa {

void Remarks::add(const Message& what, const Message& place) {
    const auto [entry, isNew] = m_places.try_emplace(what.english(), m_remarks.size());
    if (isNew) {
        m_remarks.push_back({what, place});
    }
    ++m_remarks[entry->second].count;
}

std::vector<Message> Remarks::notes() const {
    std::vector<Message> notes;
    for (const auto& [what, place, count] : m_remarks) {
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
