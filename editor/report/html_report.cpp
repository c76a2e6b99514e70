#include "report/exports.hpp"

#include "files/shell_word.hpp"
#include "report/chart.hpp"
#include "report/html.hpp"
#include "report/machine.hpp"
#include "report/wording.hpp"
#include "translation/text.hpp"

#include <QDateTime>

namespace colisa {
namespace {

QString chartHtml(const Chart& chart) {
    return imageHtml(chartPicture(chart, PictureFormat::Svg), "svg+xml", chart.title);
}

QString disagreementsHtml(const Row& row, const Scene& scene, const FrameClock& clock) {
    constexpr std::size_t mostRows = 100;
    std::vector<JudgedPair> pairs = row.judgement.listed;
    std::ranges::stable_sort(
        pairs, [](const JudgedPair& a, const JudgedPair& b) { return a.kind < b.kind; });
    Table table{{{Message::tr("pair")},
                 {Message::tr("first shape")},
                 {Message::tr("second shape")},
                 {Message::tr("frame"), TableColumn::Number}}};
    ShapeFinder finder(scene);
    for (const JudgedPair& pair : std::span(pairs).first(std::min(pairs.size(), mostRows))) {
        const auto labelOf = [&](Slot slot) {
            return shapeLabel(finder.shapeAt(slot, clock.timeOf(pair.frame)));
        };
        table.rows.push_back({pairKindName(pair.kind), labelOf(pair.a), labelOf(pair.b),
                              Message::tr("%1").arg(pair.frame)});
    }
    QString html;
    for (const Message& finding : row.findingsAndCaveats()) {
        html += element("p", Message::tr("%1: %2").arg(row.name, finding));
    }
    const Message summary =
        (pairs.size() > mostRows ? Message::tr("%1: the first %2 of its disagreements")
                                 : Message::tr("%1: its disagreements (%2)"))
            .arg(row.name, table.rows.size());
    return pairs.empty() ? html
                         : html + "<details>" + element("summary", summary) + tableHtml(table) +
                               "</details>\n";
}

Table machineTable() {
    const Machine machine = thisMachine();
    const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    return {{{Message::tr("made")}, {Message::verbatim(now.toStdString())}},
            {{Message::tr("processor"),
              Message::tr("%1; cores: %2").arg(machine.processor, machine.cores)},
             {Message::tr("system"), Message::verbatim(machine.system)},
             {Message::tr("versions"),
              Message::verbatim(listOf({"colisa " + machine.colisa, "Qt " + machine.qt,
                                        "Boost " + machine.boost, machine.compiler}))}}};
}

/// For a POSIX shell.
QString commandLine(const Comparison& comparison, const SceneSource& source) {
    QStringList arguments{"compare",
                          source.file.startsWith('-') ? "./" + source.file : source.file};
    for (const std::string& word : source.options.arguments()) {
        arguments << QString::fromStdString(word);
    }
    for (const Row& row : comparison.rows) {
        arguments << (row.isLog ? "--pairs" : "-d") << QString::fromStdString(row.name);
    }
    if (!comparison.assumed.empty()) {
        arguments << "--assume" << QString::fromStdString(comparison.assumed);
    }
    const auto addUnless = [&](double usual, const char* option, double value) {
        if (value != usual) {
            arguments << option << QString::fromStdString(formatNumber(value));
        }
    };
    const Asking& asking = comparison.asking;
    if (!comparison.isOfPairs()) {
        arguments << "--ask" << asking.question->key() << "--seed" << QString::number(asking.seed);
    }
    addUnless(0, "--probes", static_cast<double>(asking.probes.value_or(0)));
    addUnless(framesPerSecond, "--fps", comparison.clock.rate);
    addUnless(comparison.isRecorded ? 0 : 1, "--frames", comparison.frames);
    addUnless(1, "--threads", comparison.threads);
    if (comparison.isRecorded || comparison.firstNumber != 0) {
        arguments << "--frame" << QString::number(comparison.firstNumber);
    } else {
        addUnless(0, "--time", comparison.startTime);
    }
    addUnless(defaultTimeout, "--timeout", comparison.timeout);
    std::ranges::transform(arguments, arguments.begin(), shellWord);
    return "colisa " + arguments.join(' ');
}

/// Of a recording: the first frame in which something is wrong, or else the busiest.
FrameNumber frameToPicture(const Comparison& comparison) {
    std::optional<FrameNumber> first;
    for (const Row& row : comparison.rows) {
        if (row.firstWrongFrame) {
            first = std::min(row.firstWrongFrame->number, first.value_or(INT64_MAX));
        }
    }
    return first.value_or(comparison.isRecorded ? comparison.busiestNumber
                                                : comparison.firstNumber);
}

} // namespace

QByteArray htmlReport(const Comparison& comparison, const Scene& scene, const SceneSource& source,
                      Progress& progress) {
    const Message title =
        scene.info.name.empty()
            ? Message::tr("Collision detectors compared")
            : Message::tr("Collision detectors compared on %1").arg(scene.info.name);
    QString notes;
    const PictureOptions picture{.longSide = 1200,
                                 .note = [&](const Message& note) { notes += element("p", note); }};
    const FrameNumber pictured = frameToPicture(comparison);
    if (comparison.isRecorded) {
        notes = element("p", Message::tr("The picture is of frame %1.").arg(pictured));
    }
    QString html = imageHtml(
        scenePicture(sceneAt(scene, comparison.clock.timeOf(pictured)), PictureFormat::Png, picture,
                     progress),
        "png",
        toQString(Message::tr("The scene. Shapes that overlap are hatched in red, and those that "
                              "only touch are amber")));
    html += notes;
    html += element("h2", Message::tr("Results")) + element("p", referenceSummary(comparison)) +
            tableHtml(verdictTable(comparison));
    if (const Message note = timingNote(comparison); !note.empty()) {
        html += element("p", note);
    }
    html += element(
        "p",
        comparison.isOfPairs()
            ? Message::tr("A chain is one detector, or several joined by +. Its pairs are checked "
                          "by a referee, which works out the right answer independently. A missed "
                          "pair is always wrong. An extra pair is wrong only if the chain claims "
                          "to be exact on those kinds of shape. A borderline pair is so close to "
                          "just touching that either answer is allowed.")
            : Message::tr("Where several answers are right, as at a corner, the referee "
                          "allows each. A loose "
                          "answer is that of a volume round the shape, and is not judged."));
    if (comparison.hasChains()) {
        html += chartHtml(timesChart(comparison)) +
                (comparison.frames > 1 ? chartHtml(frameChart(comparison)) : QString());
        html += element("h2", Message::tr("Links")) + tableHtml(linkTable(comparison));
    }

    QString disagreements;
    for (const Row& row : comparison.rows) {
        disagreements += disagreementsHtml(row, scene, comparison.clock);
    }
    html +=
        element("h2", Message::tr("Disagreements with the referee")) +
        (disagreements.isEmpty() ? element("p", Message::tr("There are none.")) : disagreements);
    html += element("h2", Message::tr("To repeat it")) +
            element("pre", Message::verbatim(commandLine(comparison, source).toStdString())) +
            tableHtml(machineTable());
    return htmlPage(title, html);
}

} // namespace colisa
