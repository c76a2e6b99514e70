// Walking a tree along a ray or a cast. Each step is a slab test against the eight boxes of a
// block. The nearest box is opened first, so that a hit there rules out the others.

namespace colisa::tuned::HWY_NAMESPACE {

/// When a path overlaps boxes along one axis. Its numbers are rounded so that it is never late to
/// enter a box nor early to leave it, though the boxes were rounded too.
template <class Real>
struct Slab {
    HWY_INLINE Slab(double low, double high, double move, double origin) {
        constexpr double rounding = 16 * std::numeric_limits<Real>::epsilon();
        constexpr double steepest = std::is_same_v<Real, float> ? 1e38 : 1e300;
        constexpr double farthest = std::is_same_v<Real, float> ? farthestFloat : 1e100;
        const double reach = std::max(origin - low, high - origin);
        const double padding = rounding * reach + 16 * epsilon * std::abs(origin) + 16 / steepest;
        low = low - origin - padding;
        high = high - origin + padding;
        if (HWY_UNLIKELY(reach + std::abs(move) > farthest / 8)) { // boxes out there were clamped
            low = -2 * farthest;
            high = 2 * farthest;
            move = 0;
        }
        const bool isBackward = std::signbit(move);
        const double inverse = std::copysign(std::min(1 / std::abs(move), steepest), move);
        nearSide = isBackward ? 2 * fanOut : 0;
        front = static_cast<Real>(isBackward ? low : high);
        back = static_cast<Real>(isBackward ? high : low);
        early = static_cast<Real>(inverse * (1 - rounding));
        late = static_cast<Real>(inverse * (1 + rounding));
    }

    /// `lows` points into a block's minX or minY. The matching highs are two rows on.
    template <class Tag>
    HWY_INLINE auto entry(Tag tag, const Real* lows) const {
        return (hn::Load(tag, lows + nearSide) - hn::Set(tag, front)) * hn::Set(tag, early);
    }
    template <class Tag>
    HWY_INLINE auto exit(Tag tag, const Real* lows) const {
        return (hn::Load(tag, lows + (2 * fanOut - nearSide)) - hn::Set(tag, back)) *
               hn::Set(tag, late);
    }

    std::size_t nearSide;
    Real front, back, early, late;
};

/// A *key* is the bits of the float at which a box is entered, with its lane in the lowest three.
/// Keys are ordered as whole numbers, so the least one says both which box is next and when.
using Keys = std::array<std::int32_t, fanOut>;
inline constexpr std::int32_t noKey = INT32_MAX;

HWY_INLINE std::int32_t lastKeyBy(double limit) {
    return std::bit_cast<std::int32_t>(static_cast<float>(limit + 0.0)) | 7; // the sum is never -0
}

/// A ray's way through a grid's cells along one axis. Its numbers are in cells.
struct CellSteps {
    HWY_INLINE CellSteps(double start, double move, std::int32_t cells)
        : cell(static_cast<std::int32_t>(start)), count(cells), step(move < 0 ? -1 : 1),
          stride(1 / std::max(std::abs(move), 1e-100)),
          next((move < 0 ? start - cell : cell + 1 - start) * stride) {}

    bool isOutside() const {
        return static_cast<std::uint32_t>(cell) >= static_cast<std::uint32_t>(count);
    }

    HWY_INLINE void stepIf(bool steps) {
        cell += step * static_cast<std::int32_t>(steps);
        next += stride * static_cast<double>(steps);
    }

    std::int32_t cell, count, step;
    double stride; ///< The t that it takes to cross a cell.
    double next;   ///< The t at which it leaves this one.
};

template <class Real>
class Walker {
public:
    HWY_INLINE Walker(const Path& path, const PathWalk<Real>& through)
        : m_x(path.box.min.x, path.box.max.x, path.move.x, through.origin.x),
          m_y(path.box.min.y, path.box.max.y, path.move.y, through.origin.y), m_path(path),
          m_through(through) {}

    HWY_INLINE void walk(const Tree<Real>& tree) {
        if (tree.levels.size() < 2) {
            if (tree.count > 0) {
                openLeaves(tree, 0);
            }
            return;
        }
        std::size_t level = tree.levels.size() - 1;
        std::size_t block = 0;
        unsigned unfinished = 0; // a bit for each level whose block has more boxes to open
        std::array<Keys, mostLevels> keys;         // NOLINT(*-member-init)
        std::array<std::int32_t, mostLevels> last; // NOLINT(*-member-init)
        unsigned entered = enter(tree.levels[level].blocks[0], keys[level]);
        std::int32_t key = nextAfter(-1, keys[level]);
        for (;;) {
            if (key <= m_lastKey && level > 1) {
                unfinished |= ((entered & (entered - 1)) != 0 ? 1U : 0U) << level;
                last[level--] = key;
                block = block * fanOut + (key & 7);
                entered = enter(tree.levels[level].blocks[block], keys[level]);
                key = nextAfter(-1, keys[level]);
                continue;
            }
            while (key <= m_lastKey) {
                openLeaves(tree,
                           block * fanOut + (std::exchange(key, nextAfter(key, keys[1])) & 7));
            }
            if (unfinished == 0) {
                return;
            }
            const std::size_t above = hwy::Num0BitsBelowLS1Bit_Nonzero32(unfinished);
            unfinished &= unfinished - 1;
            block >>= 3 * (above - level);
            level = above;
            entered = 0xFF;
            key = nextAfter(last[level], keys[level]);
        }
    }

