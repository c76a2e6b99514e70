#include "cli/command.hpp"
#include "scene/impacts.hpp"

namespace colisa {
namespace {

/// The digits beyond a nanosecond are rounding, and so are those of what follows from the time.
double toNinePlaces(double value) {
    return std::round(value * 1e9) / 1e9 + 0.0;
}

std::vector<Impact> findInTime(const Scene& scene, const ImpactRequest& request,
                               std::optional<double> timeout, Progress& progress) {
    if (timeout) {
        progress.limitTo(*timeout);
    }
    try {
        return findImpacts(scene, request, progress);
    } catch (const OutOfTime&) {
        throw WorkerFault(WorkerFault::TimedOut,
                          Message::tr("Finding the touches took more than %1 s. Allow more with "
                                      "--timeout, or look less far with --until.")
                              .arg(timeout.value_or(0)));
    }
}

ExitStatus runImpacts(const Arguments& arguments, Console& console) {
    const ImpactRequest request{.until = arguments.number("--until", 0, 1e6, 0),
                                .everyTouch = arguments.has("--all"),
                                .contacts = arguments.has("--contacts"),
                                .frameRate = frameRateFrom(arguments)};
    const std::optional<double> timeout =
        arguments.has("--timeout") ? std::optional(timeoutFrom(arguments)) : std::nullopt;
    const Scene scene = openScene(arguments, "FILE", console);
    refuseRecording(arguments, "FILE", scene);
    const bool missedOnly = arguments.has("--missed");
    for (const auto& [a, b, time, tunnelled, point, normal] :
         findInTime(scene, request, timeout, console.progress())) {
        if (missedOnly && !tunnelled) {
            continue;
        }
        if (request.contacts) {
            console.printRecord({scene[a].id, scene[b].id},
                                {toNinePlaces(time), withoutNoise(point.x), withoutNoise(point.y),
                                 toNinePlaces(normal.x), toNinePlaces(normal.y)});
        } else {
            console.printRecord({scene[a].id, scene[b].id}, {toNinePlaces(time)});
        }
    }
    return ExitFine;
}

} // namespace

Command impactsCommand() {
    return {"impacts", Message::tr("Print when moving shapes touch, even between two frames"),
            withImportOptions(
                {fileOption(),
                 {"--until", "T", Message::tr("How far to look, in seconds"), Option::Required},
                 {"--all", "", Message::tr("Every touch, and not only each pair's first")},
                 {"--contacts", "", Message::tr("Add the point and the normal of each touch")},
                 {"--missed", "", Message::tr("Only the touches that fall between two frames")},
                 frameRateOption(),
                 {"--timeout", "S", Message::tr("Seconds allowed (by default, no limit)")}}),
            runImpacts};
}

} // namespace colisa
