// What lint found, as a table and as files.
#pragma once

#include "lint/lint.hpp"
#include "report/exports.hpp"
#include "report/tables.hpp"

namespace colisa {

/// For the window. Commands give a rule by its name, which is never translated.
Message lintRuleTitle(const std::string& rule);

Table findingTable(std::span<const LintFinding> findings);

/// How many findings there are, and what the tolerance was.
Message lintSummary(const LintReport& report);

/// One for each finding, or one that passes if there are none.
std::vector<TestCase> testCasesOf(std::span<const LintFinding> findings);

/// In result_json.cpp.
std::string findingsJson(std::span<const LintFinding> findings);

} // namespace colisa
