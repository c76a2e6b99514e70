// Working out which conventions a chain has, from the cases that it fails. docs/conventions.md
// gives the method.
#pragma once

#include "check/survey.hpp"

namespace colisa {

/// A shrunk failure that one convention explains.
struct Explained {
    std::string convention; ///< Its key.
    Finding finding;
};

struct Inference {
    Chain chain; ///< With the conventions that were found.
    std::vector<ConventionEntry> added;
    std::vector<ConventionEntry> suggested; ///< Those, and the ones that it declares already.
    std::vector<Explained> explained;

    /// For each attack that failed at first, the place of one of those that accounts for it.
    std::map<std::size_t, std::size_t> explanationByAttack;

    /// What still fails under those conventions, when all the cases are run again.
    std::vector<Finding> remaining;
};

/// `first` is the chain's survey as it was declared. None if no convention explains any of that.
std::optional<Inference> inferConventions(const Chain& chain, const Survey& first,
                                          std::uint64_t seed, Surveyor& surveyor,
                                          CaseRunner& runner);

} // namespace colisa
