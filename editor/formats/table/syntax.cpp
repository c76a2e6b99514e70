#include "formats/table/syntax.hpp"

#include "formats/import_checks.hpp"
#include "formats/text_encoding.hpp"
#include "support/message.hpp"
#include "support/numbers.hpp"

#include <QScopeGuard>

#include <algorithm>
#include <array>

namespace colisa::table {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> asciiSigns{{{"\u2212", "-"},
                                                                                   {"\u2013", "-"},
                                                                                   {"\u00A0", " "},
                                                                                   {"\u202F", " "},
                                                                                   {"\u2019", " "},
                                                                                   {"'", " "}}};

/// Replaces typographic minus signs with '-', and other spaces and apostrophes with ' '.
std::string plainSigns(std::string_view cell) {
    QByteArray text = QByteArrayView(cell).toByteArray();
    for (const auto& [sign, ascii] : asciiSigns) {
        if (cell.find(sign) != std::string_view::npos) {
            text.replace(sign, ascii);
        }
    }
    if (text.endsWith('f')) { // as C writes a float
        text.chop(1);
    }
    return std::string(trimmed(viewOf(text)));
}

/// A thousands mark or a space is allowed only between groups of three digits before the decimals.
std::optional<double> valueWith(std::string text, char decimal, char thousands) {
    const std::size_t first = text.find_first_not_of("+-");
    const std::size_t end = std::min({text.find(decimal), text.find_first_of("eE"), text.size()});
    const std::size_t group = std::min(text.find(thousands), text.find(' '));
    if (group != std::string::npos) {
        const char mark = text[group];
        if (group > end || group == first || group - first > 3 || text[first] == '0' ||
            (end - group) % 4 != 0 || text.find_first_of("eE") != std::string::npos ||
            text.find(mark, end) != std::string::npos) {
            return std::nullopt;
        }
        for (std::size_t at = group; at < end; ++at) {
            if ((text[at] == mark) != ((at - group) % 4 == 0)) {
                return std::nullopt;
            }
        }
        std::erase(text, mark);
    }
    if (text.find(thousands) != std::string::npos) {
        return std::nullopt;
    }
    std::ranges::replace(text, decimal, '.');
    return parseNumber(text);
}

} // namespace

std::string_view withoutOuterSpaces(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        // After the ASCII ones: the no-break spaces, and those of no width.
        for (const std::string_view space :
             {" ", "\t", "\x1A", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xEF\xBB\xBF"}) {
            if (text.starts_with(space)) {
                text.remove_prefix(space.size());
            }
            if (text.ends_with(space)) {
                text.remove_suffix(space.size());
            }
        }
    }
    return text;
}

bool isMissing(std::string_view cell) {
    if (cell.empty() || (cell.back() >= '0' && cell.back() <= '9')) { // as nearly every cell is
        return cell.empty();
    }
    static constexpr std::array<QByteArrayView, 12> words{
        "", "na", "<na>", "n/a", "#n/a", "nan", "-nan", "-nan(ind)", "-", "null", "none", "nil"};
    const QByteArrayView text(trimmed(cell));
    return std::ranges::any_of(words, [&](QByteArrayView word) {
        return text.size() == word.size() && text.compare(word, Qt::CaseInsensitive) == 0;
    });
}

std::string_view Records::untilBreak() {
    const char separator = m_separator;
    const char otherSeparator = separator == ' ' ? '\t' : separator;
    const char* const start = m_text.data() + m_at;
    const char* const end = std::find_if(start, m_text.data() + m_text.size(), [=](char letter) {
        return letter == separator || letter == otherSeparator || letter == '\n' || letter == '\r';
    });
    m_at += static_cast<std::size_t>(end - start);
    return trimmed({start, end});
}

/// The result lasts until the next call.
std::string_view Records::cell() {
    while (m_at < m_text.size() && (m_text[m_at] == ' ' || m_text[m_at] == '\t') &&
           (m_separator == ' ' || !isAtSeparator())) {
        ++m_at;
    }
    return m_at < m_text.size() && m_text[m_at] == '"' ? quotedCell() : untilBreak();
}

std::string_view Records::quotedCell() {
    std::string& text = m_unquoted;
    text.clear();
    for (bool first = true; m_at < m_text.size() && m_text[m_at] == '"'; first = false) {
        const std::size_t end = m_text.find('"', m_at + 1);
        if (end == std::string_view::npos) {
            throw Error(Message::tr("a quotation mark opens, and never closes"));
        }
        text += first ? "" : "\"";
        for (std::size_t at = m_at + 1; at < end; ++at) {
            if (m_text[at] != '\r') {
                text += m_text[at];
            } else if (m_text[at + 1] != '\n') {
                text += '\n';
            }
        }
        m_at = end + 1;
    }
    return text.append(untilBreak());
}

/// The last row's strings are used again, which spares a long table many allocations.
bool Records::next() {
    std::size_t filled = 0;
    const auto dropTheRest = qScopeGuard([&] { m_cells.resize(filled); });
    while (filled == 0 && m_at < m_text.size()) {
        ++m_row;
        m_lineStart = m_at;
        for (m_width = 1;; ++m_width, ++m_at) {
            if (const std::string_view text = cell(); !trimmed(text).empty()) {
                if (m_width > mostColumns) {
                    throw Error(Message::tr("there are more than %1 columns, which is the limit")
                                    .arg(mostColumns));
                }
                m_cells.resize(std::max(m_cells.size(), m_width));
                for (; filled < m_width; ++filled) {
                    m_cells[filled].clear();
                }
                m_cells[m_width - 1].append(text);
            }
            if (m_at == m_text.size() || !isAtSeparator()) {
                break;
            }
        }
        m_at = std::min(m_at + (m_text.substr(m_at).starts_with("\r\n") ? 2 : 1), m_text.size());
    }
    return filled > 0;
}

Numeral::Numeral(std::string_view cell) {
    // Most cells are plain, and a point can mark thousands only before exactly three digits.
    const std::size_t point = cell.find('.');
    withPoint = parseNumber(cell);
    if (withPoint && (point > 4 || cell.size() - point != 4)) {
        withComma = point == std::string_view::npos ? withPoint : std::nullopt;
        return;
    }
    const std::string text = plainSigns(cell);
    withPoint = valueWith(text, '.', ',');
    withComma = valueWith(text, ',', '.');
}

std::optional<double> numberIn(std::string_view cell, char decimalMark) {
    const std::optional<double> plain = decimalMark == '.' ? parseNumber(cell) : std::nullopt;
    return plain ? plain : Numeral(cell).value(decimalMark);
}

std::optional<std::int64_t> wholeNumberIn(std::string_view cell, char decimalMark) {
    cell = trimmed(cell);
    const std::optional<std::int64_t> plain = wholeNumber(cell, std::nullopt);
    return plain ? plain : wholeNumber(cell, numberIn(cell, decimalMark));
}

std::optional<double> Numeral::value(char decimalMark) const {
    if (decimalMark != '\0') {
        return decimalMark == '.' ? withPoint : withComma;
    }
    if (isAmbiguous()) {
        return std::nullopt;
    }
    return withPoint ? withPoint : withComma;
}

} // namespace colisa::table
