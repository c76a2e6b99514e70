#include "cli/command.hpp"
#include "report/advice.hpp"
#include "report/exports.hpp"

namespace colisa {
namespace {

ExitStatus runRecommend(const Arguments& arguments, Console& console) {
    const double budget = arguments.number("--budget", 0.1, 1e6, defaultBudget);
    const Scene scene = openScene(arguments, "FILE", console);
    const Recommendation advice =
        recommend(scene, findDetectors(arguments, {}, console), budget, console.progress());
    if (arguments.has("--json")) {
        console.print(recommendationJson(advice));
    } else {
        console.printParagraph(adviceText(advice));
        console.printTable(evidenceTable(advice));
    }
    return ExitFine;
}

} // namespace

Command recommendCommand() {
    return {"recommend",
            Message::tr("Choose the fastest broad phase and exact test for a scene or a recording, "
                        "and say why"),
            withImportOptions(
                {fileOption(),
                 {"--budget", "S", Message::tr("Seconds to spend (default %1)").arg(defaultBudget)},
                 jsonOption()}),
            runRecommend};
}

} // namespace colisa
