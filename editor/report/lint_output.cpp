#include "report/lint_output.hpp"

namespace colisa {
namespace {

Message placeOfFinding(const LintFinding& finding) {
    return Message::verbatim(formatNumber(roundedTo(8, finding.at.x)) + ", " +
                             formatNumber(roundedTo(8, finding.at.y)));
}

} // namespace

Message lintRuleTitle(const std::string& rule) {
    const std::map<std::string, Message> titles{
        {"duplicate", Message::tr("duplicate")}, {"gap", Message::tr("gap")},
        {"step", Message::tr("step")},           {"stuck", Message::tr("stuck")},
        {"sliver", Message::tr("sliver")},       {"seam", Message::tr("seam")},
        {"engine", Message::tr("engine")}};
    return titles.at(rule);
}

Table findingTable(std::span<const LintFinding> findings) {
    Table table{{{Message::tr("rule")},
                 {Message::tr("size"), TableColumn::Number},
                 {Message::tr("at")},
                 {Message::tr("problem")}}};
    table.rows = mapped(findings, [](const LintFinding& finding) {
        return std::vector<TableCell>{Message::verbatim(finding.rule),
                                      Message::verbatim(formatNumber(roundedTo(6, finding.size))),
                                      placeOfFinding(finding), finding.message};
    });
    return table;
}

Message lintSummary(const LintReport& report) {
    const auto dismissed = std::ranges::count(report.findings, true, &LintFinding::isDismissed);
    const auto open = std::ssize(report.findings) - dismissed;
    Message summary =
        open == 0 ? Message::tr("No problems.") : Message::tr("Problems: %1.").arg(open);
    if (dismissed > 0) {
        summary = Message::tr("%1 Dismissed: %2.").arg(summary, dismissed);
    }
    return report.staticShapes == 0
               ? Message::tr("No shape is static, so most rules could not be checked: mark the "
                             "level's walls and floors as static. %1")
                     .arg(summary)
               : Message::tr("%1 Tolerance: %2.").arg(summary, roundedTo(4, report.tolerance));
}

std::vector<TestCase> testCasesOf(std::span<const LintFinding> findings) {
    std::vector<TestCase> cases = mapped(findings, [](const LintFinding& finding) {
        const auto ids =
            mapped(finding.dismissal().shapes, [](ShapeId id) { return std::to_string(id); });
        const std::string details =
            finding.message.english() + " At " + placeOfFinding(finding).english() + ".\n";
        return TestCase{.name = finding.rule + ": " + listOf(ids),
                        .verdict = finding.isOnlyAdvice() ? Verdict::Pass : Verdict::Wrong,
                        .message = finding.message.english(),
                        .details = details,
                        .output = finding.isOnlyAdvice() ? details : ""};
    });
    return cases.empty() ? std::vector{TestCase{"no problems"}} : cases;
}

} // namespace colisa
