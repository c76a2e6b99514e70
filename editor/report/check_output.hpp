// A check's result in words, files and formats for programs.
#pragma once

#include "check/check.hpp"
#include "report/exports.hpp"
#include "report/tables.hpp"

namespace colisa {

Message checkSummary(const CheckResult& result);
Table attackTable(const CheckResult& result);

/// A sentence for each sort of case that neither passed nor failed.
std::vector<Message> checkCaveats(const CheckResult& result);

/// Those of them about answers that are missing or imperfect, but do not fail the check.
std::vector<Message> checkWarnings(const CheckResult& result);

/// The failure at that place, with its number and any convention that would explain it.
Message failureText(const CheckResult& result, std::size_t place);

/// Its shapes as a scene file has them, if they are few.
std::vector<std::string> shapeLines(const Failure& failure);

/// Saves each failure in the folder, which is made if need be, and returns their paths. No file
/// with other contents is replaced. Throws Error.
QStringList saveFailures(const CheckResult& result, const QString& folder);

/// For a POSIX shell: what shows the failure again, from its saved scene where that can.
QString commandToRepeat(const CheckResult& result, const Failure& failure, const QString& path);

// For these two, `paths` are the saved scenes'. The second is in result_json.cpp.
std::vector<TestCase> testCasesOf(const CheckResult& result, const QStringList& paths);
std::string checkJson(const CheckResult& result, const QStringList& paths);

} // namespace colisa
