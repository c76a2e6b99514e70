// Help with misspelt names.
#pragma once

#include "support/message.hpp"

namespace colisa {

/// Returns the name that `typed` is most likely a misspelling of, if any is close enough.
std::optional<std::string> nearestName(std::string_view typed,
                                       const std::vector<std::string>& names);

/// "Did you mean ...? Choose from: ...", to follow a message about an unknown name.
Message suggestNames(std::string_view typed, const std::vector<std::string>& names);

} // namespace colisa
