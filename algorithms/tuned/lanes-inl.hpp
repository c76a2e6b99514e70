// Loading shapes into SIMD vectors, one to a lane. Like each -inl file, it is part of kernels.cpp.

namespace colisa::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The kernels that read shapes take up to four at a time.
using Doubles = hn::CappedTag<double, 4>;
using Words = hn::RebindToUnsigned<Doubles>;
using Vector = hn::Vec<Doubles>;
using Mask = hn::Mask<Doubles>;
inline constexpr std::size_t width = hn::MaxLanes(Doubles());
using Group = std::array<const colisa_shape*, width>;

template <class Tag, class Flags>
HWY_INLINE unsigned bitsOf(Tag tag, Flags mask) {
    std::array<std::uint8_t, 8> bytes; // NOLINT(*-member-init)
    hn::StoreMaskBits(tag, mask, bytes.data());
    return bytes[0];
}

/// Doubles 2 * part and 2 * part + 1 of what each lane points to.
template <class Tag, class Item>
HWY_INLINE void loadPart(Tag tag, const std::array<const Item*, width>& group, std::size_t part,
                         hn::Vec<Tag>& x, hn::Vec<Tag>& y) {
    const auto at = [&](std::size_t lane) {
        return reinterpret_cast<const double*>(group[lane]) + 2 * part;
    };
    if constexpr (hn::MaxLanes(tag) == 1) {
        x = hn::LoadU(tag, at(0));
        y = hn::LoadU(tag, at(0) + 1);
    } else if constexpr (hn::MaxLanes(tag) == 2) {
        x = InterleaveLower(tag, hn::LoadU(tag, at(0)), hn::LoadU(tag, at(1)));
        y = InterleaveUpper(tag, hn::LoadU(tag, at(0)), hn::LoadU(tag, at(1)));
    } else {
        const hn::Half<Tag> half;
        const auto even = Combine(tag, hn::LoadU(half, at(2)), hn::LoadU(half, at(0)));
        const auto odd = Combine(tag, hn::LoadU(half, at(3)), hn::LoadU(half, at(1)));
        x = InterleaveLower(tag, even, odd);
        y = InterleaveUpper(tag, even, odd);
    }
}

/// The fields of colisa_shape, with a shape in each lane.
struct ShapeLanes {
    HWY_INLINE explicit ShapeLanes(const Group& group) {
        loadPart(Doubles(), group, 0, ax, ay);
        loadPart(Doubles(), group, 1, bx, by);
        loadPart(Doubles(), group, 2, axisX, axisY);
        loadPart(Doubles(), group, 3, radius, kindBits);
    }

    HWY_INLINE Mask isAny(std::uint32_t kinds) const {
        static_assert(std::endian::native == std::endian::little);
        const auto held = hn::And(hn::BitCast(Words(), kindBits), hn::Set(Words(), kinds));
        return hn::Not(hn::RebindMask(Doubles(), hn::Eq(held, hn::Zero(Words()))));
    }

    Vector ax, ay, bx, by, axisX, axisY, radius, kindBits;
};

HWY_INLINE Vector splat(double value) {
    return hn::Set(Doubles(), value);
}

} // namespace colisa::tuned::HWY_NAMESPACE
