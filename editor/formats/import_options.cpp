#include "formats/import_options.hpp"

#include "formats/table/roles.hpp"
#include "formats/table/syntax.hpp"
#include "formats/table/table_format.hpp"
#include "support/spelling.hpp"

#include <sstream>

namespace colisa {

std::vector<ColumnChoice> parseColumnChoices(const std::vector<std::string>& lists) {
    const std::vector<std::string> meanings = table::columnMeanings();
    std::vector<ColumnChoice> choices;
    for (const std::string& list : lists) {
        std::istringstream items(list);
        std::size_t number = 1;
        for (std::string item; std::getline(items, item, ','); ++number) {
            const std::size_t equals = item.find('=');
            const std::string meaning(table::trimmed(item.substr(0, equals)));
            if (table::trimmed(item).empty()) {
                continue;
            }
            if (meaning != meanings.front() && !table::meaningOf(meaning)) {
                throw Error(Message::tr("--columns takes MEANING=COLUMN, and %1 is no meaning. %2")
                                .arg(inQuotes(meaning), suggestNames(meaning, meanings)));
            }
            choices.push_back(
                {meaning, equals == std::string::npos
                              ? '#' + std::to_string(number)
                              : std::string(table::trimmed(item.substr(equals + 1)))});
        }
    }
    return choices;
}

std::vector<std::string> importArguments(const ImportOptions& options) {
    std::vector<std::string> words;
    const auto add = [&](const std::string& option, const std::string& value) {
        words.insert(words.end(), {option, value});
    };
    for (const std::string& layer : options.solidLayers) {
        add("--solid", layer);
    }
    for (const std::string& layer : options.staticLayers) {
        add("--static", layer);
    }
    if (!options.namesGroups) {
        words.emplace_back("--no-groups");
    }
    if (options.fromCorner) {
        add("--anchor", "corner");
    }
    if (options.radians) {
        add("--angles", "radians");
    }
    if (options.decimalMark != '\0') {
        add("--decimal", options.decimalMark == '.' ? "point" : "comma");
    }
    std::string columns;
    for (const auto& [meaning, column] : options.columns) {
        columns.append(columns.empty() ? "" : ",").append(meaning).append("=").append(column);
    }
    if (!columns.empty()) {
        add("--columns", columns);
    }
    return words;
}

} // namespace colisa
