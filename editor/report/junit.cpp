#include "report/exports.hpp"

#include "report/wording.hpp"
#include "support/path_text.hpp"

#include <QXmlStreamWriter>

namespace colisa {
namespace {

/// XML cannot hold most control characters, even escaped.
QString xmlText(const std::string& bytes) {
    QString text = QString::fromStdString(legible(bytes));
    for (QChar& letter : text) {
        const bool control = letter < ' ' && letter != '\n' && letter != '\t';
        letter =
            control || letter.unicode() >= 0xFFFE ? QChar(QChar::ReplacementCharacter) : letter;
    }
    return text;
}

} // namespace

std::vector<TestCase> testCasesOf(const Comparison& comparison) {
    std::vector<TestCase> cases;
    for (const Row& row : comparison.rows) {
        TestCase& test =
            cases.emplace_back(TestCase{.name = row.name,
                                        .verdict = row.verdict,
                                        .output = row.output,
                                        .seconds = roundedTo(3, row.ms.median / 1000)});
        if (row.verdict == Verdict::Pass && row.isTooSlow()) {
            test.verdict = Verdict::Wrong;
            test.failureType = "slower";
            test.message = row.findings.back().english();
        }
        const Tally& tally = row.judgement.tally;
        test.skipped = test.verdict == Verdict::Pass &&
                       (tally.asked > 0 ? tally.unanswered == tally.asked
                                        : tally.skipped > 0 && tally.skipped == tally.pairs);
        for (const Message& finding : row.findings) {
            test.message = test.message.empty() ? finding.english() : test.message;
            test.details += finding.english() + '\n';
        }
        for (const Message& caveat : row.caveats) {
            test.output += caveat.english() + '\n';
        }
    }
    return cases;
}

QByteArray junitReport(const std::string& suite, const std::vector<TestCase>& cases) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto writeCount = [&](const char* name, const auto& counts) {
        xml.writeAttribute(name, QString::number(std::ranges::count_if(cases, counts)));
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", xmlText(suite));
        xml.writeAttribute("tests", QString::number(cases.size()));
        writeCount("failures", [](const TestCase& test) { return test.verdict == Verdict::Wrong; });
        writeCount("errors", [](const TestCase& test) { return test.verdict > Verdict::Wrong; });
    }
    writeCount("skipped", [](const TestCase& test) { return test.skipped; });
    for (const TestCase& test : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", xmlText(test.name));
        xml.writeAttribute("classname", xmlText(suite));
        xml.writeAttribute("time", QString::number(test.seconds, 'f', 6));
        if (test.skipped) {
            xml.writeEmptyElement("skipped");
        } else if (test.verdict != Verdict::Pass) {
            xml.writeStartElement(test.verdict == Verdict::Wrong ? "failure" : "error");
            xml.writeAttribute("type",
                               test.failureType ? test.failureType : verdictKey(test.verdict));
            xml.writeAttribute("message", xmlText(test.message));
            xml.writeCharacters(xmlText(test.details));
            xml.writeEndElement();
        }
        if (!test.output.empty()) {
            xml.writeTextElement("system-out", xmlText(test.output));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace colisa
