#pragma once

#include <colisa/shapes.hpp>

#include <memory>
#include <vector>

namespace colisa {

/// boost::geometry::distance, between two shapes' cores, less their radii. It gives no points. Each
/// shape's geometry is made when it is first needed.
class BoostDistance {
public:
    void prepare(const Shapes& shapes);
    double distance(const Shapes& shapes, std::uint32_t a, std::uint32_t b);

private:
    struct Core;

    const Core& coreOf(const Shapes& shapes, std::uint32_t index);

    std::vector<std::shared_ptr<const Core>> m_cores;
};

} // namespace colisa
