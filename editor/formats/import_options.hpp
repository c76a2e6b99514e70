#pragma once

#include <string>
#include <vector>

namespace colisa {

/// What the user says that a column of a table means.
struct ColumnChoice {
    std::string meaning; ///< "property", or any heading that is known.
    std::string column;  ///< Its heading, or "#3" for the third.
    bool operator==(const ColumnChoice&) const = default;
};

/// Choices about an import that the file itself does not record.
struct ImportOptions {
    std::vector<std::string> solidLayers{}; ///< Tile layers whose filled cells become boxes.
    std::vector<std::string> staticLayers{};
    bool fromCorner = false; ///< In a table, x and y are a box's corner, and not its centre.
    bool radians = false;
    char decimalMark = '\0';  ///< A point or a comma, or zero to infer it from the table.
    bool staticTiles = false; ///< Every tile layer is static.
    bool namesGroups = true;  ///< The name of a group of layers stands for all that are in it.
    std::vector<ColumnChoice> columns{};
};

/// Reads the values of --columns. Each is a list of MEANING=COLUMN, or of meanings in the order of
/// the columns, separated by commas. Throws Error for a meaning that is unknown.
std::vector<ColumnChoice> parseColumnChoices(const std::vector<std::string>& lists);

/// The command line's words for the options. It has none for `staticTiles`, so give it those of a
/// LoadedScene.
std::vector<std::string> importArguments(const ImportOptions& options);

} // namespace colisa
