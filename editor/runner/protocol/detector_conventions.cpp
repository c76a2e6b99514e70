#include "runner/protocol/detector_conventions.hpp"

#include "common/kinds.hpp"
#include "common/overloaded.hpp"
#include "support/spelling.hpp"

#include <algorithm>
#include <cmath>

namespace colisa {
namespace {

using Words = std::vector<std::string>;
using ConventionValue = decltype(ConventionEntry::value);

/// The pieces between any of the separators, without the empty ones.
Words piecesOf(std::string_view text, std::string_view separators) {
    Words pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) {
            pieces.emplace_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return pieces;
}

/// The words of a value. Brackets and quotes mean nothing, so it may be written as Python does.
Words wordsOf(std::string_view value) {
    return piecesOf(value, " \t\r\n,:;()[]'\"");
}

/// A value as it was given for one key. Each reading throws Error if it is something else.
struct GivenValue {
    std::string key;
    std::string text;

    [[noreturn]] void refuse(const Message& expected) const {
        throw Error(
            Message::tr("the convention %1 must be %2, not %3").arg(key, expected, inQuotes(text)));
    }

    std::string word() const {
        const Words words = wordsOf(text);
        return words.size() == 1 ? words.front() : "";
    }

    std::size_t placeAmong(const Words& choices) const {
        const auto found = std::ranges::find(choices, word());
        if (found == choices.end()) {
            refuse(Message::tr("one of %1").arg(listOf(choices)));
        }
        return static_cast<std::size_t>(found - choices.begin());
    }

