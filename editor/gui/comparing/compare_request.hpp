#pragma once

#include "compare/comparison.hpp"

#include <QString>

namespace colisa {

/// What the Compare panel was asked for. Its files are read afresh each time that it runs.
struct CompareRequest {
    std::vector<std::string> chains{};
    CompareOptions options{};
    QString pairLog{};
    std::string assumed{}; ///< Of that log.
    QString baseline{};

    struct Outcome {
        Comparison comparison;
        std::vector<Message> notes;
        bool usesPlugins; ///< Whether any of its detectors is not built in.
    };

    Outcome run(const Scene& scene, const Catalogue& catalogue, Progress& progress) const;
};

} // namespace colisa
