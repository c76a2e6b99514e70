#include "formats/table/options.hpp"

#include "formats/table/roles.hpp"
#include "formats/table/syntax.hpp"
#include "formats/table/table_format.hpp"
#include "support/spelling.hpp"

#include <sstream>

namespace colisa::table {
namespace {

/// Each list is of MEANING=COLUMN, or of meanings in the order of the columns, separated by commas.
std::vector<ColumnChoice> parseColumnChoices(const std::vector<std::string>& lists) {
    const std::vector<std::string> meanings = columnMeanings();
    std::vector<ColumnChoice> choices;
    for (const std::string& list : lists) {
        std::istringstream items(list);
        std::size_t number = 1;
        for (std::string item; std::getline(items, item, ','); ++number) {
            const std::size_t equals = item.find('=');
            const std::string meaning(trimmed(item.substr(0, equals)));
            if (trimmed(item).empty()) {
                continue;
            }
            if (meaning != meanings.front() && !meaningOf(meaning)) {
                throw Error(Message::tr("--columns takes MEANING=COLUMN, and %1 is no meaning. %2")
                                .arg(inQuotes(meaning), suggestNames(meaning, meanings)));
            }
            choices.push_back({meaning, equals == std::string::npos
                                            ? '#' + std::to_string(number)
                                            : std::string(trimmed(item.substr(equals + 1)))});
        }
    }
    return choices;
}

} // namespace

std::vector<ImportOption> tableOptions() {
    return {
        {"--anchor",
         "centre|corner",
         Message::tr(
             "In a table, whether a box's x and y are its centre or its corner (default centre)"),
         false,
         {"centre", "center", "corner"}},
        {"--angles",
         "degrees|radians",
         Message::tr("In a table, the unit of angles (default degrees)"),
         false,
         {"degrees", "radians"}},
        {"--y-axis",
         "up|down",
         Message::tr("In a table, which way y points; on a screen it is down (default up)"),
         false,
         {"up", "down"}},
        {"--decimal",
         "point|comma",
         Message::tr("In a table, the decimal mark (default: as its numbers show)"),
         false,
         {"point", "comma"}},
        {"--columns", "MEANING=COLUMN,...",
         Message::tr("In a table, what columns mean, as in x=px,y=py,radius=#3; or a meaning for "
                     "each in order, as in x,y,radius"),
         true}};
}

Options::Options(const ImportOptions& given)
    : fromCorner(given.text("--anchor") == "corner"), radians(given.text("--angles") == "radians"),
      yIsDown(given.text("--y-axis") == "down"),
      columns(parseColumnChoices(given.all("--columns"))) {
    if (given.has("--decimal")) {
        decimalMark = given.text("--decimal") == "point" ? '.' : ',';
    }
}

} // namespace colisa::table
