// The conventions that `check` has worked out, as words and as a line of code.
#pragma once

#include "check/check.hpp"

namespace colisa {

/// One sentence on what they are, and on which failures they explain. The result must have some.
Message conventionsFound(const CheckResult& result);

/// The line that declares the suggested conventions, in the language of the result's plugin.
std::string lineToPaste(const CheckResult& result);

/// Where that line goes.
Message whereToPaste(const CheckResult& result);

/// For `--assume`: what it was given, and the conventions that were worked out.
std::string conventionsToAssume(const CheckResult& result);

} // namespace colisa