    /// Steps from cell to cell (Amanatides and Woo, 1987). A block may be listed in several, and is
    /// opened in the one where the ray enters it. Returns false if the ray starts outside the grid.
    HWY_INLINE bool walk(const RayGrid& grid) {
        const Vec2 start = (m_path.box.min - m_through.origin - grid.corner) * grid.cellsToAUnit;
        const bool isInside =
            std::min(start.x, start.y) >= 0 && start.x < grid.columns && start.y < grid.rows;
        // Beyond this, the origin's own rounding would be more than the cells' margin.
        if (!isInside || colisa::magnitude(m_through.origin) * grid.cellsToAUnit > 1e11 ||
            colisa::magnitude(m_path.move) * grid.cellsToAUnit > 1e11) {
            return false;
        }
        CellSteps x(start.x, m_path.move.x * grid.cellsToAUnit, grid.columns);
        CellSteps y(start.y, m_path.move.y * grid.cellsToAUnit, grid.rows);
        for (std::int32_t done = -1; done < m_lastKey && !x.isOutside() && !y.isOutside();) {
            const std::int32_t leaving = lastKeyBy(std::min({x.next, y.next, 1.0}));
            const std::uint32_t* const pages = &grid.firstPages[y.cell * grid.columns + x.cell];
            for (const RayGrid::Page& page :
                 std::span(grid.pages).subspan(pages[0], pages[1] - pages[0])) {
                Keys keys;
                enter(page.covers, keys);
                for (std::int32_t key = nextAfter(done, keys);
                     key <= std::min(leaving, m_lastKey);) {
                    const std::uint32_t block =
                        page.blocks[std::exchange(key, nextAfter(key, keys)) & 7];
                    openLeaves(*grid.trees[block % 2], block / 2);
                }
            }
            done = leaving;
            const bool isAcross = x.next < y.next;
            x.stepIf(isAcross);
            y.stepIf(!isAcross);
        }
        return true;
    }

private:
    HWY_INLINE void openLeaves(const Tree<Real>& tree, std::size_t block) {
        const std::uint32_t* const shapes = &tree.shapes[block * fanOut];
        Keys keys;
        enter(tree.levels[0].blocks[block], keys);
        if (const colisa_scene* const scene = m_through.sceneToFetch) {
            for (std::size_t lane = 0; lane < fanOut; ++lane) {
                hwy::Prefetch(scene->shapes + std::min(shapes[lane], scene->count));
            }
        }
        const colisa_visitor& visitor = m_through.visitor;
        for (std::int32_t key = nextAfter(-1, keys); key <= m_lastKey;) {
            const std::uint32_t shape = shapes[std::exchange(key, nextAfter(key, keys)) & 7];
            m_lastKey = lastKeyBy(visitor.visit(visitor.context, m_path.probe, shape, nullptr));
        }
    }

    /// Gives the keys of the boxes that are entered in time, and returns their bits.
    HWY_INLINE unsigned enter(const Block<Real>& block, Keys& keys) const {
        const hn::CappedTag<Real, fanOut> tag;
        const hn::Rebind<float, decltype(tag)> floats;
        const hn::RebindToSigned<decltype(floats)> whole;
        const Real* const numbers = reinterpret_cast<const Real*>(&block);
        unsigned entered = 0;
        for (std::size_t lane = 0; lane < fanOut; lane += hn::Lanes(tag)) {
            const Real* const x = numbers + lane;
            const Real* const y = numbers + fanOut + lane;
            const auto entry =
                hn::Max(hn::Max(m_x.entry(tag, x), hn::Zero(tag)), m_y.entry(tag, y));
            const auto exit = hn::Min(hn::Min(m_x.exit(tag, x), hn::Set(tag, 1)), m_y.exit(tag, y));
            const auto meets = entry <= exit;
            hn::Vec<decltype(floats)> time;
            if constexpr (std::is_same_v<Real, float>) {
                time = hn::IfThenElse(meets, entry, hn::Set(tag, 2));
            } else {
                time = hn::DemoteTo(floats, hn::IfThenElse(meets, entry, hn::Set(tag, 2)));
            }
            const auto key = (hn::BitCast(whole, time) & hn::Set(whole, INT32_MAX - 7)) |
                             hn::Iota(whole, static_cast<std::int32_t>(lane));
            hn::StoreU(key, whole, &keys[lane]);
            entered |= bitsOf(tag, meets) << lane;
        }
        return entered;
    }

    HWY_INLINE static std::int32_t nextAfter(std::int32_t last, const Keys& keys) {
        const hn::CappedTag<std::int32_t, fanOut> tag;
        auto least = hn::Set(tag, noKey);
        for (std::size_t lane = 0; lane < fanOut; lane += hn::Lanes(tag)) {
            auto own = hn::LoadU(tag, &keys[lane]);
            own = hn::IfThenElse(own > hn::Set(tag, last), own, hn::Set(tag, noKey));
            least = lane == 0 ? own : hn::Min(least, own);
        }
        return hn::GetLane(hn::MinOfLanes(tag, least));
    }

    Slab<Real> m_x, m_y;
    const Path& m_path;
    const PathWalk<Real>& m_through;
    std::int32_t m_lastKey = lastKeyBy(1);
};

template <class Real>
void walk(std::span<const Path> paths, const PathWalk<Real>& through) {
    for (const Path& path : paths) {
        Walker<Real> walker(path, through);
        std::size_t walked = 0;
        if constexpr (std::is_same_v<Real, float>) {
            walked = through.grid && walker.walk(*through.grid) ? through.grid->trees.size() : 0;
        }
        for (const Tree<Real>* tree : std::span(through.trees).subspan(walked)) {
            walker.walk(*tree);
        }
    }
}

} // namespace colisa::tuned::HWY_NAMESPACE
