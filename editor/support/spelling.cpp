#include "support/spelling.hpp"

#include <algorithm>

namespace colisa {
namespace {

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The restricted Damerau-Levenshtein distance, ignoring case: a swap of neighbours is one edit.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1,
                                               std::vector<std::size_t>(b.size() + 1));
    const auto same = [&](std::size_t i, std::size_t j) {
        return folded(a[i - 1]) == folded(b[j - 1]);
    };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

std::optional<std::string> nearestName(std::string_view typed,
                                       const std::vector<std::string>& names) {
    std::optional<std::string> nearest;
    std::size_t least = std::min<std::size_t>(typed.size() / 3, 2) + 1;
    for (const std::string& name : names) {
        const std::size_t distance =
            typed.size() > name.size() + least ? least : editDistance(typed, name);
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

Message suggestNames(std::string_view typed, const std::vector<std::string>& names) {
    if (listOf(names).empty()) {
        return Message::tr("There are none to choose from");
    }
    if (const auto nearest = nearestName(typed, names)) {
        return Message::tr("Did you mean %1? Choose from: %2")
            .arg(inQuotes(*nearest), listOf(names));
    }
    return Message::tr("Choose from: %1").arg(listOf(names));
}

} // namespace colisa
