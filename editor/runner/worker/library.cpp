#include "runner/worker/library.hpp"

#include "common/kinds.hpp"
#include "runner/protocol/runtimes.hpp"
#include "runner/worker/script_plugin.hpp"

#include <map>
#include <tuple>

namespace colisa {
namespace {

constexpr std::array questionExtensions{COLISA_RAYS,      COLISA_CASTS,     COLISA_DISTANCES,
                                        COLISA_MANIFOLDS, COLISA_RAY_WALKS, COLISA_CAST_WALKS};

std::string textOf(const char* text) {
    return text ? text : "";
}

/// A name must be one that can be typed in a chain.
void checkName(const char* name) {
    const std::string text = textOf(name);
    const auto isControl = [](unsigned char byte) { return byte < 0x20; };
    if (text.empty() || text.find_first_of("+:,=/\\") != std::string::npos ||
        std::ranges::any_of(text, isControl)) {
        throw Error(Message::tr("the name %1 is empty, or has one of + : , = / \\ in it")
                        .arg(inQuotes(text)));
    }
}

const colisa_library* loadPlugin(const std::string& path) {
    if (runtimeFor(path)) {
        return loadScriptPlugin(path);
    }
    if (platform::isUnfinishedLibrary(path)) { // loading it would crash
        throw Error(
            Message::tr("it is not a whole library: it is cut short, or still being written"));
    }
    const auto entry =
        reinterpret_cast<decltype(&colisa_plugin)>(platform::loadFunction(path, "colisa_plugin"));
    if (!entry) {
        throw Error(
            Message::tr("it is a library, but no plugin: it does not export colisa_plugin"));
    }
    return entry();
}

std::vector<const colisa_detector*> detectorsIn(const std::string& path) {
    const colisa_library* library = loadPlugin(path);
    if (library && library->interface_version != COLISA_INTERFACE_VERSION) {
        throw Error(Message::tr("it was built for version %1 of the plugin interface, and this "
                                "colisa has version %2")
                        .arg(library->interface_version, COLISA_INTERFACE_VERSION));
    }
    if (!library || library->detector_count == 0 || !library->detectors) {
        throw Error(Message::tr("it offers no detectors"));
    }

    constexpr std::size_t firstVersionSize = offsetof(colisa_detector, data) + sizeof(void*);
    std::vector<const colisa_detector*> detectors;
    for (const colisa_detector* given : std::span(library->detectors, library->detector_count)) {
        if (!given || given->size < firstVersionSize) {
            throw Error(Message::tr("a detector's size is not set to sizeof(colisa_detector)"));
        }
        const colisa_detector& detector = *detectors.emplace_back(given);
        checkName(detector.name);
        const auto isOffered = [&](const char* name) { return extensionOf<void>(detector, name); };
        if (!detector.find && !detector.filter &&
            std::ranges::none_of(questionExtensions, isOffered)) {
            throw Error(Message::tr("the detector %1 offers neither find nor filter")
                            .arg(inQuotes(detector.name)));
        }
    }
    return detectors;
}

DetectorConventions conventionsOf(const colisa_detector& detector) {
    DetectorConventions conventions;
    if (const auto* table = extensionOf<colisa_conventions>(detector, COLISA_CONVENTIONS)) {
        applyConventions(textOf(table->text), conventions);
    }
    const auto* table = extensionOf<colisa_pairings>(detector, COLISA_PAIRINGS);
    for (std::uint32_t index = 0; table && index < table->count; ++index) {
        const colisa_pairing sets = table->pairings[index];
        if (std::min(sets.a, sets.b) == 0 || std::max(sets.a, sets.b) > COLISA_EVERY_KIND) {
            throw Error(
                Message::tr("each side of a pairing must be a kind, such as COLISA_CIRCLE"));
        }
        for (const std::uint32_t a : everyKind) {
            for (const std::uint32_t b : everyKind) {
                if ((sets.a & a) != 0 && (sets.b & b) != 0) {
                    conventions.pairings.push_back({a, b});
                }
            }
        }
    }
    return conventions;
}

DetectorInfo describe(const colisa_detector& detector, const std::string& path) {
    DetectorInfo info{.name = detector.name,
                      .summary = textOf(detector.summary),
                      .path = path,
                      .exactOn = detector.exact_on & COLISA_EVERY_KIND,
                      .precision =
                          detector.precision == COLISA_SINGLE ? COLISA_SINGLE : COLISA_DOUBLE,
                      .finds = detector.find != nullptr,
                      .filters = detector.filter != nullptr,
                      .parameters = {},
                      .conventions = conventionsOf(detector)};
    if (const auto* table = extensionOf<colisa_parameters>(detector, COLISA_PARAMETERS)) {
        for (const colisa_parameter& parameter : std::span(table->parameters, table->count)) {
            checkName(parameter.name);
            info.parameters.push_back({parameter.name, textOf(parameter.summary), parameter.initial,
                                       parameter.least, parameter.most, parameter.whole != 0});
        }
    }
    if (const auto* script = extensionOf<ScriptCalls>(detector, scriptExtension)) {
        info.helpers = script->helpers(detector);
    }
    std::vector names{COLISA_THREADS,  COLISA_UPDATES, COLISA_QUERY,
                      COLISA_CONTACTS, COLISA_DRAWING, COLISA_EXPLANATION,
                      COLISA_COUNTERS, COLISA_PHASES,  COLISA_DETAILS};
    names.insert(names.end(), questionExtensions.begin(), questionExtensions.end());
    names.push_back(COLISA_UPDATES_2);
    for (const char* name : names) {
        if (extensionOf<void>(detector, name)) {
            info.extensions.emplace_back(name);
        }
    }
    return info;
}

} // namespace

std::vector<DetectorInfo> describeLibrary(const std::string& path) {
    return mapped(detectorsIn(path),
                  [&](const colisa_detector* detector) { return describe(*detector, path); });
}

const colisa_detector& findDetector(const DetectorInfo& info) {
    // A library is loaded for good, so what was found in it once is still there.
    using Key = std::tuple<std::string, std::string, std::size_t>;
    thread_local std::map<Key, const colisa_detector*> found;
    const Key key(info.path, info.name, info.parameters.size());
    if (const auto known = found.find(key); known != found.end()) {
        return *known->second;
    }
    for (const colisa_detector* detector : detectorsIn(info.path)) {
        if (info.name == detector->name &&
            describe(*detector, info.path).parameters.size() == info.parameters.size()) {
            found.emplace(key, detector);
            return *detector;
        }
    }
    throw Error(Message::tr("%1 has changed, and no longer holds this detector").arg(info.path));
}

} // namespace colisa
