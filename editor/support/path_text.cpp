#include "support/path_text.hpp"

namespace colisa {
namespace {

/// Replaces each held byte with what `spell` returns for it. In UTF-8, a held byte is EE, then BE
/// or BF according to its seventh bit, and then a byte that has its lowest six bits.
template <class Spell>
std::string withHeldBytes(std::string_view text, const Spell& spell) {
    std::string result;
    while (!text.empty()) {
        const bool isHeld =
            text.size() >= 3 && (text.starts_with("\xEE\xBE") || text.starts_with("\xEE\xBF"));
        result += isHeld ? spell(text[1] == '\xBF', text[2]) : std::string{text[0]};
        text.remove_prefix(isHeld ? 3 : 1);
    }
    return result;
}

} // namespace

std::string bytesOfPath(std::string_view path) {
    return withHeldBytes(path, [](bool seventhBit, char low) {
        return std::string{static_cast<char>(seventhBit ? low | 0x40 : low)};
    });
}

std::string legible(std::string_view text) {
    return withHeldBytes(text, [](bool seventhBit, char low) {
        return std::string{seventhBit ? '\xC3' : '\xC2', low};
    });
}

} // namespace colisa
