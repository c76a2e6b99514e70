// Highway includes this file once for each instruction set.
#include "tuned/kernels.hpp"

#include "geometry/bounds.hpp"

#include <bit>
#include <cstdlib>
#include <cstring>

// A block is eight boxes, so wider vectors, and those of no fixed width, have nothing to add.
// Highway's NEON requires AES, which a Raspberry Pi 4 lacks. The next bit is NEON without it, which
// has a name only in later versions of Highway.
#define HWY_DISABLED_TARGETS                                                                       \
    (~(HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_NEON << 1 | HWY_EMU128 | HWY_SCALAR))

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tuned/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
// NOLINTBEGIN(modernize-concat-nested-namespaces): the last name differs on each pass
#include "tuned/lanes-inl.hpp"

#include "tuned/rings-inl.hpp"

#include "tuned/convex-inl.hpp"

#include "tuned/exact-inl.hpp"
#include "tuned/fit-inl.hpp"
#include "tuned/key-inl.hpp"
#include "tuned/measure-inl.hpp"

#include "tuned/walk-inl.hpp"

#include "tuned/queue-inl.hpp"

#include "tuned/join-inl.hpp"

namespace colisa::tuned::HWY_NAMESPACE {

template <class Real>
constexpr TreeKernels<Real> treeKernels{fit<Real>,  key<Real>,   pack<Real>,
                                        join<Real>, probe<Real>, walk<Real>};

const Kernels* table() {
    constexpr bool emulated = HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128;
    static const Kernels all{treeKernels<float>,
                             treeKernels<double>,
                             pairsInPages,
                             classify,
                             measure<Distance>,
                             measure<Manifold>,
                             emulated ? 0 : 64 * hn::Lanes(Doubles())};
    return &all;
}

} // namespace colisa::tuned::HWY_NAMESPACE
// NOLINTEND(modernize-concat-nested-namespaces)
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace colisa::tuned {

#ifdef HWY_NEON_WITHOUT_AES
static_assert((HWY_DISABLED_TARGETS & HWY_NEON_WITHOUT_AES) == 0);
#endif

HWY_EXPORT(table);

namespace {

/// It leaves Highway's own choice alone, since a game that links colisa may use Highway too.
const Kernels* tableForBestOf([[maybe_unused]] std::int64_t targets) {
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
    return HWY_STATIC_DISPATCH(table)();
#else
    hwy::ChosenTarget chosen;
    chosen.Update(targets);
    return HWY_DISPATCH_TABLE(table)[chosen.GetIndex()]();
#endif
}

} // namespace

const Kernels& kernels() {
    static const Kernels& chosen = []() -> const Kernels& {
        const char* const limit = std::getenv("COLISA_VECTOR_BITS");
        const std::size_t most =
            limit && *limit != '\0' ? std::strtoul(limit, nullptr, 10) : SIZE_MAX;
        // Each target is a bit, and the best has the lowest. Drop the best until one fits.
        std::int64_t left = hwy::SupportedTargets() & HWY_TARGETS;
        const Kernels* found = tableForBestOf(left);
        while (found->vectorBits > most && (left & (left - 1)) != 0) {
            left &= left - 1;
            found = tableForBestOf(left);
        }
        return *found;
    }();
    return chosen;
}

} // namespace colisa::tuned
#endif
