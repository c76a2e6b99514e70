#include "formats/table/header.hpp"

#include "formats/wkt_format.hpp"

namespace colisa::table {
namespace {

constexpr std::size_t mostTitleRows = 100;
constexpr std::string_view usualSeparators = ",;\t";
constexpr std::string_view rareSeparators = "| ";

/// Moves to the next row. A fault ends the search here, and is met again on reading.
bool advance(Records& records) try { return records.next(); } catch (const Error&) {
    return false;
}

/// Takes off a first line such as "sep=;", which a spreadsheet shows as no row.
std::string takeDeclaredSeparator(std::string_view& text) {
    if (!text.starts_with("sep=") && !text.starts_with("\"sep=")) {
        return {};
    }
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string declared(text.substr(0, end).substr(text.find('=') + 1, 1));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    return declared;
}

/// The row that is most like a header, of those seen so far.
struct HeaderSearch {
    std::string_view text;
    const HeaderScorer& scoreOf;
    std::optional<Records> best{};
    HeaderScore bestScore{false, 1};

    void tryWith(char separator) {
        Records records(text, separator);
        for (std::size_t seen = 0; seen < mostTitleRows && advance(records); ++seen) {
            const HeaderScore score = scoreOf(records.cells());
            // Text in a later row may look like a header with another separator, so the earlier of
            // two sure rows wins.
            const bool hasRival = best && bestScore.isSure() && best->offset() != records.offset();
            if (hasRival ? score.isSure() && records.offset() < best->offset()
                         : score > bestScore) {
                bestScore = score;
                best = records;
            }
            if (score.isSure()) {
                return;
            }
        }
    }
};

/// The header that a row is, allowing for the habits of numpy and R.
Header headerFrom(const Records& row, std::string_view text) {
    Header header{row, row.cells(), nextRowOf({text, row.separator()}).offset() != row.offset()};
    std::vector<std::string>& headings = header.headings;

    if (QByteArrayView(row.line()).trimmed().endsWith(std::string{row.separator(), '"', '"'})) {
        headings.emplace_back(); // an empty heading at the end is meant, if it is in quotes
    }
    // numpy writes the header as a comment, and as it was given, whatever separates the numbers.
    if (row.line().starts_with('#')) {
        if (row.separator() == ' ' && headings[0] == "#" &&
            header.firstRow().size() != headings.size()) {
            headings.erase(headings.begin());
        }
        for (const char separator : {',', ';', '\t', ' '}) {
            Header other = header;
            other.rows.setSeparator(separator);
            if (header.firstRow().size() == 1 && other.firstRow().size() == headings.size()) {
                return other;
            }
        }
    }
    // R starts each row with its name in quotes, and pandas prints each with its number. Neither
    // need give that column a heading.
    const Records first = nextRowOf(row);
    if (first.cells().size() != headings.size() + 1) {
        return header;
    }
    const std::string& name = first.cells()[0];
    const bool isFromR = row.line().starts_with('"') &&
                         first.line().starts_with('"' + name + '"' + row.separator()) &&
                         (row.separator() == ' ' || name == "1");
    const bool isFromPandas =
        row.separator() == ' ' && row.line().starts_with("  ") && first.line().starts_with("0 ");
    if (isFromR || isFromPandas) {
        headings.insert(headings.begin(), "");
    }
    return header;
}

/// Counts the cells that are numbers. A cell of WKT counts as two, as the x and y of a point would.
std::size_t numbersIn(const std::vector<std::string>& cells) {
    std::size_t count = 0;
    for (const std::string& cell : cells) {
        const Numeral numeral(cell);
        count += numeral.withPoint || numeral.withComma ? 1 : 0;
        count += isWkt(cell) ? 2 : 0;
    }
    return count;
}

/// Whether this is the first row of data, which is so if it has several numbers. A row with only
/// one is taken as damaged data, and not as a header, if the next row is as long and has several.
bool startsTheNumbers(const Records& row) {
    const std::size_t numbers = numbersIn(row.cells());
    if (numbers != 1) {
        return numbers > 1;
    }
    const Records next = nextRowOf(row);
    return next.cells().size() == row.cells().size() && numbersIn(next.cells()) > 1;
}

/// For headings that mean nothing to us, or none: the data starts at the first row of numbers, and
/// the row before it is the header if it has about as many cells.
std::optional<Header> headerByNumbers(std::string_view text, std::string_view separators) {
    std::optional<Header> best;
    std::size_t most = 2;
    for (const char separator : separators) {
        Records before(text, separator);
        Records row = before;
        bool found = false;
        for (std::size_t seen = 0; !found && seen < mostTitleRows; ++seen) {
            before = row;
            found = advance(row) && startsTheNumbers(row);
        }
        const std::size_t numbers =
            std::max(numbersIn(row.cells()), numbersIn(nextRowOf(row).cells()));
        if (!found || numbers < most) {
            continue;
        }
        most = numbers;
        const std::size_t size = row.cells().size();
        if (row.line().starts_with(std::string{separator, '0', separator, '1'})) {
            best = headerFrom(row, text); // pandas numbers the columns that have no names
        } else if (!before.cells().empty() && before.cells().size() + 1 >= size) {
            best = headerFrom(before, text);
        } else {
            best = Header{before, std::vector<std::string>(size), !before.cells().empty()};
        }
    }
    return best;
}

} // namespace

Records nextRowOf(Records records) {
    advance(records);
    return records;
}

std::vector<std::string> Header::firstRow() const {
    return nextRowOf(rows).cells();
}

std::optional<Header> findHeader(std::string_view text, const HeaderScorer& scoreOf) {
    const std::string declared = takeDeclaredSeparator(text);
    HeaderSearch search{text, scoreOf};
    for (const char separator : declared + std::string(usualSeparators)) {
        search.tryWith(separator);
    }
    // A title has spaces between its words, so those separate cells only if nothing else does.
    for (const char separator : search.bestScore.hasColumnSet ? "" : rareSeparators) {
        search.tryWith(separator);
    }
    if (search.bestScore.hasColumnSet) {
        return headerFrom(*search.best, text);
    }
    // Of two separators that give as many numbers, the later wins: "1, 2" has commas.
    std::optional<Header> byNumbers = headerByNumbers(text, " ,;\t|" + declared);
    const bool mayBeATitle = search.best && search.best->separator() == ' ' && byNumbers;
    return search.best && !mayBeATitle ? headerFrom(*search.best, text) : byNumbers;
}

} // namespace colisa::table
