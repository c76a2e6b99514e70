#include "formats/table/records.hpp"

#include "support/message.hpp"

namespace colisa::table {

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        // After the ASCII ones: the no-break spaces, and those of no width.
        for (const std::string_view space :
             {" ", "\t", "\x1A", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xEF\xBB\xBF"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string_view Records::untilBreak() {
    const std::size_t start = m_at;
    while (m_at < m_text.size() && m_text[m_at] != m_separator && m_text[m_at] != '\n' &&
           m_text[m_at] != '\r') {
        ++m_at;
    }
    return trimmed(m_text.substr(start, m_at - start));
}

std::string Records::cell() {
    while (m_at < m_text.size() && m_text[m_at] != m_separator &&
           (m_text[m_at] == ' ' || m_text[m_at] == '\t')) {
        ++m_at;
    }
    std::string text;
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

bool Records::next() {
    for (m_cells.clear(); m_cells.empty() && m_at < m_text.size();) {
        ++m_row;
        for (std::size_t column = 0;; ++column, ++m_at) {
            if (std::string text = cell(); !trimmed(text).empty()) {
                if (column >= mostColumns) {
                    throw Error(Message::tr("there are more than %1 columns, which is the limit")
                                    .arg(mostColumns));
                }
                m_cells.resize(column);
                m_cells.push_back(std::move(text));
            }
            if (m_at == m_text.size() || m_text[m_at] != m_separator) {
                break;
            }
        }
        m_at = std::min(m_at + (m_text.substr(m_at).starts_with("\r\n") ? 2 : 1), m_text.size());
    }
    return !m_cells.empty();
}

} // namespace colisa::table
