#include "formats/text_place.hpp"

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

Message messageAt(const QString& path, TextPlace place, const Message& cause, ShapeId id) {
    const auto [line, column] = place;
    return id == 0 ? Message::tr("%1, line %2, column %3: %4")
                         .arg(path.toStdString(), line, column, cause)
                   : Message::tr("%1, line %2, column %3: shape %4: %5")
                         .arg(path.toStdString(), line, column, id, cause);
}

} // namespace colisa
