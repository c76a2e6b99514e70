#include "formats/diagnostics.hpp"

namespace colisa {

TextPlace placeIn(std::string_view text, std::size_t offset) {
    TextPlace place;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) {
            place = {place.line + 1, 1};
        } else if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U) { // starts a character
            ++place.column;
        }
    }
    return place;
}

Message messageAt(const QString& path, TextPlace place, const Message& cause,
                  std::optional<ShapeId> id) {
    const auto [line, column] = place;
    return !id ? Message::tr("%1, line %2, column %3: %4")
                     .arg(path.toStdString(), line, column, cause)
               : Message::tr("%1, line %2, column %3: shape %4: %5")
                     .arg(path.toStdString(), line, column, *id, cause);
}

Error errorInFile(const QString& path, std::string_view text, const PlacedError& error,
                  std::optional<ShapeId> id) {
    return Error(messageAt(path, placeIn(text, error.offset()), error.message(), id));
}

void ImportWarnings::add(const Message& what, const Message& place) {
    const auto [entry, isNew] = m_indexOf.try_emplace(what.english(), m_warnings.size());
    if (isNew) {
        m_warnings.push_back({what, place});
    }
    ++m_warnings[entry->second].count;
}

void ImportWarnings::addUnwritable(const Message& what) {
    if (std::ranges::count(m_unwritable, what.pattern(), &Message::pattern) == 0) {
        m_unwritable.push_back(what);
    }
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
