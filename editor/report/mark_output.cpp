#include "report/mark_output.hpp"

#include "files/paths.hpp"
#include "paint/picture.hpp"
#include "report/check_output.hpp"
#include "report/html.hpp"
#include "scene/timeline.hpp"
#include "support/csv_text.hpp"
#include "support/path_text.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

Message nameOf(const Mark& mark) {
    return Message::verbatim(mark.submission.name.toStdString());
}

QString failureHtml(const Failure& failure, Progress& progress) {
    if (failure.example.trial.shapes.empty()) {
        return {};
    }
    const Scene scene = sceneAt(failure.scene(), failure.example.fault.frame / framesPerSecond);
    QString html =
        imageHtml(scenePicture(scene, PictureFormat::Png, {.longSide = 420}, progress), "png",
                  toQString(Message::tr("Its smallest failure, with shapes that truly collide "
                                        "hatched in red")));
    std::string shapes;
    for (const std::string& line : shapeLines(failure)) {
        shapes += line + '\n';
    }
    return shapes.empty() ? html : html + element("pre", Message::verbatim(shapes));
}

} // namespace

Message markingSummary(const Marking& marking) {
    return Message::tr("The exercise %1. Submissions: %2. Solved: %3.")
        .arg(inQuotes(marking.exercise), marking.marks.size(),
             std::ranges::count_if(marking.marks, &Mark::solved));
}

Message unmarkedNote(const Marking& marking) {
    return marking.otherFiles.isEmpty()
               ? Message()
               : Message::tr("Not marked, since they are not source files: %1")
                     .arg(marking.otherFiles.join(", ").toStdString());
}

Table markTable(const Marking& marking) {
    Table table{
        {{Message::tr("name"), TableColumn::Text,
          Message::tr("The name of the student's file or folder")},
         {Message::tr("score"), TableColumn::Number,
          Message::tr("From 0 to 100, by the share of cases that it got right. Only a submission "
                      "with no failure gets 100")},
         {Message::tr("result"), TableColumn::Text,
          Message::tr("Whether the exercise is solved, or else the main thing that is wrong")}}};
    for (const Mark& mark : marking.marks) {
        table.rows.push_back(
            {nameOf(mark), TableCell::of(mark.score),
             mark.solved
                 ? TableCell(Message::tr("solved"),
                             Message::tr("It passed every case of the exercise"), TableCell::Good)
                 : TableCell(mark.cause, mark.cause)});
    }
    return table;
}

std::string markingCsv(const Marking& marking) {
    std::string csv = "name,solved,score,cause,file\r\n";
    for (const Mark& mark : marking.marks) {
        csv += csvText(mark.submission.name.toStdString()) + (mark.solved ? ",true," : ",false,") +
               std::to_string(mark.score) + ',' + csvText(mark.cause.english()) + ',' +
               csvText(shownName(mark.submission.path).toStdString()) + "\r\n";
    }
    return legible(csv);
}

QByteArray markingReport(const Marking& marking, Progress& progress) {
    QString html = element("p", markingSummary(marking)) + tableHtml(markTable(marking)) +
                   (marking.otherFiles.isEmpty() ? "" : element("p", unmarkedNote(marking))) +
                   element("p", Message::tr("Each picture is the smallest case on which that "
                                            "submission fails. Shapes that truly collide are "
                                            "hatched in red."));
    for (const Mark& mark : marking.marks) {
        if (mark.solved) {
            continue;
        }
        html += element("h2", Message::tr("%1: %2 of 100").arg(nameOf(mark), mark.score)) +
                element("p", mark.cause) +
                (mark.failure ? failureHtml(*mark.failure, progress) : "");
        if (!mark.output.empty()) {
            html += "<details>" + element("summary", Message::tr("What it printed")) +
                    element("pre", Message::verbatim(mark.output)) + "</details>\n";
        }
    }
    return htmlPage(Message::tr("Marks for the exercise %1").arg(inQuotes(marking.exercise)), html);
}

} // namespace colisa
