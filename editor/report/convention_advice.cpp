#include "report/convention_advice.hpp"

#include "common/kinds.hpp"
#include "common/overloaded.hpp"
#include "files/files.hpp"

#include <QRegularExpression>

namespace colisa {
namespace {

Message rangePhrase(const DetectorConventions& rules) {
    if (rules.greatestCoordinate >= DetectorConventions::anyCoordinate) {
        return Message::tr("it takes no size below %1").arg(rules.leastSize);
    }
    return rules.leastSize == 0
               ? Message::tr("it takes no coordinate beyond %1").arg(rules.greatestCoordinate)
               : Message::tr("it takes no size below %1 and no coordinate beyond %2")
                     .arg(rules.leastSize, rules.greatestCoordinate);
}

/// For any convention that `check` may suggest.
Message phraseFor(const ConventionEntry& entry) {
    DetectorConventions rules;
    const std::string text = conventionsText({entry});
    applyConventions(text, rules);
    const std::map<std::string, Message> phrases{
        {"touching=apart", Message::tr("shapes that only touch are apart")},
        {"touching=either", Message::tr("shapes that only touch may go either way")},
        {"winding=clockwise", Message::tr("its polygons must wind clockwise")},
        {"winding=anticlockwise", Message::tr("its polygons must wind anticlockwise")},
        {"contact_point=a", Message::tr("its contact points lie on the first shape")},
        {"contact_point=b", Message::tr("its contact points lie on the second shape")},
        {"contact_point=between", Message::tr("its contact points lie between the shapes")},
        {"ray_inside=miss", Message::tr("a ray that starts inside a shape misses it")},
        {"margin", Message::tr("it may report shapes up to %1 apart").arg(rules.margin)},
        {"convex", Message::tr("it takes only convex polygons")},
        {"max_vertices",
         Message::tr("it takes polygons of up to %1 vertices").arg(rules.maxVertices)},
        {"integers", Message::tr("it takes only whole numbers")},
        {"zero_sizes", Message::tr("it takes no shape of zero size or width")},
        {"range", rangePhrase(rules)}};
    return phrases.at(phrases.contains(text) ? text : entry.key);
}

QString entryIn(const Notation& notation, const ConventionEntry& entry) {
    const auto text = QString::fromStdString;
    const Overloaded valueText{[&](bool flag) { return text(flag ? notation.yes : notation.no); },
                               [&](double number) { return text(formatNumber(number)); },
                               [&](const std::string& word) { return text('"' + word + '"'); },
                               [&](const std::pair<double, double>& range) {
                                   return text(notation.pair)
                                       .arg(text(formatNumber(range.first)),
                                            text(formatNumber(range.second)));
                               }};
    return text(notation.entry).arg(text(entry.key), std::visit(valueText, entry.value));
}

/// With any pairings that were only assumed, since the check rested on those too.
std::vector<ConventionEntry> entriesToDeclare(const CheckResult& result) {
    DetectorConventions assumed;
    applyConventions(result.assumed, assumed);
    std::string pairings;
    for (const colisa_pairing pairing : assumed.pairings) {
        pairings += std::string(pairings.empty() ? "" : ",") + kindName(pairing.a) + ':' +
                    kindName(pairing.b);
    }
    std::vector<ConventionEntry> entries = result.suggested;
    if (!pairings.empty()) {
        entries.push_back({"pairings", pairings});
    }
    return entries;
}

} // namespace

Message conventionsFound(const CheckResult& result) {
    Message rules;
    for (const ConventionEntry& entry : result.added) {
        rules =
            rules.empty() ? phraseFor(entry) : Message::tr("%1; %2").arg(rules, phraseFor(entry));
    }
    const auto bugs = std::ranges::count(result.failures, "", &Failure::convention);
    return (bugs == 0
                ? Message::tr("These failures may be on purpose. Every one goes away, as a second "
                              "run confirmed, if the detector has these rules: %1.")
                : Message::tr("Failure %2 and any after it may be on purpose. They go away, as a "
                              "second run confirmed, if the detector has these rules: %1."))
        .arg(rules, bugs + 1);
}

std::string lineToPaste(const CheckResult& result) {
    const Runtime* runtime = runtimeFor(result.pluginPath);
    if (!runtime) {
        return ".conventions = \"" + conventionsText(entriesToDeclare(result)) + '"';
    }
    QStringList entries;
    for (const ConventionEntry& entry : entriesToDeclare(result)) {
        entries << entryIn(runtime->notation, entry);
    }
    const auto file = openToRead(QString::fromStdString(result.pluginPath));
    const QString source = file ? QString::fromUtf8(file->readAll()) : QString();
    const auto fits = [&](const std::pair<std::string, std::string>& line) {
        return source.contains(QRegularExpression(QString::fromStdString(line.second),
                                                  QRegularExpression::MultilineOption));
    };
    const auto& lines = runtime->notation.lines;
    return QString::fromStdString(std::find_if(lines.begin(), lines.end() - 1, fits)->first)
        .arg(entries.join(", "))
        .toStdString();
}

Message whereToPaste(const CheckResult& result) {
    return runtimeFor(result.pluginPath)
               ? Message::tr("If you mean those rules, put this at the end of the plugin, in place "
                             "of any CONVENTIONS that it has:")
               : Message::tr("If you mean those rules, put this last in the detector's "
                             "description. In C, the text goes in a colisa_conventions table:");
}

std::string conventionsToAssume(const CheckResult& result) {
    return mergedConventions(result.assumed, conventionsText(result.added));
}

} // namespace colisa
