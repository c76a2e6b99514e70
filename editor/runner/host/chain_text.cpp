#include "runner/host/chain_text.hpp"

#include "support/message.hpp"

namespace colisa {
namespace {

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string::npos
               ? ""
               : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

/// Takes text up to the first of `stops` that is not escaped, and leaves `rest` at that stop.
std::string takeUntil(std::string_view& rest, std::string_view stops) {
    std::string taken;
    for (; !rest.empty() && stops.find(rest.front()) == std::string_view::npos;
         rest.remove_prefix(1)) {
        if (rest.starts_with("\\+") || rest.starts_with("\\:") || rest.starts_with("\\\\")) {
            rest.remove_prefix(1);
        }
        taken += rest.front();
    }
    return trimmed(taken);
}

bool skip(std::string_view& rest, char wanted) {
    const bool found = rest.starts_with(wanted);
    if (found) {
        rest.remove_prefix(1);
    }
    return found;
}

/// The + in 1e+6 does not start a link.
std::string takeValue(std::string_view& rest) {
    std::string value = takeUntil(rest, ",+");
    const bool exponentFollows =
        rest.size() > 1 && rest[0] == '+' && rest[1] >= '0' && rest[1] <= '9';
    if (exponentFollows && parseNumber(value + "+0") && skip(rest, '+')) {
        value += '+' + takeUntil(rest, ",+");
    }
    return value;
}

} // namespace

std::vector<LinkText> parseChain(std::string_view text) {
    std::vector<LinkText> links;
    std::string_view rest = text;
    do {
        LinkText& link = links.emplace_back(LinkText{takeUntil(rest, ":+")});
        if (link.name.empty()) {
            throw Error(
                Message::tr(
                    "The chain %1 has an empty link. Join detectors with +, as in quadtree+exact")
                    .arg(inQuotes(text)));
        }
        for (bool more = skip(rest, ':'); more; more = skip(rest, ',')) {
            std::string key = takeUntil(rest, "=,+");
            if (key.empty() || !skip(rest, '=')) {
                throw Error(
                    Message::tr(
                        "In the chain %1, expected name=value after %2, as in quadtree:capacity=8. "
                        "In a path, write \\: for a colon and \\+ for a plus")
                        .arg(inQuotes(text), inQuotes(link.name)));
            }
            link.parameters.emplace_back(std::move(key), takeValue(rest));
        }
    } while (skip(rest, '+'));
    return links;
}

std::string chainText(const std::vector<LinkText>& links) {
    std::string text;
    for (const LinkText& link : links) {
        text += text.empty() ? "" : "+";
        for (const char letter : link.name) {
            if (letter == '+' || letter == ':' || letter == '\\') {
                text += '\\';
            }
            text += letter;
        }
        char separator = ':';
        for (const auto& [key, value] : link.parameters) {
            text.append(1, separator).append(key).append("=").append(value);
            separator = ',';
        }
    }
    return text;
}

} // namespace colisa
