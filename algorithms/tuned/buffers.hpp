#pragma once

#include <cstdint>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace colisa::tuned {

/// Resizes a buffer with no spare capacity. If it must grow, its contents are lost. A large one
/// asks for huge pages, since reading it at random would otherwise be slowed by TLB misses.
template <class Item>
void setSize(std::vector<Item>& items, std::size_t size) {
    if (size > items.capacity()) {
        items = std::vector<Item>();
        items.reserve(size);
#ifdef MADV_HUGEPAGE
        constexpr std::size_t hugePage = 2 << 20;
        char* const start = reinterpret_cast<char*>(items.data());
        const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(start) % hugePage;
        if (const std::size_t bytes = size * sizeof(Item); bytes >= skipped + hugePage) {
            madvise(start + skipped, (bytes - skipped) / hugePage * hugePage, MADV_HUGEPAGE);
        }
#endif
    }
    items.resize(size);
}

} // namespace colisa::tuned
