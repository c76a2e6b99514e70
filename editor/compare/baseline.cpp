#include "compare/baseline.hpp"

#include "platform/platform.hpp"

namespace colisa {
namespace {

/// The baseline's entry for a chain, or null. A plugin that is named by its path may be built in
/// another folder each time, so such a chain also matches the only entry with the same detectors.
const Baseline::Entry* entryFor(const Baseline& baseline, const std::string& name,
                                const std::vector<std::string>& links) {
    const auto named = std::ranges::find(baseline.entries, name, &Baseline::Entry::name);
    if (named != baseline.entries.end()) {
        return &*named;
    }
    const auto isAlike = [&](const Baseline::Entry& entry) {
        return namesAFile(name) && namesAFile(entry.name) && entry.links == links;
    };
    return std::ranges::count_if(baseline.entries, isAlike) == 1
               ? &*std::ranges::find_if(baseline.entries, isAlike)
               : nullptr;
}

Error anotherScene(const Baseline& baseline) {
    return Error(
        Message::tr("The baseline %1 is of another scene, so its times cannot be compared. "
                    "Make a new one with --json")
            .arg(baseline.file));
}

TimeChange changeOf(const Row& row, const Baseline::Entry& old, double maxSlowdown) {
    constexpr double leastMs = 1e-9;
    double ratio = std::max(row.ms.median, leastMs) / std::max(old.ms.median, leastMs);
    double least =
        row.ms.low / std::max(old.ms.high, leastMs); // if the spreads are all that there is
    if (row.calibration && old.calibration) {
        ratio *= old.calibration->yardstickMs / row.calibration->yardstickMs;
        least = ratio / (row.calibration->doubt * old.calibration->doubt);
    }
    return {roundedTo(3, ratio), least > 1 + maxSlowdown / 100};
}

} // namespace

std::vector<Message> checkBaseline(const Baseline& baseline, const std::string& sceneHash,
                                   const Scene& scene, const CompareOptions& options,
                                   const std::vector<Chain>& chains) {
    std::vector<Message> notes;
    if (baseline.sceneHash.empty()) {
        notes.push_back(Message::tr("The baseline is from an older colisa, with no hash of its "
                                    "scene and no yardstick of its machine's speed, so its times "
                                    "are taken as they stand. Make a new one with --json"));
    }
    if (baseline.sceneHash.empty() ? baseline.shapes != sceneAt(scene, options.startTime).size()
                                   : baseline.sceneHash != sceneHash) {
        throw anotherScene(baseline);
    }
    for (const RunSetting& now : settingsOf(scene, options, chains)) {
        const auto then = std::ranges::find(baseline.settings, now.option, &RunSetting::option);
        if (then != baseline.settings.end() && then->value != now.value) {
            throw Error(Message::tr("The baseline %1 was made with %2 %3, and this run has %2 %4")
                            .arg(baseline.file, now.option, then->value, now.value));
        }
    }
    const auto isKnown = [&](const Chain& chain) {
        const auto nameOf = [](const Link& link) { return link.detector.name; };
        return chain.loadFault || entryFor(baseline, chain.text, mapped(chain.links, nameOf));
    };
    if (std::ranges::none_of(chains, isKnown)) {
        throw Error(
            Message::tr("The baseline %1 has no time for any of these chains. It has: %2")
                .arg(baseline.file, listOf(mapped(baseline.entries, &Baseline::Entry::name))));
    }
    if (!baseline.processor.empty() && baseline.processor != platform::processorName()) {
        notes.push_back(Message::tr("The baseline is from another processor, %1. colisa allows for "
                                    "some of the difference in speed, but not for all")
                            .arg(baseline.processor));
    }
    return notes;
}

void applyBaseline(const Baseline& baseline, double maxSlowdown, Comparison& comparison) {
    if (baseline.sceneHash.empty() && baseline.referencePairs &&
        *baseline.referencePairs != comparison.referencePairs) {
        throw anotherScene(baseline);
    }
    for (Row& row : comparison.rows) {
        if (!row.hasTimes()) {
            continue;
        }
        const Baseline::Entry* old =
            entryFor(baseline, row.name, mapped(row.links, &LinkRow::name));
        if (!old) {
            row.caveats.push_back(Message::tr("the baseline has no time for it"));
            continue;
        }
        const TimeChange& change = row.change.emplace(changeOf(row, *old, maxSlowdown));
        if (change.isTooSlow) {
            row.findings.push_back(Message::tr("it takes %1 times as long as in the baseline, and "
                                               "surely over %2% longer")
                                       .arg(change.ratio, maxSlowdown));
        } else if (change.ratio > 1 + maxSlowdown / 100) {
            row.caveats.push_back(
                Message::tr("it seems to take %1 times as long as in the baseline, "
                            "but the times vary too much to be sure")
                    .arg(change.ratio));
        }
    }
}

} // namespace colisa
