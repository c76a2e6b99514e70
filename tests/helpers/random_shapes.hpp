// Seeded shapes that go looking for rounding errors.
#pragma once

#include "scene/scene.hpp"

#include <random>

namespace colisa::test {

/// How large shapes are, and how far from the origin.
struct Setting {
    double size = 1;
    double offset = 0;
};

/// Adds a test row, with the columns `size` and `offset`, for each setting from tiny to distant.
void addSettingRows();

class RandomShapes {
public:
    RandomShapes(std::uint64_t seed, Setting setting) : m_engine(seed), m_setting(setting) {}

    /// A valid shape within `spread` sizes of the setting's place. Some have whole coordinates,
    /// which makes them touch exactly, and some have no width or no size at all.
    Geometry shape(std::size_t kind, double spread = 1);

    /// Two shapes, most often moved until they all but touch.
    std::pair<Geometry, Geometry> hardPair(std::size_t kindA, std::size_t kindB);

    /// `count` shapes of every kind, half of them placed to all but touch another.
    Scene scene(std::size_t count);

private:
    double uniform(double low, double high);
    bool chance(double probability) { return uniform(0, 1) < probability; }
    Geometry unitShape(std::size_t kind, bool whole);
    Geometry nearlyTouching(const Geometry& fixed, const Geometry& moved);

    std::mt19937_64 m_engine;
    Setting m_setting;
};

/// With ids from 1.
Scene sceneOf(const std::vector<Geometry>& shapes);

/// The same, but static, and on the layer "walls".
Scene wallsOf(const std::vector<Geometry>& shapes);

std::vector<Geometry> geometryIn(const Scene& scene);

} // namespace colisa::test
