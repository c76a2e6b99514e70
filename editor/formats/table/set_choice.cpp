#include "formats/table/set_choice.hpp"

namespace colisa::table {

SetChoice::SetChoice(const Columns& columns) {
    for (const ColumnSet& set : allColumnSets()) {
        Roles needs;
        for (const Role role : set.roles) {
            needs.set(role);
        }
        const Roles reads = needs[X1] ? Roles(needs).set(Radius).set(Diameter) : needs;
        if (columns.has(set)) {
            m_candidates.push_back({&set, needs, reads, columns.isSpare(set)});
        }
    }
    std::ranges::stable_partition(m_candidates,
                                  [](const Candidate& each) { return !each.isSpare; });
}

const ColumnSet* SetChoice::choose(std::uint32_t kinds, Roles filled,
                                   const std::function<bool(Role)>& isZero) const {
    const auto isWhole = [&](const Candidate& each) {
        return (each.set->kinds & kinds) != 0 && (each.needs & ~filled).none();
    };
    if (std::ranges::count_if(m_candidates, isWhole) == 1) { // as in nearly every row
        return std::ranges::find_if(m_candidates, isWhole)->set;
    }

    std::vector<Candidate> rivals;
    std::ranges::copy_if(m_candidates, std::back_inserter(rivals),
                         [&](const Candidate& each) { return (each.set->kinds & kinds) != 0; });
    const auto hasGap = [&](const Candidate& each) { return (each.needs & ~filled).any(); };
    if (std::ranges::all_of(rivals, hasGap)) {
        const auto fullest = std::ranges::max_element(
            rivals, {}, [&](const Candidate& each) { return (each.needs & filled).count(); });
        return rivals.empty() ? nullptr : fullest->set;
    }
    std::erase_if(rivals, hasGap);

    // Programs fill the cells that a row does not use with zeros. So the set that is meant is the
    // one that leaves only zeros in its rivals' cells.
    Roles notZero;
    for (std::size_t role = Wkt; role <= Radius; ++role) {
        notZero[role] = filled[role] && !isZero(static_cast<Role>(role));
    }
    const auto leavesOnlyZeros = [&](const Candidate& each) {
        return std::ranges::none_of(rivals, [&](const Candidate& rival) {
            return (rival.needs & notZero & ~each.reads).any();
        });
    };
    auto meant = std::ranges::find_if(rivals, leavesOnlyZeros);
    if (!rivals.front().isSpare && (meant == rivals.end() || kinds != anyKind)) {
        std::erase_if(rivals, [](const Candidate& each) { return each.isSpare; });
        meant = std::ranges::find_if(rivals, leavesOnlyZeros);
    }
    if (meant != rivals.end()) {
        return meant->set;
    }
    // Games often log a box both by its sides and by its size.
    const ColumnSet& first = *rivals.front().set;
    const ColumnSet& last = *rivals.back().set;
    if (kinds != anyKind || (rivals.front().isSpare && (first.kinds & last.kinds) != 0)) {
        return &first;
    }
    throw Error(Message::tr("it is ambiguous, since it has both %1 and %2. Empty one set, or add a "
                            "column \"kind\"")
                    .arg(namesOf(first), namesOf(last)));
}

} // namespace colisa::table
