// What is checked before a patch is planned, and after.
#pragma once

#include "formats/tiled/planner.hpp"

namespace colisa::tiled {

/// Throws Error unless the scene seems to have come from that file, or from a copy of it.
void checkResemblance(const Scene& scene, const Reading& theirs, const QString& target);

/// `after` is the plan's text, read again. An edit that did not come back as it was made is added
/// to the plan's problems. Returns the records of the objects as they now are.
std::vector<ImportedObject> verifyPlan(Plan& plan, const Reading& after);

} // namespace colisa::tiled
