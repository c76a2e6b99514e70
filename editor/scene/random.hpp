#pragma once

#include "geometry/rotation.hpp"

#include <random>

namespace colisa {

/// Seeded random numbers that are the same on every platform. The standard's distributions differ
/// between libraries, so only its engine is used.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double uniform(double low, double high) {
        return low + (high - low) * (static_cast<double>(m_engine() >> 11U) * 0x1p-53);
    }
    bool chance(double probability) { return uniform(0, 1) < probability; }
    std::size_t below(std::size_t count) { return m_engine() % count; }

    /// A whole number from `low` to `high`, both included.
    double whole(double low, double high) { return std::floor(uniform(low, high + 1)); }

    template <class Value>
    Value among(std::initializer_list<Value> values) {
        return values.begin()[below(values.size())];
    }

    Vec2 inSquare(double side) { return {uniform(0, side), uniform(0, side)}; }

    /// A normally distributed point, by the Box-Muller transform.
    Vec2 gaussian(double sigma) {
        const double radius = sigma * std::sqrt(-2 * std::log(1 - uniform(0, 1)));
        return unitAxis(uniform(0, 360)) * radius;
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace colisa
