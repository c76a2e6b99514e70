// Finding the bounds of shapes, and packing those boxes into blocks, with SIMD.

namespace colisa::tuned::HWY_NAMESPACE {

/// addUp in <colisa/bounds.hpp>, bit for bit.
HWY_INLINE Vector addedUp(Vector a, Vector b) {
    const Vector sum = a + b;
    const Vector fromB = sum - a;
    const Vector error = (a - (sum - fromB)) + (b - fromB);
    return sum + hn::IfThenElseZero(error > splat(0), hn::Abs(sum) * splat(epsilon));
}

/// bounds() for the four basic kinds, bit for bit, and with no branch on the kind.
struct BoundsLanes {
    HWY_INLINE explicit BoundsLanes(const ShapeLanes& shape) {
        const Mask turned = shape.isAny(COLISA_OBB);
        const Vector cosine = hn::Abs(shape.axisX);
        const Vector sine = hn::Abs(shape.axisY);
        const Vector margin =
            hn::IfThenElse(hn::Min(cosine, sine) == splat(0), splat(1), splat(1 + 2 * epsilon));
        const Vector reachX =
            hn::IfThenElse(turned, (cosine * shape.bx + sine * shape.by) * margin, shape.radius);
        const Vector reachY =
            hn::IfThenElse(turned, (sine * shape.bx + cosine * shape.by) * margin, shape.radius);
        const Vector endX = hn::IfThenElse(turned, shape.ax, shape.bx);
        const Vector endY = hn::IfThenElse(turned, shape.ay, shape.by);
        minX = hn::Neg(addedUp(hn::Neg(hn::Min(shape.ax, endX)), reachX));
        minY = hn::Neg(addedUp(hn::Neg(hn::Min(shape.ay, endY)), reachY));
        maxX = addedUp(hn::Max(shape.ax, endX), reachX);
        maxY = addedUp(hn::Max(shape.ay, endY), reachY);
    }

    /// From an Aabb, or the record of one, which starts with the same four numbers.
    template <class Item>
    HWY_INLINE explicit BoundsLanes(const std::array<const Item*, width>& boxes) {
        loadPart(Doubles(), boxes, 0, minX, minY);
        loadPart(Doubles(), boxes, 1, maxX, maxY);
    }

    Vector minX, minY, maxX, maxY;
};

/// bounds() of some points. Up to eight take no branch, since the last are simply read again.
template <class Tag>
HWY_INLINE void storeBounds(Tag tag, std::span<const Vec2> points, colisa_shape& box) {
    constexpr std::size_t step = hn::MaxLanes(tag) / 2; // points to a vector
    if constexpr (step > 0) {
        if (points.size() >= step) {
            const auto at = [&](std::size_t index) HWY_ATTR {
                const Vec2* const point = &points[std::min(index, points.size() - step)];
                return hn::LoadU(tag, reinterpret_cast<const double*>(point));
            };
            auto low = at(0);
            auto high = low;
            for (std::size_t first = 0; first < points.size(); first += 8) {
                for (std::size_t index = first; index < first + 8; index += 2 * step) {
                    low = hn::Min(low, hn::Min(at(index), at(index + step)));
                    high = hn::Max(high, hn::Max(at(index), at(index + step)));
                }
            }
            const hn::CappedTag<double, 2> one;
            if constexpr (step == 2) {
                hn::StoreU(hn::Min(LowerHalf(one, low), UpperHalf(one, low)), one, &box.min.x);
                hn::StoreU(hn::Max(LowerHalf(one, high), UpperHalf(one, high)), one, &box.max.x);
            } else {
                hn::StoreU(low, one, &box.min.x);
                hn::StoreU(high, one, &box.max.x);
            }
            return;
        }
    }
    box = flatten(bounds(points));
}

/// Reads the bounds of a subset's shapes, one to a lane.
class BoundsReader {
public:
    explicit BoundsReader(const ShapeSubset& subset) : m_subset(subset) {
        m_boxed.fill(flatten(Aabb{}));
    }

    HWY_INLINE BoundsLanes at(std::size_t first) {
        if (!m_subset.source.scene) {
            return BoundsLanes(groupAt(m_subset.source.boxes, first));
        }
        Group group = groupAt(m_subset.source.scene->shapes, first);
        std::uint32_t kinds = 0;
        for (const colisa_shape* shape : group) {
            kinds |= shape->kind;
        }
        if (HWY_UNLIKELY(kinds >= COLISA_POLYGON)) {
            group = withOutlinesBoxed(group);
        }
        const bool areAllBoxes = (kinds & (COLISA_CIRCLE | COLISA_OBB | COLISA_CAPSULE)) == 0;
        return areAllBoxes ? BoundsLanes(group) : BoundsLanes(ShapeLanes(group));
    }

private:
    template <class Item>
    HWY_INLINE std::array<const Item*, width> groupAt(const Item* items, std::size_t first) const {
        constexpr std::size_t ahead = 16;
        const std::size_t last = m_subset.count - 1;
        std::array<const Item*, width> group; // NOLINT(*-member-init)
        if (!m_subset.indices && first + width <= last) {
            for (std::size_t lane = 0; lane < width; ++lane) {
                group[lane] = items + m_subset.first + first + lane;
            }
            return group;
        }
        for (std::size_t lane = 0; lane < width; ++lane) {
            hwy::Prefetch(items + m_subset[std::min(first + lane + ahead, last)]);
            group[lane] = items + m_subset[std::min(first + lane, last)];
        }
        return group;
    }

