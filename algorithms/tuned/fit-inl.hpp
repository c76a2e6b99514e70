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

    Vector minX, minY, maxX, maxY;
};

/// Reads a subset's shapes, one to a lane. A polygon or polyline is replaced by its bounds.
class GroupReader {
public:
    explicit GroupReader(const ShapeSubset& subset) : m_subset(subset) {}

    HWY_INLINE Group at(std::size_t first) {
        constexpr std::size_t ahead = 16;
        const colisa_shape* const shapes = m_subset.scene->shapes;
        const std::size_t last = m_subset.count - 1;
        Group group;
        std::uint32_t kinds = 0;
        if (!m_subset.indices && first + width <= last) {
            for (std::size_t lane = 0; lane < width; ++lane) {
                group[lane] = shapes + m_subset.first + first + lane;
                kinds |= group[lane]->kind;
            }
        } else {
            for (std::size_t lane = 0; lane < width; ++lane) {
                hwy::Prefetch(shapes + indexAt(std::min(first + lane + ahead, last)));
                group[lane] = shapes + indexAt(std::min(first + lane, last));
                kinds |= group[lane]->kind;
            }
        }
        for (std::size_t lane = 0; lane < width && HWY_UNLIKELY(kinds >= COLISA_POLYGON); ++lane) {
            group[lane] = boxed(group[lane], lane);
        }
        return group;
    }

private:
    HWY_INLINE std::size_t indexAt(std::size_t place) const {
        return m_subset.indices ? m_subset.indices[m_subset.first + place] : m_subset.first + place;
    }

    HWY_NOINLINE const colisa_shape* boxed(const colisa_shape* shape, std::size_t lane) {
        if (shape->kind < COLISA_POLYGON) {
            return shape;
        }
        const auto index = static_cast<std::uint32_t>(shape - m_subset.scene->shapes);
        m_boxed[lane] = flatten(bounds(Shapes(*m_subset.scene).points(index)));
        return &m_boxed[lane];
    }

    ShapeSubset m_subset;
    std::array<colisa_shape, width> m_boxed{};
};

template <class Real>
void fit(const ShapeSubset& subset, Fitting& fitting, Box<Real>* boxes) {
    GroupReader reader(subset);
    const Vector originX = splat(fitting.origin.x);
    const Vector originY = splat(fitting.origin.y);
    bool lossless = fitting.lossless;
    std::size_t blurred = 0;
    for (std::size_t first = 0; first < subset.count; first += width) {
        const BoundsLanes box{ShapeLanes(reader.at(first))};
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
