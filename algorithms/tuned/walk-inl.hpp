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

template <class Real>
class Walker {
public:
    HWY_INLINE Walker(const Path& path, Vec2 origin, const colisa_visitor& visitor)
        : m_x(path.box.min.x, path.box.max.x, path.move.x, origin.x),
          m_y(path.box.min.y, path.box.max.y, path.move.y, origin.y), m_probe(path.probe),
          m_visitor(visitor) {}

    HWY_INLINE void walk(const Tree<Real>& tree) {
        const std::size_t top = tree.levels.size() - 1;
        std::size_t level = top;
        std::size_t block = 0;
        unsigned unfinished = 0; // a bit for each level whose block has more boxes to open
        std::array<Keys, mostLevels> keys;         // NOLINT(*-member-init)
        std::array<std::int32_t, mostLevels> last; // NOLINT(*-member-init)
        unsigned entered = enter(tree.levels[top].blocks[0], keys[top]);
        std::int32_t key = nextAfter(-1, keys[top]);
        for (;;) {
            if (key <= m_lastKey && level > 0) {
                unfinished |= ((entered & (entered - 1)) != 0 ? 1U : 0U) << level;
                last[level--] = key;
                block = block * fanOut + (key & 7);
                entered = enter(tree.levels[level].blocks[block], keys[level]);
                key = nextAfter(-1, keys[level]);
                continue;
            }
            for (; key <= m_lastKey; key = nextAfter(key, keys[0])) {
                const std::uint32_t shape = tree.shapes[block * fanOut + (key & 7)];
                m_lastKey = lastKeyBy(m_visitor.visit(m_visitor.context, m_probe, shape, nullptr));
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

private:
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
            if (last >= 0) {
                own = hn::IfThenElse(own > hn::Set(tag, last), own, hn::Set(tag, noKey));
            }
            least = lane == 0 ? own : hn::Min(least, own);
        }
        return hn::GetLane(hn::MinOfLanes(tag, least));
    }

    Slab<Real> m_x, m_y;
    std::uint32_t m_probe;
    const colisa_visitor& m_visitor;
    std::int32_t m_lastKey = lastKeyBy(1);
};

template <class Real>
void walk(std::span<const Tree<Real>* const> trees, Vec2 origin, std::span<const Path> paths,
          const colisa_visitor& visitor) {
    for (const Path& path : paths) {
        Walker<Real> walker(path, origin, visitor);
        for (const Tree<Real>* tree : trees) {
            walker.walk(*tree);
        }
    }
}

} // namespace colisa::tuned::HWY_NAMESPACE
