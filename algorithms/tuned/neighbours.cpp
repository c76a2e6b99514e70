#include "tuned/neighbours.hpp"

#include <algorithm>

namespace colisa::tuned {
namespace {

constexpr std::size_t mostPagesEach = 8;
constexpr float framesAhead = 32;
constexpr std::size_t framesInAPause = 64;

// The unit of these costs is one mover's search of the trees. A mover with a list saves one unit in
// each frame.
constexpr std::size_t strayCost = 4;
constexpr std::size_t quickCost = 8; ///< A quick stray counts twice, since it will stray again.
constexpr std::size_t mostDebtEach = 6;

/// Thrown to stop a search that finds too many neighbours.
struct Crowded {};

float sizeOf(const Box<float>& box) {
    return ((box.maxX - box.minX) + (box.maxY - box.minY)) / 2;
}

bool holds(const Box<float>& outer, const Box<float>& inner) {
    return std::min(std::min(inner.minX - outer.minX, outer.maxX - inner.maxX),
                    std::min(inner.minY - outer.minY, outer.maxY - inner.maxY)) >= 0;
}

/// Whether it would leave any reach almost at once. A new mover's step is infinite, so it would.
bool isQuick(const Box<float>& box, float stepX, float stepY) {
    return std::max(std::abs(stepX), std::abs(stepY)) > sizeOf(box) / 3;
}

/// Stretches the box along its step, by at most its own size, and a little in every other way.
Box<float> reachOf(const Box<float>& box, float stepX, float stepY) {
    const float step = std::max(std::abs(stepX), std::abs(stepY));
    const float frames = step * framesAhead > sizeOf(box) ? sizeOf(box) / step : framesAhead;
    const float margin = std::min(sizeOf(box) / 16, 2 * step);
    return {
        box.minX + std::min(stepX * frames, -margin), box.minY + std::min(stepY * frames, -margin),
        box.maxX + std::max(stepX * frames, margin), box.maxY + std::max(stepY * frames, margin)};
}

} // namespace

void Neighbours::clear() {
    m_movers.clear();
    m_pages.resize(0);
}

void Neighbours::pause() {
    clear();
    m_debt = 0;
    m_pausedFrames = framesInAPause;
}

template <class IsUnwanted>
void Neighbours::dropPages(const IsUnwanted& isOwnerUnwanted) {
    std::size_t count = m_pages.owners.size();
    for (std::size_t page = count; page-- > 0;) {
        if (isOwnerUnwanted(m_pages.owners[page])) {
            --count;
            m_pages.owners[page] = m_pages.owners[count];
            m_pages.boxes[page] = m_pages.boxes[count];
            m_pages.shapes[page] = m_pages.shapes[count];
        }
    }
    m_pages.resize(count);
}

void Neighbours::closeUp(std::span<const std::uint32_t> movers) {
    std::vector<std::uint32_t> newNumbers(m_movers.size(), COLISA_REMOVED);
    std::uint32_t kept = 0;
    for (std::size_t mover = 0; mover < m_movers.size(); ++mover) {
        if (movers[mover] != COLISA_REMOVED) {
            newNumbers[mover] = kept;
            m_movers[kept++] = m_movers[mover];
        }
    }
    m_movers.resize(kept);
    for (std::uint32_t& owner : m_pages.owners) {
        owner = newNumbers[owner];
    }
    dropPages([](std::uint32_t owner) { return owner == COLISA_REMOVED; });
}

void Neighbours::renumber(const std::function<std::uint32_t(std::uint32_t)>& newIndexOf) {
    for (std::size_t page = 0; page < m_pages.owners.size(); ++page) {
        for (std::size_t lane = 0; lane < fanOut; ++lane) {
            std::uint32_t& shape = m_pages.shapes[page][lane];
            shape = shape == COLISA_REMOVED ? shape : newIndexOf(shape);
            if (shape == COLISA_REMOVED) {
                setBox(m_pages.boxes[page], lane, noBox<float>);
            }
        }
    }
}

/// Lists the movers that have left their reach, and gives each a new one. Returns what it will cost
/// to find their neighbours.
std::size_t Neighbours::findStrays(const ShapeSubset& movers, std::span<const Box<float>> boxes) {
    m_movers.resize(boxes.size());
    m_isStray.assign(boxes.size(), false);
    m_strays.clear();
    m_strayShapes.clear();
    m_strayReaches.clear();
    std::size_t cost = 0;
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        const Box<float>& box = boxes[index];
        Mover& mover = m_movers[index];
        const float stepX = box.minX - std::exchange(mover.lastX, box.minX);
        const float stepY = box.minY - std::exchange(mover.lastY, box.minY);
        if (holds(mover.reach, box)) {
            continue;
        }
        const bool quick = isQuick(box, stepX, stepY);
        cost += quick ? quickCost : strayCost;
        mover.reach = quick ? box : reachOf(box, stepX, stepY);
        m_isStray[index] = true;
        m_strays.push_back({index});
        m_strayShapes.push_back(movers[index]);
        m_strayReaches.push_back(mover.reach);
    }
    return cost;
}

