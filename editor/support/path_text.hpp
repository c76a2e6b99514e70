// A file's name is any bytes, but colisa holds it as Unicode, as Qt does. So in a name that is not
// UTF-8, such as one in Latin-1, each byte above 127 is held as a character of private use.
#pragma once

#include <string>
#include <string_view>

namespace colisa {

/// The byte B is held as the character with this code plus B.
inline constexpr char16_t heldByteBase = 0xEF00;

constexpr bool isHeldByte(char16_t code) {
    return code >= heldByteBase + 0x80 && code <= heldByteBase + 0xFF;
}

/// The name as the system knows it, from the UTF-8 of the name as it is held.
std::string bytesOfPath(std::string_view path);

/// For showing a name, or any text that has one in it. Held bytes are read as Latin-1.
std::string legible(std::string_view text);

} // namespace colisa
