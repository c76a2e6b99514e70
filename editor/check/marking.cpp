#include "check/marking.hpp"

#include "check/new_plugin.hpp"
#include "files/paths.hpp"
#include "runner/host/chain_text.hpp"
#include "runner/protocol/runtimes.hpp"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QThreadPool>

#include <deque>

namespace colisa {
namespace {

/// The mean of two shares of the cases that passed: that of all the cases together, and that of the
/// average attack. The first would hardly see the crowds, which have few cases. Cases that were not
/// run, after a crash or a hang, are taken to go as those that were.
double shareRight(const CheckResult& result) {
    constexpr double creditForUntidy = 0.9; // it spoils nearly every case, but is a small slip
    double byAttack = 0;
    double passed = 0;
    double attacks = 0;
    double cases = 0;
    for (const AttackResult& attack : result.attacks) {
        const auto judged = static_cast<double>(attack.counts.passed + attack.counts.failed);
        if (judged > 0) {
            const double credit = static_cast<double>(attack.counts.passed) +
                                  creditForUntidy * static_cast<double>(attack.counts.untidy);
            const double all = judged + static_cast<double>(attack.counts.skipped);
            byAttack += credit / judged;
            passed += credit / judged * all;
            attacks += 1;
            cases += all;
        }
    }
    return attacks == 0 ? 0 : (byAttack / attacks + passed / cases) / 2;
}

/// Of several detectors in a library, the one that says that it is the exercise.
Chain chainOf(const QString& plugin, const Mark& mark, const Exercise& exercise,
              Progress& progress) {
    std::vector<DetectorInfo> detectors = describePlugin(canonicalPath(plugin), progress);
    std::ranges::stable_partition(detectors, [&](const DetectorInfo& detector) {
        return detector.summary == exercise.summary();
    });
    const DetectorInfo& detector = detectors.at(0);
    return {chainText({{shownName(mark.submission.path).toStdString()}}),
            {{detector, mapped(detector.parameters, &ParameterInfo::initial)}}};
}

void checkAndScore(Mark& mark, const Chain& chain, const Exercise& exercise,
                   const Catalogue& catalogue, Progress& progress) {
    constexpr double costOfHang = 0.3; // since most attacks may have been left untried
    const CheckOptions options{.timeout = 2, .exercise = exercise.key, .mostFailures = 1};
    CheckResult result = check(chain, catalogue, options, progress);
    const bool hung = result.verdict() == Verdict::Timeout;
    if (!result.grade && !hung) {
        result.grade = exercise.grade(exercise.heldToIt(chain), 4 * options.timeout, progress);
    }
    const bool madeTheGrade = result.grade && result.grade->passed;
    const double score = 99 * std::pow(shareRight(result), 2) *
                         (madeTheGrade ? 1 : 1 - exercise.gradeWeight) *
                         (hung ? 1 - costOfHang : 1);
    mark.solved = result.passed();
    mark.score = mark.solved ? 100 : static_cast<int>(score);
    mark.output = result.output;
    if (!result.failures.empty()) {
        mark.failure = result.failures.front();
        mark.cause = mark.failure->explanation();
        for (const Failure& crash : std::span(result.failures).subspan(1)) {
            mark.cause =
                Message::tr("%1 On another scene, %2.").arg(mark.cause, crash.example.fault.cause);
        }
    } else if (result.grade && !madeTheGrade) {
        mark.cause = result.grade->finding;
        if (result.grade->example) {
            mark.failure = {result.grade->key, *result.grade->example, {mark.cause, {}, {}}};
        }
    }
}

/// A skeleton gets some cases right by itself, so its score needs a warning.
bool isNotAttempted(const Submission& submission, const Exercise& exercise) {
    QStringList sources =
        isFolder(submission.path) ? filesIn(submission.path) : QStringList{submission.path};
    sources.removeIf(
        [](const QString& path) { return !isCompiled(path) && !runtimeFor(path.toStdString()); });
    return sources.size() == 1 &&
           isUntouchedSkeleton(sources.front(), QString::fromStdString(exercise.key));
}

Mark markOne(const Submission& submission, const Exercise& exercise, const Catalogue& catalogue,
             Progress& progress) {
    Mark mark{submission};
    try {
        const QTemporaryDir scratch;
        if (!scratch.isValid()) {
            throw Error(Message::tr("No temporary folder could be made: %1")
                            .arg(scratch.errorString().toStdString()));
        }
        const QString plugin = buildPlugin(submission, scratch.path(), progress);
        const Chain chain = chainOf(plugin, mark, exercise, progress);
        checkAndScore(mark, chain, exercise, catalogue, progress);
        const std::optional<Exercise> meant = exerciseFor(chain, {});
        if (!mark.solved && meant && meant->key != exercise.key) {
            mark.cause = Message::tr("It says that it answers another exercise, %1. %2")
                             .arg(inQuotes(meant->key), mark.cause);
        } else if (!mark.solved && isNotAttempted(submission, exercise)) {
            mark.cause =
                Message::tr("Not attempted: it is the skeleton, unchanged. %1").arg(mark.cause);
        }
    } catch (const BuildFailure& failure) {
        mark.cause = failure.message();
        mark.output = failure.output.toStdString();
    } catch (const WorkerFault& fault) {
        mark.cause = Message::tr("It did not load: %1").arg(fault.message());
    } catch (...) { // being cancelled too, and then no one reads the marks
        mark.cause = Message::tr("It could not be marked: %1").arg(describeCurrentException());
    }
    return mark;
}

} // namespace

Message markingWarning() {
    return Message::tr(
        "Marking builds and runs the students' code as you, with your files and your "
        "network. It is not a sandbox. If you do not trust the code, mark it in a "
        "container or a virtual machine.");
}

Marking markAll(const ClassFolder& folder, const std::string& exercise, const Catalogue& catalogue,
                Progress& progress) {
    const Exercise standard = exerciseFor({}, exercise).value();
    const std::vector<Submission>& submissions = folder.submissions;
    Marking marking{exercise, std::vector<Mark>(submissions.size()), folder.otherFiles};
    std::deque<Progress> ownProgress(submissions.size());
    std::atomic<std::size_t> done = 0;
    QThreadPool pool;
    const auto stopAll = qScopeGuard([&] {
        pool.clear();
        std::ranges::for_each(ownProgress, &Progress::cancel);
        pool.waitForDone();
    });
    for (std::size_t index = 0; index < submissions.size(); ++index) {
        pool.start([&, index] {
            marking.marks[index] =
                markOne(submissions[index], standard, catalogue, ownProgress[index]);
            ++done;
        });
    }
    while (!pool.waitForDone(100)) {
        progress.begin(Message::tr("Marking: %1 of %2 done").arg(done.load(), submissions.size()),
                       static_cast<double>(done) / static_cast<double>(submissions.size()));
    }
    return marking;
}

} // namespace colisa