bool Neighbours::follow(const ShapeSubset& movers, std::span<const Box<float>> boxes) {
    if (m_pausedFrames > 0) {
        --m_pausedFrames;
        return false;
    }
    if (m_movers.empty()) { // it takes two frames to see which way they go
        for (const Box<float>& box : boxes) {
            m_movers.push_back({noBox<float>, box.minX, box.minY});
        }
        return false;
    }
    m_debt += findStrays(movers, boxes);
    m_debt -= std::min(m_debt, boxes.size());
    if (m_debt > mostDebtEach * boxes.size()) {
        pause();
        return false;
    }
    if (!m_strays.empty()) {
        dropPages([this](std::uint32_t owner) { return m_isStray[owner]; });
        m_strayTree.assign(subsetOf(*movers.source.scene, m_strayShapes), m_strayReaches);
    }
    return true;
}

void Neighbours::add(Stray& stray, std::uint32_t shape, const Box<float>& box) {
    const std::size_t lane = stray.count++ % fanOut;
    if (lane == 0) {
        if (m_pages.owners.size() >= mostPagesEach * m_movers.size()) {
            throw Crowded{};
        }
        stray.page = static_cast<std::uint32_t>(m_pages.owners.size());
        m_pages.owners.push_back(stray.mover);
        m_pages.boxes.push_back(emptyBlock<float>());
        m_pages.shapes.emplace_back().fill(COLISA_REMOVED);
    }
    setBox(m_pages.boxes[stray.page], lane, box);
    m_pages.shapes[stray.page][lane] = shape;
}

bool Neighbours::searchIn(Hierarchy<float>& still, const colisa_scene& scene,
                          const LayerTable* table) {
    if (m_strays.empty()) {
        return true;
    }
    if (table) {
        m_strayTree.addLayers(scene, *table);
        still.addLayers(scene, *table);
    }
    const Tree<float>& tree = still.tree();
    const bool bitsAreExact = !table || !table->sharesBits();
    const Emit addAll = [&](const Pair* leaves, std::size_t count) {
        for (const auto [stray, leaf] : std::span(leaves, count)) {
            if (bitsAreExact || Shapes(scene).canPair(m_strayShapes[stray], tree.shapes[leaf])) {
                add(m_strays[stray], tree.shapes[leaf],
                    boxIn(tree.levels[0].blocks[leaf / fanOut], leaf % fanOut));
            }
        }
    };
    try {
        kernels().forFloats.probe(m_strayTree.tree(), tree,
                                  {{&scene}, addAll, table != nullptr, true});
    } catch (const Crowded&) {
        pause();
        return false;
    }
    return true;
}

void Neighbours::findPairs(const ShapeSubset& movers, std::span<const Box<float>> boxes,
                           bool isLossless, const Emit& emit) const {
    kernels().neighbours(m_pages, movers, boxes.data(), isLossless, {movers.source, emit});
}

} // namespace colisa::tuned
