#include "cli/command.hpp"
#include "report/mark_output.hpp"

namespace colisa {
namespace {

ExitStatus runMark(const Arguments& arguments, Console& console) {
    const std::string exercise = arguments.choice("--exercise", exerciseKeys());
    const ClassFolder folder = readClassFolder(arguments.path("DIR"));
    checkOutputs(arguments, "DIR", {"--csv", "--report"});
    console.note(markingWarning());
    const Catalogue catalogue = findDetectors(arguments, {indexForChecks}, console, true);
    const Marking marking = markAll(folder, exercise, catalogue, console.progress());
    if (const Message note = unmarkedNote(marking); !note.empty()) {
        console.note(note);
    }
    if (arguments.has("--csv")) {
        writeFile(arguments.path("--csv"), markingCsv(marking));
    }
    if (arguments.has("--report")) {
        writeFile(arguments.path("--report"), markingReport(marking, console.progress()));
    }
    if (arguments.has("--json")) {
        console.print(markingJson(marking));
    } else {
        console.printTable(markTable(marking));
        console.printParagraph({markingSummary(marking)});
    }
    return ExitFine;
}

} // namespace

Command markCommand() {
    return {"mark",
            Message::tr("Build, check and score a folder of students' answers. It runs their code, "
                        "and is not a sandbox"),
            {{"DIR", "", Message::tr("A folder with a source file or a folder for each student"),
              Option::Required},
             {"--exercise", "obb|quadtree", Message::tr("The exercise that they answer"),
              Option::Required},
             jsonOption(),
             {"--csv", "FILE", Message::tr("Write the marks as CSV, for a grade book")},
             {"--report", "FILE",
              Message::tr("Write an HTML page, with a picture of each one's smallest failure")}},
            runMark,
            "--report"};
}

} // namespace colisa
