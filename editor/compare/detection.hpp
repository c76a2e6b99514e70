// Asking one chain about a scene, without the referee.
// Each call throws WorkerFault if the chain fails, and a plain Error if there are too many pairs.
#pragma once

#include "runner/host/chain.hpp"
#include "scene/scene.hpp"

namespace colisa {

struct Question {
    const Scene& scene;
    const Chain& chain;
    double time;
    double timeout;
    Progress& progress;
    std::function<void(const std::string&)> printed{}; ///< Is given the end of the plugins' output.
};

struct IdPair {
    ShapeId a, b; ///< a < b
    auto operator<=>(const IdPair&) const = default;
};

/// Sorted. A repeated pair, or one that names no shape, is a failure.
std::vector<IdPair> detectPairs(const Question& question);

struct PairContact {
    IdPair pair;
    std::optional<colisa_contact> contact; ///< None for a loose volume's pair that is apart.
};

/// The same pairs, with contacts from the last link that gives them, or else our own.
std::vector<PairContact> detectContacts(const Question& question);

struct RegionAnswer {
    std::vector<Slot> candidates; ///< What the chain reported.
    std::vector<Slot> meeting;    ///< Those of them that do meet the box.
};

/// Static shapes and ignored layers are found like any others.
RegionAnswer queryRegion(const Question& question, const Aabb& box);

/// How each link decides a pair.
std::vector<Decision> explainPair(const Question& question, Slot a, Slot b);

} // namespace colisa
