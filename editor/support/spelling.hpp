// Help with misspelt names.
#pragma once

#include "support/message.hpp"

namespace colisa {

/// The name that `typed` is most likely a slip for, if any is near.
std::optional<std::string> nearestName(std::string_view typed,
                                       const std::vector<std::string>& names);

/// "Did you mean ...? Choose from: ...", to follow a message about an unknown name.
Message suggestNames(std::string_view typed, const std::vector<std::string>& names);

} // namespace colisa
