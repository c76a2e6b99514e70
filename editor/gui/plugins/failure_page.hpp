#pragma once

#include "check/investigation.hpp"
#include "gui/documents/workspace.hpp"

namespace colisa {

/// Opens its scene in a new tab, at the moment when it goes wrong, with its shapes selected or
/// marked. `owner` starts the tab's name. Returns the banner that explains it.
Banner* openFailure(const Failure& failure, const QString& owner, Workspace& workspace);

} // namespace colisa