    HWY_INLINE Group withOutlinesBoxed(Group group) {
        const colisa_scene& scene = *m_subset.source.scene;
        for (std::size_t lane = 0; lane < width; ++lane) {
            if (group[lane]->kind >= COLISA_POLYGON) {
                const std::uint32_t* const start = scene.point_starts + group[lane]->outline;
                storeBounds(Doubles(), {scene.points + start[0], scene.points + start[1]},
                            m_boxed[lane]);
                group[lane] = &m_boxed[lane];
            }
        }
        return group;
    }

    ShapeSubset m_subset;
    std::array<colisa_shape, width> m_boxed{}; ///< Aabbs that stand in for polygons and polylines.
};

template <class Real>
void fit(const ShapeSubset& subset, Fitting& fitting, Box<Real>* boxes) {
    BoundsReader reader(subset);
    const Vector originX = splat(fitting.origin.x);
    const Vector originY = splat(fitting.origin.y);
    bool lossless = fitting.lossless;
    std::size_t blurred = 0;
    for (std::size_t first = 0; first < subset.count; first += width) {
        const BoundsLanes box = reader.at(first);
        if constexpr (std::is_same_v<Real, double>) {
            hn::StoreInterleaved4(box.minX, box.minY, box.maxX, box.maxY, Doubles(),
                                  &boxes[first].minX);
        } else {
            const hn::Rebind<float, Doubles> floats;
            const auto narrowed = [&](Vector value) HWY_ATTR {
                return hn::Min(
                    hn::Max(hn::DemoteTo(floats, value), hn::Set(floats, -farthestFloat)),
                    hn::Set(floats, farthestFloat));
            };
            const auto minX = narrowed(box.minX - originX);
            const auto minY = narrowed(box.minY - originY);
            const auto maxX = narrowed(box.maxX - originX);
            const auto maxY = narrowed(box.maxY - originY);
            hn::StoreInterleaved4(minX, minY, maxX, maxY, floats, &boxes[first].minX);
            const auto step = hn::Max(hn::Abs(minX), hn::Abs(minY)) * hn::Set(floats, 0x1p-20F);
            blurred += hn::CountTrue(floats, (maxX - minX) + (maxY - minY) <
                                                 step + hn::Set(floats, 1e-30F));
            if (lossless) {
                const Vector lost = hn::Abs(hn::PromoteTo(Doubles(), minX) + originX - box.minX) +
                                    hn::Abs(hn::PromoteTo(Doubles(), minY) + originY - box.minY) +
                                    hn::Abs(hn::PromoteTo(Doubles(), maxX) + originX - box.maxX) +
                                    hn::Abs(hn::PromoteTo(Doubles(), maxY) + originY - box.maxY);
                lossless = hn::AllTrue(Doubles(), lost == splat(0));
            }
        }
    }
    fitting.lossless = lossless;
    fitting.blurred += blurred;
}

template <class Real>
void pack(const Box<Real>* boxes, std::size_t count, Block<Real>* blocks, Box<Real>* covers) {
    const hn::CappedTag<Real, fanOut> tag;
    for (std::size_t index = 0; index < count; ++index) {
        Block<Real>& block = blocks[index];
        auto lowX = hn::Set(tag, std::numeric_limits<Real>::max());
        auto lowY = lowX;
        auto highX = hn::Neg(lowX);
        auto highY = highX;
        for (std::size_t lane = 0; lane < fanOut; lane += hn::Lanes(tag)) {
            hn::Vec<decltype(tag)> minX;
            hn::Vec<decltype(tag)> minY;
            hn::Vec<decltype(tag)> maxX;
            hn::Vec<decltype(tag)> maxY;
            hn::LoadInterleaved4(tag, &boxes[index * fanOut + lane].minX, minX, minY, maxX, maxY);
            hn::Store(minX, tag, &block.minX[lane]);
            hn::Store(minY, tag, &block.minY[lane]);
            hn::Store(maxX, tag, &block.maxX[lane]);
            hn::Store(maxY, tag, &block.maxY[lane]);
            lowX = lane == 0 ? minX : hn::Min(lowX, minX);
            lowY = lane == 0 ? minY : hn::Min(lowY, minY);
            highX = lane == 0 ? maxX : hn::Max(highX, maxX);
            highY = lane == 0 ? maxY : hn::Max(highY, maxY);
        }
        covers[index] = {
            hn::GetLane(hn::MinOfLanes(tag, lowX)), hn::GetLane(hn::MinOfLanes(tag, lowY)),
            hn::GetLane(hn::MaxOfLanes(tag, highX)), hn::GetLane(hn::MaxOfLanes(tag, highY))};
    }
}

} // namespace colisa::tuned::HWY_NAMESPACE
