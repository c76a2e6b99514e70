#include "formats/json_parser.hpp"

#include "formats/import_checks.hpp"

#include <algorithm>

namespace colisa {

const JsonNode& JsonParser::parse(std::string_view text) {
    m_scanner = JsonScanner(text);
    m_nodes.clear();
    m_open.clear();
    if (m_scanner.atEnd()) {
        throw PlacedError(0, Message::tr("the file is empty"));
    }
    parseValue({});
    if (!m_scanner.atEnd()) {
        m_scanner.fail(Message::tr("the end of the file"));
    }
    return m_nodes.front();
}

void JsonParser::parseValue(std::string_view key) {
    const std::size_t index = m_nodes.size();
    m_nodes.push_back(m_scanner.value());
    m_nodes.back().key = key;
    const JsonNode::Type type = m_nodes.back().type;
    if (type != JsonNode::Array && type != JsonNode::Object) {
        return;
    }
    if (type == JsonNode::Array && !m_textKey.empty() && key == m_textKey) {
        m_nodes.back().text = m_scanner.wholeNumbers();
        if (!m_nodes.back().text.empty()) {
            return;
        }
    }
    checkNesting(m_open.size(), m_nodes.back().offset);
    m_open.push_back(index);
    parseContents(type == JsonNode::Array ? ']' : '}');
    m_nodes[index].extent = m_nodes.size() - index;
    if (type == JsonNode::Object) {
        refuseRepeatedKeys(m_nodes[index]);
    }
    m_open.pop_back();
}

void JsonParser::parseContents(char closer) {
    if (m_scanner.skip(closer)) {
        return;
    }
    const bool streamed = m_open.size() == 2 && inStreamedArray();
    do {
        if (m_scanner.isNext(closer)) {
            throw PlacedError(
                m_scanner.offset(),
                Message::tr("malformed JSON: a comma comes before the closing bracket"));
        }
        const std::size_t index = m_nodes.size();
        parseValue(closer == '}' ? m_scanner.key() : std::string_view());
        if (streamed) {
            m_handler(m_nodes[index]);
            m_nodes.resize(index);
        }
    } while (m_scanner.skip(','));
    if (!m_scanner.skip(closer)) {
        m_scanner.fail(Message::tr("a comma or %1").arg(std::string(1, closer)));
    }
}

void JsonParser::refuseRepeatedKeys(const JsonNode& object) {
    m_members.clear();
    for (const JsonNode& member : object) {
        m_members.push_back(&member);
    }
    std::ranges::sort(m_members, [](const JsonNode* a, const JsonNode* b) {
        return a->key.size() != b->key.size() ? a->key.size() < b->key.size() : a->key < b->key;
    });
    const auto repeat = std::ranges::adjacent_find(
        m_members, [](const JsonNode* a, const JsonNode* b) { return a->key == b->key; });
    if (repeat != m_members.end()) {
        throw PlacedError(std::max(repeat[0]->offset, repeat[1]->offset),
                          Message::tr("the key %1 is given twice").arg(inQuotes(repeat[0]->key)));
    }
}

bool JsonParser::inStreamedArray() const {
    return m_handler && m_open.size() >= 2 && m_nodes[m_open[1]].type == JsonNode::Array &&
           m_nodes[m_open[1]].key == m_streamedKey;
}

const JsonNode* JsonParser::unfinishedElement() {
    if (m_open.size() < 3 || !inStreamedArray()) {
        return nullptr;
    }
    for (const std::size_t index : m_open) {
        m_nodes[index].extent = m_nodes.size() - index;
    }
    return &m_nodes[m_open[2]];
}

} // namespace colisa
