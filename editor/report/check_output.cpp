#include "report/check_output.hpp"

#include "files/shell_word.hpp"
#include "formats/colisa_format.hpp"
#include "report/convention_advice.hpp"
#include "report/wording.hpp"
#include "runner/host/locations.hpp"

#include <QDir>

namespace colisa {
namespace {

QString saveUnder(const QDir& folder, const QString& name, const Scene& scene) {
    const QByteArray bytes = QByteArray::fromStdString(sceneText(scene));
    QString path = folder.filePath(name + ".colisa");
    for (int number = 2; pathExists(path) && (!isFile(path) || readFile(path) != bytes); ++number) {
        path = folder.filePath(name + "-" + QString::number(number) + ".colisa");
    }
    writeFile(path, bytes);
    return path;
}

Message resultOf(const AttackResult& attack) {
    const CaseCounts& counts = attack.counts;
    if (attack.failure) {
        return Message::tr("failure %1").arg(*attack.failure + 1);
    }
    if (counts.run() == 0) {
        return attack.applies ? Message::tr("not run") : Message::tr("does not apply");
    }
    const std::size_t open = counts.unjudged + counts.unanswered;
    if (open == 0) {
        return verdictName(Verdict::Pass);
    }
    return (counts.unanswered > 0 ? Message::tr("no failure; unanswered: %1")
                                  : Message::tr("no failure; not judged: %1"))
        .arg(open);
}

/// An attack's result names its first failure. This adds any others that it found.
Message withLaterFailures(const AttackResult& attack, const CheckResult& result) {
    Message text = resultOf(attack);
    for (std::size_t place = 0; attack.failure && place < result.failures.size(); ++place) {
        if (place != attack.failure && result.failures[place].attack == attack.key) {
            text = Message::tr("%1, %2").arg(text, place + 1);
        }
    }
    return text;
}

} // namespace

Message checkSummary(const CheckResult& result) {
    if (result.loadFailure) {
        return Message::tr("%1 did not load: %2").arg(result.chain, *result.loadFailure);
    }
    if (!result.exercise.empty()) {
        const Message outcome =
            (result.passed() ? Message::tr("%1: the exercise %2 is solved.")
                             : Message::tr("%1: the exercise %2 is not solved yet."))
                .arg(result.chain, inQuotes(result.exercise));
        return result.grade ? Message::tr("%1 %2").arg(outcome, result.grade->finding) : outcome;
    }
    if (const std::size_t passed = result.counts().passed;
        result.passed() && passed < result.cases()) {
        return Message::tr(
                   "%1: pass, where it could be judged. Cases: %2, from seed %3. Passed: %4.")
            .arg(result.chain, result.cases(), result.seed, passed);
    }
    return (result.passed()
                ? Message::tr("%1: pass. Cases: %2, from seed %3.")
                : Message::tr("%1: %4. Cases: %2, from seed %3. Different failures: %5."))
        .arg(result.chain, result.cases(), result.seed, verdictName(result.verdict()),
             result.failures.size());
}

Table attackTable(const CheckResult& result) {
    Table table{{{Message::tr("attack")},
                 {Message::tr("cases"), TableColumn::Number},
                 {Message::tr("passed"), TableColumn::Number},
                 {Message::tr("failed"), TableColumn::Number},
                 {Message::tr("result")}}};
    for (const AttackResult& attack : result.attacks) {
        const CaseCounts& counts = attack.counts;
        table.rows.push_back({attack.title, TableCell::of(counts.run()),
                              TableCell::of(counts.passed), TableCell::of(counts.failed),
                              withLaterFailures(attack, result)});
    }
    if (result.grade) {
        table.rows.push_back({result.grade->title, {}, {}, {}, verdictName(result.verdict())});
    }
    return table;
}

std::vector<Message> checkCaveats(const CheckResult& result) {
    const CaseCounts counts = result.counts();
    std::vector<Message> caveats;
    const auto say = [&](std::size_t count, const Message& pattern) {
        if (count > 0) {
            caveats.push_back(pattern.arg(count));
        }
    };
    say(result.exercise.empty() ? counts.unjudged : 0,
        Message::tr("Cases not judged, and so not passed: %1. In each, it answered as if for a "
                    "simple volume round the shapes, which is allowed on kinds of shape that it "
                    "does not claim to be exact on. To have those judged, declare its pairings, as "
                    "--assume pairings=circle:aabb would."));
    say(counts.skipped,
        Message::tr(
            "Cases skipped, and so not passed: %1 or more. A case is skipped if the detector "
            "accepts none of its pairs, or if it comes after a hang or a third crash."));
    for (const Message& warning : checkWarnings(result)) {
        caveats.push_back(Message::tr("Warning: %1").arg(warning));
    }
    return caveats;
}

std::vector<Message> checkWarnings(const CheckResult& result) {
    const CaseCounts counts = result.counts();
    std::vector<Message> warnings;
    if (counts.unanswered > 0) {
        warnings.push_back(
            Message::tr("Cases unanswered, and so not passed: %1. In each it gave no answer "
                        "for shapes that it was asked about.")
                .arg(counts.unanswered));
    }
    if (counts.notLeast > 0) {
        warnings.push_back(
            Message::tr(
                "Cases in which its contact separates the shapes, but is not the least move: %1. "
                "That is allowed, since only colisa.contacts/2 promises the least.")
                .arg(counts.notLeast));
    }
    if (result.helpersNote) {
        warnings.push_back(*result.helpersNote);
    }
    return warnings;
}

Message failureText(const CheckResult& result, std::size_t place) {
    const Failure& failure = result.failures.at(place);
    return (failure.convention.empty()
                ? Message::tr("Failure %1. %2")
                : Message::tr("Failure %1, which the convention %3 would explain. %2"))
        .arg(place + 1, failure.explanation(), inQuotes(failure.convention));
}

std::vector<std::string> shapeLines(const Failure& failure) {
    constexpr std::size_t mostLines = 4;
    std::vector<std::string> lines;
    if (failure.example.trial.shapes.size() + failure.example.trial.probes.size() <= mostLines) {
        for (const QByteArray& line :
             QByteArray::fromStdString(sceneText(failure.scene())).split('\n')) {
            if (const QByteArray text = line.trimmed(); text.startsWith("{\"id\"") ||
                                                        text.startsWith("{\"kind\"") ||
                                                        text.startsWith("{\"frame\"")) {
                lines.push_back(text.left(text.lastIndexOf('}') + 1).toStdString());
            }
        }
    }
    return lines;
}

QStringList saveFailures(const CheckResult& result, const QString& folder) {
    QStringList paths;
    for (const Failure& failure : result.failures) {
        makeFolder(folder);
        const QString name = "failure-" + QString::fromStdString(failure.attack);
        paths.append(saveUnder(folder, name, failure.scene()));
        if (const std::vector<Shape>& before = failure.example.trial.before; !before.empty()) {
            saveUnder(folder, QFileInfo(paths.back()).completeBaseName() + "-before",
                      sceneWith(before));
        }
    }
    return paths;
}

QString commandToRepeat(const CheckResult& result, const Failure& failure, const QString& path) {
    const Case& trial = failure.example.trial;
    const std::vector<std::string> command = trial.question->commandToRepeat();
    QStringList words{"check", QString::fromStdString(result.chain), "--seed",
                      QString::number(result.seed)};
    std::string assumed = result.assumed;
    if (result.effort > 1) {
        words << "--effort" << QString::number(result.effort);
    }
    if (!command.empty() && trial.before.empty()) {
        assumed = trial.chain.assumed;
        words = QStringList{QString::fromStdString(command.front()),
                            path.startsWith('-') ? "./" + path : path, "-d",
                            QString::fromStdString(trial.chain.text)};
        if (trial.frames > 1 && trial.lives.empty()) { // a recording is compared whole
            words << "--frames" << QString::number(trial.frames);
        }
        if (trial.chain.threads > 1) {
            words << "--threads" << QString::number(trial.chain.threads);
        }
        std::transform(command.begin() + 1, command.end(), std::back_inserter(words),
                       QString::fromStdString);
    }
    if (!assumed.empty()) {
        words << "--assume" << QString::fromStdString(assumed);
    }
    words.prepend(programCommand());
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(' ');
}

std::vector<TestCase> testCasesOf(const CheckResult& result, const QStringList& paths) {
    if (result.loadFailure) {
        return {{.name = "load",
                 .verdict = Verdict::Crashed,
                 .message = result.loadFailure->english()}};
    }
    std::vector<TestCase> cases;
    for (const AttackResult& attack : result.attacks) {
        TestCase& test = cases.emplace_back(
            TestCase{.name = attack.key, .skipped = attack.counts.passed == 0 && !attack.failure});
        if (!attack.failure && attack.counts.passed < attack.counts.run()) {
            test.output = resultOf(attack).english();
        }
        if (attack.failure) {
            const Failure& failure = result.failures[*attack.failure];
            test.verdict = verdictOn(failure.example.fault);
            test.message = failure.explanation().english();
            test.details = sceneText(failure.scene()) +
                           paths.value(static_cast<qsizetype>(*attack.failure)).toStdString();
            if (!failure.convention.empty()) {
                test.details +=
                    '\n' + conventionsFound(result).english() + '\n' + lineToPaste(result);
            }
        }
    }
    if (result.grade) {
        cases.push_back({result.grade->key, result.verdict(), result.grade->finding.english()});
    }
    return cases;
}

} // namespace colisa
