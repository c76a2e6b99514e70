// Hilbert keys for sorting boxes. They affect only the speed of the search, never its pairs.

namespace colisa::tuned::HWY_NAMESPACE {

/// Scratch space for a batch. Each step has its own loop, so that it can use its widest vectors.
struct KeyBatch {
    static constexpr std::size_t size = 256;
    template <class Item>
    using Column = std::array<Item, size + 2 * spare>;

    Column<float> along, across, oversize;
    Column<std::int16_t> x, y;
    Column<std::uint16_t> high, low;
};

template <class Real>
HWY_INLINE void findCells(const Box<Real>* boxes, std::size_t count, const KeyGrid& grid,
                          KeyBatch& batch) {
    const hn::CappedTag<Real, fanOut> tag;
    const hn::Rebind<float, decltype(tag)> floats;
    const auto real = [&](double value) HWY_ATTR {
        constexpr auto most = static_cast<double>(std::numeric_limits<Real>::max());
        return hn::Set(tag, static_cast<Real>(std::clamp(value, -most, most)));
    };
    const auto store = [&](auto numbers, float* place) HWY_ATTR {
        if constexpr (std::is_same_v<Real, float>) {
            hn::StoreU(numbers, floats, place);
        } else {
            hn::StoreU(hn::DemoteTo(floats, numbers), floats, place);
        }
    };
    const double lastAcross = std::ldexp(1, grid.curveBits) - 1;
    const double lastAlong = std::ldexp(1, grid.curveBits + grid.rowBits) - 1;
    const auto lastX = real(grid.upright ? lastAcross : lastAlong);
    const auto lastY = real(grid.upright ? lastAlong : lastAcross);
    const auto cornerX = real(2 * grid.corner.x);
    const auto cornerY = real(2 * grid.corner.y);
    const auto scaleX = real(grid.scale.x / 2);
    const auto scaleY = real(grid.scale.y / 2);
    const auto wide = real(grid.oversize.x);
    const auto tall = real(grid.oversize.y);
    for (std::size_t first = 0; first < count; first += hn::Lanes(tag)) {
        hn::Vec<decltype(tag)> minX;
        hn::Vec<decltype(tag)> minY;
        hn::Vec<decltype(tag)> maxX;
        hn::Vec<decltype(tag)> maxY;
        hn::LoadInterleaved4(tag, &boxes[first].minX, minX, minY, maxX, maxY);
        store(hn::Min(hn::Max((minX + maxX - cornerX) * scaleX, hn::Zero(tag)), lastX),
              &(grid.upright ? batch.across : batch.along)[first]);
        store(hn::Min(hn::Max((minY + maxY - cornerY) * scaleY, hn::Zero(tag)), lastY),
              &(grid.upright ? batch.along : batch.across)[first]);
        store(hn::IfThenElseZero(maxX - minX > wide, hn::Set(tag, 1)) +
                  hn::IfThenElseZero(maxY - minY > tall, hn::Set(tag, 2)),
              &batch.oversize[first]);
    }
}

/// Each level of a Hilbert curve picks a quarter by the top bits of x and y, and the first and last
/// quarters turn the rest of the curve. It gives two bits of the key: eight levels fill `high`.
HWY_INLINE void followCurve(std::size_t count, int levels, KeyBatch& batch) {
    const hn::CappedTag<std::int16_t, 16> tag;
    const hn::RebindToUnsigned<decltype(tag)> bits;
    const auto level = [&](auto& x, auto& y, auto& key) HWY_ATTR {
        const auto right = hn::ShiftRight<15>(x);
        const auto upper = hn::ShiftRight<15>(y);
        key = key + key - right;
        key = key + key - (right ^ upper);
        // A lower quarter swaps x and y, and the lower right one also inverts both.
        const auto turn = hn::AndNot(upper, x ^ y ^ right);
        x = hn::ShiftLeft<1>(x ^ turn);
        y = hn::ShiftLeft<1>(y ^ turn);
    };
    // Two vectors at once, since each level must wait for the one before.
    const std::size_t lanes = hn::Lanes(tag);
    for (std::size_t first = 0; first < count; first += 2 * lanes) {
        auto x = hn::LoadU(tag, &batch.x[first]);
        auto y = hn::LoadU(tag, &batch.y[first]);
        auto nextX = hn::LoadU(tag, &batch.x[first + lanes]);
        auto nextY = hn::LoadU(tag, &batch.y[first + lanes]);
        int left = levels;
        for (std::uint16_t* half : {&batch.high[first], &batch.low[first]}) {
            auto key = hn::Zero(tag);
            auto nextKey = key;
            const int steps = std::min(left, 8);
            for (int step = 0; step < steps; ++step) {
                level(x, y, key);
                level(nextX, nextY, nextKey);
            }
            left -= steps;
            const int unused = steps == 0 ? 0 : 16 - 2 * steps;
            hn::StoreU(hn::ShiftLeftSame(hn::BitCast(bits, key), unused), bits, half);
            hn::StoreU(hn::ShiftLeftSame(hn::BitCast(bits, nextKey), unused), bits, half + lanes);
        }
    }
}

template <class Real>
void key(const Box<Real>* boxes, std::size_t count, const KeyGrid& grid, std::uint32_t* keys) {
    const hn::CappedTag<float, fanOut> floats;
    const hn::RebindToSigned<decltype(floats)> whole;
    const hn::RebindToUnsigned<decltype(floats)> bits;
    const hn::Rebind<std::int16_t, decltype(floats)> shorts;
    const hn::Rebind<std::uint16_t, decltype(floats)> halves;
    const auto cellsAt = [&](const float& place)
                             HWY_ATTR { return hn::ConvertTo(whole, hn::LoadU(floats, &place)); };
    KeyBatch batch{}; // spare lanes are worked on, and then dropped
    for (std::size_t done = 0; done < count; done += KeyBatch::size) {
        const std::size_t size = std::min(KeyBatch::size, count - done);
        findCells(boxes + done, size, grid, batch);
        for (std::size_t first = 0; first < size; first += hn::Lanes(floats)) {
            const auto store = [&](const float& cells, std::int16_t& place) HWY_ATTR {
                const auto topmost = hn::ShiftLeftSame(cellsAt(cells), 32 - grid.curveBits);
                hn::StoreU(hn::DemoteTo(shorts, hn::ShiftRight<16>(topmost)), shorts, &place);
            };
            store(batch.along[first], batch.x[first]);
            store(batch.across[first], batch.y[first]);
        }
        followCurve(size, grid.curveBits, batch);
        for (std::size_t first = 0; first < size; first += hn::Lanes(floats)) {
            const auto curve =
                hn::ShiftLeft<16>(hn::PromoteTo(bits, hn::LoadU(halves, &batch.high[first]))) |
                hn::PromoteTo(bits, hn::LoadU(halves, &batch.low[first]));
            const auto tile =
                hn::ShiftRightSame(hn::BitCast(bits, cellsAt(batch.along[first])), grid.curveBits);
            const auto usual = hn::ShiftLeftSame(tile, (32 - grid.rowBits) % 32) |
                               hn::ShiftRightSame(curve, grid.rowBits);
            const auto oversize = hn::BitCast(bits, cellsAt(batch.oversize[first]));
            hn::StoreU(
                hn::IfThenElse(oversize == hn::Zero(bits), usual, hn::Set(bits, ~3U) | oversize),
                bits, keys + done + first);
        }
    }
}

} // namespace colisa::tuned::HWY_NAMESPACE
