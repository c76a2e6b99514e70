// One thing to try on a chain, and how it can go wrong.
#pragma once

#include "runner/host/chain.hpp"
#include "scene/scene.hpp"

namespace colisa {

struct Case {
    enum Topic : std::uint8_t {
        Pairs,
        Region, ///< The last shape is an aabb, and is the box of a query.
        Contacts,
        Figures, ///< Drawing and explaining.
    };

    Chain chain; ///< The one being checked, perhaps with other parameters, or behind an index.
    std::vector<Shape> shapes;
    Topic topic = Pairs;
    std::uint32_t frames = 1;
    std::uint32_t runs = 1; ///< Of each frame.

    /// Shapes that the same instances are run on first, unjudged.
    std::vector<Shape> before{};

    /// Shapes on this layer ignore each other.
    static constexpr const char* ghostLayer = "ghosts";
};

Scene sceneWith(const std::vector<Shape>& shapes);

/// With ids from 1.
std::vector<Shape> numbered(const std::vector<Geometry>& geometries);

/// Applies `change` to the geometry of every shape.
Case transformed(Case trial, const std::function<Geometry(const Geometry&)>& change);

/// Scaled about the origin, speeds too, and then moved.
Case placed(Case trial, double scale, Vec2 shift);

Aabb boundsOf(const Case& trial);

/// Whether it has no size, or no width where its kind usually has some.
bool isDegenerate(const Geometry& geometry);

struct Fault {
    enum Symptom : std::uint8_t {
        Missed,
        MissedTouching,
        Extra,
        Repeated,
        Invalid,
        Crashed,
        TimedOut,
        ContactPoint,
        ContactNormal,
        ContactDepth,
        UnsoundFigure,
    };

    Symptom symptom;
    std::uint32_t a = 0, b = 0; ///< Among the case's shapes, if it is about a pair.
    std::uint32_t frame = 0;
    std::uint32_t run = 0;
    Message cause{}; ///< Of a crash or a timeout.
    colisa_contact contact{};

    bool endsWorker() const { return symptom == Crashed || symptom == TimedOut; }
    bool isAboutPair() const {
        return !endsWorker() && symptom != Invalid && symptom != UnsoundFigure;
    }
};

} // namespace colisa
