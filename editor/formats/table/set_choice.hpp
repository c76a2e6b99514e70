#pragma once

#include "formats/table/columns.hpp"

#include <bitset>

namespace colisa::table {

using Roles = std::bitset<RoleCount>;

/// Decides which set of columns gives a row's shape, in a table that has several.
class SetChoice {
public:
    explicit SetChoice(const Columns& columns);

    /// Of the sets that can give one of `kinds`, picks the one whose cells are all `filled`, or
    /// else the fullest, so that an error names its gap. Null if the table has no such set.
    /// Throws Error if the row holds two shapes.
    const ColumnSet* choose(std::uint32_t kinds, Roles filled,
                            const std::function<bool(Role)>& isZero) const;

private:
    struct Candidate {
        const ColumnSet* set;
        Roles needs;
        Roles reads; ///< With the optional ones.
        bool isSpare;
    };

    std::vector<Candidate> m_candidates; ///< The spare ones are last.
};

} // namespace colisa::table