    bool flag() const {
        const auto isAmong = [&](const Words& words) { return std::ranges::count(words, word()); };
        const bool isTrue = isAmong({"true", "True", "yes", "1"}) > 0;
        if (!isTrue && isAmong({"false", "False", "no", "0"}) == 0) {
            refuse(Message::tr("true or false"));
        }
        return isTrue;
    }
};

void readMargin(const GivenValue& given, DetectorConventions& conventions) {
    conventions.margin = parseNumber(given.word()).value_or(-1);
    if (conventions.margin < 0 || conventions.margin > DetectorConventions::anyCoordinate) {
        given.refuse(Message::tr("a distance, which is 0 or more"));
    }
}

void readMaxVertices(const GivenValue& given, DetectorConventions& conventions) {
    const double most = parseNumber(given.word()).value_or(0);
    if (most < 3 || most > UINT32_MAX || most != std::floor(most)) {
        given.refuse(Message::tr("a whole number, which is 3 or more"));
    }
    conventions.maxVertices = static_cast<std::uint32_t>(most);
}

void readRange(const GivenValue& given, DetectorConventions& conventions) {
    const std::vector<double> ends = mapped(wordsOf(given.text), [](const std::string& word) {
        return word == "inf" || word == "Infinity" ? HUGE_VAL : parseNumber(word).value_or(-1);
    });
    if (ends.size() != 2 || ends[0] < 0 || ends[1] <= ends[0]) {
        given.refuse(Message::tr("a least size and a greatest coordinate, such as 0.01:1000"));
    }
    conventions.leastSize = ends[0];
    conventions.greatestCoordinate = std::min(ends[1], DetectorConventions::anyCoordinate);
}

void readPairings(const GivenValue& given, DetectorConventions& conventions) {
    const Words kinds = wordsOf(given.text);
    if (kinds.empty() || kinds.size() % 2 != 0) {
        given.refuse(Message::tr("one or more pairs of kinds, such as circle:aabb"));
    }
    conventions.pairings.clear();
    for (std::size_t index = 0; index < kinds.size(); index += 2) {
        conventions.pairings.push_back(
            {parseKinds(kinds[index], given.key), parseKinds(kinds[index + 1], given.key)});
    }
}

/// How one key is read and written. One with no `write` is not among the entries.
struct ConventionKey {
    std::string name;
    std::function<void(const GivenValue&, DetectorConventions&)> read;
    std::function<ConventionValue(const DetectorConventions&)> write{};
};

template <class Choice>
ConventionKey choiceKey(const char* name, Choice DetectorConventions::*field, const Words& words) {
    return {name,
            [=](const GivenValue& given, DetectorConventions& conventions) {
                conventions.*field = static_cast<Choice>(given.placeAmong(words));
            },
            [=](const DetectorConventions& conventions) {
                return words.at(static_cast<std::size_t>(conventions.*field));
            }};
}

ConventionKey flagKey(const char* name, bool DetectorConventions::*field) {
    return {name,
            [=](const GivenValue& given, DetectorConventions& conventions) {
                conventions.*field = given.flag();
            },
            [=](const DetectorConventions& conventions) { return conventions.*field; }};
}

const std::vector<ConventionKey>& conventionKeys() {
    using Declared = DetectorConventions;
    static const std::vector<ConventionKey> keys{
        choiceKey("touching", &Declared::touching, {"collides", "apart", "either"}),
        {"margin", readMargin, [](const Declared& declared) { return declared.margin; }},
        choiceKey("winding", &Declared::winding, {"any", "clockwise", "anticlockwise"}),
        flagKey("convex", &Declared::convex),
        {"max_vertices", readMaxVertices,
         [](const Declared& declared) { return static_cast<double>(declared.maxVertices); }},
        flagKey("integers", &Declared::integers),
        flagKey("zero_sizes", &Declared::zeroSizes),
        {"range", readRange,
         [](const Declared& declared) {
             return std::pair(declared.leastSize, declared.greatestCoordinate);
         }},
        flagKey("holes", &Declared::holes),
        choiceKey("contact_point", &Declared::contactPoint, {"both", "a", "b", "between"}),
        choiceKey("ray_inside", &Declared::rayInside, {"hit", "miss"}),
        choiceKey("precision", &Declared::precision, {"double", "single"}),
        {"kinds", [](const GivenValue& given,
                     Declared& declared) { declared.kinds = parseKinds(given.text, given.key); }},
        {"pairings", readPairings}};
    return keys;
}

/// A piece with no = belongs to the value before it, so a value may have commas in it.
std::vector<GivenValue> valuesIn(std::string_view text) {
    std::vector<GivenValue> values;
    for (const std::string& piece : piecesOf(text, ",")) {
        if (const std::size_t equals = piece.find('='); equals != std::string::npos) {
            values.push_back({listOf(wordsOf(piece.substr(0, equals))), piece.substr(equals + 1)});
        } else if (!values.empty()) {
            values.back().text += ',' + piece;
        } else {
            throw Error(Message::tr("a convention is written KEY=VALUE, as in touching=apart, and "
                                    "%1 is not")
                            .arg(inQuotes(piece)));
        }
    }
    return values;
}

} // namespace

bool DetectorConventions::refusesSomeShapes() const {
    return convex || maxVertices > 0 || integers || !zeroSizes || leastSize > 0 ||
           greatestCoordinate < anyCoordinate;
}

bool DetectorConventions::hasPairing(std::uint32_t first, std::uint32_t second) const {
    return std::ranges::any_of(pairings, [&](colisa_pairing pairing) {
        return pairing.a == first && pairing.b == second;
    });
}

std::uint32_t DetectorConventions::shownKinds() const {
    std::uint32_t paired = pairings.empty() ? COLISA_EVERY_KIND : 0;
    for (const colisa_pairing pairing : pairings) {
        paired |= pairing.a | pairing.b;
    }
    return kinds & paired;
}

std::vector<ConventionEntry> entriesOf(const DetectorConventions& conventions) {
    std::vector<ConventionEntry> entries;
    for (const ConventionKey& key : conventionKeys()) {
        if (key.write && key.write(conventions) != key.write({})) {
            entries.push_back({key.name, key.write(conventions)});
        }
    }
    return entries;
}

std::string conventionsText(const std::vector<ConventionEntry>& entries) {
    const Overloaded valueText{[](bool flag) -> std::string { return flag ? "true" : "false"; },
                               [](double number) { return formatNumber(number); },
                               [](const std::string& word) { return word; },
                               [](const std::pair<double, double>& range) {
                                   return formatNumber(range.first) + ':' +
                                          formatNumber(range.second);
                               }};
    std::string text;
    for (const ConventionEntry& entry : entries) {
        text += (text.empty() ? "" : ",") + entry.key + '=' + std::visit(valueText, entry.value);
    }
    return text;
}

void applyConventions(std::string_view text, DetectorConventions& conventions) {
    const std::vector<ConventionKey>& keys = conventionKeys();
    for (const GivenValue& given : valuesIn(text)) {
        const auto key = std::ranges::find_if(
            keys, [&](const ConventionKey& each) { return each.name == given.key; });
        if (key == keys.end()) {
            throw Error(Message::tr("there is no convention %1. %2")
                            .arg(inQuotes(given.key),
                                 suggestNames(given.key, mapped(keys, &ConventionKey::name))));
        }
        key->read(given, conventions);
    }
    // Otherwise a pairing could name a kind that it is never shown, and pass with nothing asked.
    for (const colisa_pairing pairing : conventions.pairings) {
        conventions.kinds |= pairing.a | pairing.b;
    }
}

std::string mergedConventions(std::string_view earlier, std::string_view later) {
    std::vector<GivenValue> values = valuesIn(earlier);
    for (const GivenValue& given : valuesIn(later)) {
        std::erase_if(values, [&](const GivenValue& old) { return old.key == given.key; });
        values.push_back(given);
    }
    std::string text;
    for (const GivenValue& given : values) {
        text += (text.empty() ? "" : ",") + given.key + '=' + given.text;
    }
    return text;
}

std::uint32_t parseKinds(std::string_view list, const std::string& declaration) {
    const Words names = kindNames(COLISA_EVERY_KIND);
    std::uint32_t kinds = 0;
    for (const std::string& word : wordsOf(list)) {
        const auto found = std::ranges::find(names, word);
        if (found == names.end()) {
            throw Error(Message::tr("%1 names %2, which is no kind. %3")
                            .arg(declaration, inQuotes(word), suggestNames(word, names)));
        }
        kinds |= everyKind.at(static_cast<std::size_t>(found - names.begin()));
    }
    return kinds;
}

} // namespace colisa
