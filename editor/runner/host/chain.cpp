#include "runner/host/chain.hpp"

#include "files/paths.hpp"
#include "runner/host/chain_text.hpp"
#include "support/spelling.hpp"

#include <QFileInfo>

#include <set>
#include <utility>

namespace colisa {
namespace {

bool isPath(const LinkText& link) {
    return link.name.find('/') != std::string::npos || isPluginFile(link.name);
}

std::vector<std::string> linkNames(const std::string& text, bool paths) {
    std::vector<std::string> names;
    for (const LinkText& link : parseChain(text)) {
        if (isPath(link) == paths) {
            names.push_back(link.name);
        }
    }
    return names;
}

DetectorInfo detectorByName(const std::string& name, const Catalogue& catalogue) {
    if (const DetectorInfo* detector = catalogue.find(name)) {
        return *detector;
    }
    for (const PluginProblem& problem : catalogue.problems) {
        if (QFileInfo(QString::fromStdString(problem.path)).completeBaseName().toStdString() ==
            name) {
            throw WorkerFault(WorkerFault::Crashed,
                              Message::tr("%1: %2").arg(problem.path, problem.cause));
        }
    }
    throw Error(Message::tr("There is no detector %1. %2")
                    .arg(inQuotes(name), suggestNames(name, catalogue.names())));
}

/// Where a library holds several detectors, `detector=NAME` picks one, and is taken off the link.
DetectorInfo detectorByPath(LinkText& link, Placement placement, Progress& progress) {
    const QString path = QString::fromStdString(link.name);
    if (!isFile(path)) {
        throw Error(Message::tr("There is no plugin file %1").arg(link.name));
    }
    Catalogue library;
    try {
        library.detectors = describePlugin(canonicalPath(path), progress, placement);
    } catch (const WorkerFault& fault) {
        throw WorkerFault(fault.kind(), Message::tr("%1: %2").arg(link.name, fault.message()));
    }
    const auto choice = std::ranges::find_if(
        link.parameters, [](const auto& entry) { return entry.first == "detector"; });
    if (choice != link.parameters.end()) {
        const std::string name = choice->second;
        link.parameters.erase(choice);
        return detectorByName(name, library);
    }
    if (library.detectors.size() == 1) {
        return library.detectors.front();
    }
    if (const DetectorInfo* namesake =
            library.find(QFileInfo(path).completeBaseName().toStdString())) {
        return *namesake;
    }
    throw Error(Message::tr("%1 holds several detectors. Add :detector=NAME, with one of: %2")
                    .arg(link.name, listOf(library.names())));
}

Link withParameters(const DetectorInfo& detector, const LinkText& text) {
    Link link{detector, {}};
    std::vector<std::string> names;
    for (const ParameterInfo& parameter : detector.parameters) {
        link.values.push_back(parameter.initial);
        names.push_back(parameter.name);
    }
    std::set<std::string> given;
    for (const auto& [key, value] : text.parameters) {
        const auto index = static_cast<std::size_t>(std::ranges::find(names, key) - names.begin());
        if (index == names.size()) {
            const Message help =
                names.empty() ? Message::tr("It has none") : suggestNames(key, names);
            throw Error(
                Message::tr("%1 has no parameter %2. %3").arg(detector.name, inQuotes(key), help));
        }
        if (!given.insert(key).second) {
            throw Error(Message::tr("%1:%2 is given twice").arg(detector.name, key));
        }
        link.values[index] = checkedValue(detector.parameters[index], value, detector.name);
    }
    return link;
}

} // namespace

double checkedValue(const ParameterInfo& parameter, const std::string& text,
                    const std::string& detector) {
    const std::optional<double> value = parseNumber(text);
    if (value && *value >= parameter.least && *value <= parameter.most &&
        (!parameter.whole || *value == std::floor(*value))) {
        return *value;
    }
    const Message pattern = parameter.whole
                                ? Message::tr("%1:%2 must be a whole number from %3 to %4, not %5")
                                : Message::tr("%1:%2 must be a number from %3 to %4, not %5");
    throw Error(
        pattern.arg(detector, parameter.name, parameter.least, parameter.most, inQuotes(text)));
}

bool Chain::offers(std::string_view extension) const {
    return std::ranges::any_of(links,
                               [&](const Link& link) { return link.detector.offers(extension); });
}

bool Chain::isBuiltIn() const {
    return !loadFault &&
           std::ranges::all_of(links, [](const Link& link) { return link.detector.isBuiltIn; });
}

Chain assuming(Chain chain, const std::string& conventions) {
    DetectorConventions trial;
    applyConventions(conventions, trial); // refuses bad text, even if no link did load
    bool isLast = true;
    for (auto link = chain.links.rbegin(); link != chain.links.rend(); ++link) {
        if (link->detector.isBuiltIn && !(isLast && chain.isBuiltIn())) {
            continue;
        }
        DetectorConventions& declared = link->detector.conventions;
        const DetectorConventions before = declared;
        applyConventions(conventions, declared);
        if (!std::exchange(isLast, false)) {
            declared.kinds = before.kinds;
            declared.pairings = before.pairings;
        }
    }
    chain.assumed = mergedConventions(chain.assumed, conventions);
    return chain;
}

std::vector<Chain> assuming(std::vector<Chain> chains, const std::string& conventions) {
    const bool allBuiltIn = std::ranges::all_of(chains, &Chain::isBuiltIn);
    for (Chain& chain : chains) {
        if (allBuiltIn || !chain.isBuiltIn()) {
            chain = assuming(std::move(chain), conventions);
        }
    }
    return chains;
}

std::vector<const Runtime*> Chain::runtimes() const {
    std::vector<const Runtime*> used;
    for (const Link& link : links) {
        const Runtime* runtime = runtimeFor(link.detector.path);
        if (runtime && std::ranges::count(used, runtime) == 0) {
            used.push_back(runtime);
        }
    }
    return used;
}

Chain resolveChain(const std::string& text, const Catalogue& catalogue, Progress& progress) {
    Chain chain{.text = text, .placement = catalogue.placement, .threads = catalogue.threads};
    for (LinkText& link : parseChain(text)) {
        try {
            const DetectorInfo detector = isPath(link)
                                              ? detectorByPath(link, catalogue.placement, progress)
                                              : detectorByName(link.name, catalogue);
            chain.links.push_back(withParameters(detector, link));
            if (catalogue.assumed.contains(link.name)) {
                chain.assumed = mergedConventions(chain.assumed, catalogue.assumed.at(link.name));
            }
        } catch (const WorkerFault& fault) {
            chain.loadFault = fault;
            chain.unloadedPlugin = isPath(link) ? link.name : "";
        }
    }
    return chain;
}

std::vector<Chain> resolveChains(const std::vector<std::string>& texts, const Catalogue& catalogue,
                                 Progress& progress) {
    return mapped(texts,
                  [&](const std::string& text) { return resolveChain(text, catalogue, progress); });
}

bool namesAFile(const std::string& text) {
    return !filesIn(text).empty();
}

std::vector<std::string> filesIn(const std::string& text) {
    return linkNames(text, true);
}

std::vector<std::string> detectorNamesIn(const std::string& text) {
    return linkNames(text, false);
}

} // namespace colisa
