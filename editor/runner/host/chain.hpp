#pragma once

#include "runner/host/catalogue.hpp"
#include "runner/host/worker.hpp"
#include "runner/protocol/runtimes.hpp"

#include <optional>

namespace colisa {

/// A chain whose names and parameters have been looked up.
struct Chain {
    std::string text; ///< As typed.
    std::vector<Link> links{};

    /// Set if a plugin given by its path would not load. That is reported as the plugin's
    /// failure, in its row, and not as a mistake in the chain.
    std::optional<WorkerFault> loadFault{};
    std::string unloadedPlugin{}; ///< The path with which the fault's message starts.
    Placement placement = Placement::Separate;
    std::uint32_t threads = 1; ///< The most that a link may use.
    std::string assumed{}; ///< Conventions that were added to its links', as `--assume` has them.

    /// Whether any link offers that extension.
    bool offers(std::string_view extension) const;

    /// The languages of those of its links that are scripts, each once.
    std::vector<const Runtime*> runtimes() const;

    /// Whether it loaded, and every link is a built-in detector.
    bool isBuiltIn() const;

    /// Whether that link is one of those being tested. These are the user's own links, or all the
    /// links if the user has none in the chain.
    bool isUnderTest(const Link& link) const { return !link.detector.isBuiltIn || isBuiltIn(); }
};

/// The chain as it would be if the user's links had declared those conventions, which are written
/// as for `applyConventions`. If all its links are built in, the last one takes them. Kinds and
/// pairings go only to the last link that takes any. Throws Error for bad text.
Chain assuming(Chain chain, const std::string& conventions);

/// The same for several chains. If any has a link of the user's, the chains that are wholly built
/// in stay as they are.
std::vector<Chain> assuming(std::vector<Chain> chains, const std::string& conventions);

/// Reads a value for that parameter. Throws Error if it is not a number that the parameter allows.
double checkedValue(const ParameterInfo& parameter, const std::string& text,
                    const std::string& detector);

/// Throws Error, with the valid names, for an unknown detector or parameter or a bad value.
Chain resolveChain(const std::string& text, const Catalogue& catalogue, Progress& progress);

std::vector<Chain> resolveChains(const std::vector<std::string>& texts, const Catalogue& catalogue,
                                 Progress& progress);

/// Whether any link is a path. A chain that came with a scene must not be, since it would run code.
bool namesAFile(const std::string& text);

/// The links that are paths, and those that are names.
std::vector<std::string> filesIn(const std::string& text);
std::vector<std::string> detectorNamesIn(const std::string& text);

} // namespace colisa
