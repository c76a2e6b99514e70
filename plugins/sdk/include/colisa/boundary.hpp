// What crosses between a C++ detector and colisa: pairs in batches, and exceptions as messages.
#pragma once

#include <colisa/plugin.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <utility>

// Hides the wrapper's symbols, or two plugins with a class of the same name would share its tables.
#if defined(__GNUC__) && !defined(_WIN32)
#define COLISA_BEGIN_PRIVATE _Pragma("GCC visibility push(hidden)")
#define COLISA_END_PRIVATE _Pragma("GCC visibility pop")
#else
#define COLISA_BEGIN_PRIVATE
#define COLISA_END_PRIVATE
#endif

namespace colisa {

using Pair = colisa_pair;

/// Collects the pairs that `find` reports, and hands them on in batches.
class PairSink {
public:
    /// Thrown out of `add` when colisa wants no more pairs. Let it pass.
    struct Closed {};

    explicit PairSink(const colisa_sink& sink) : m_sink(&sink) {}

    void add(std::uint32_t a, std::uint32_t b) { addIf(true, a, b); }

    /// Quicker than `if` around `add`, where the outcome is hard to predict.
    void addIf(bool wanted, std::uint32_t a, std::uint32_t b) {
        m_batch[m_count] = {a, b};
        m_count += wanted ? 1 : 0;
        if (m_count == m_batch.size()) {
            flush();
        }
    }

    /// Adds an array of pairs without copying it, which is the quickest way.
    void addAll(const Pair* pairs, std::size_t count) const {
        if (count > 0 &&
            m_sink->add(m_sink->context, pairs, static_cast<std::uint32_t>(count)) != COLISA_OK) {
            throw Closed{};
        }
    }

    void flush() { addAll(m_batch.data(), std::exchange(m_count, 0)); }

private:
    const colisa_sink* m_sink;
    std::size_t m_count = 0;
    std::array<Pair, 1024> m_batch{};
};

COLISA_BEGIN_PRIVATE
namespace detail {

inline std::array<char, 512>& lastError() {
    thread_local std::array<char, 512> text{};
    return text;
}

template <class Call>
int guarded(Call&& call) noexcept {
    try {
        call();
    } catch (const PairSink::Closed&) {
        return COLISA_OK;
    } catch (const std::exception& error) {
        std::snprintf(lastError().data(), lastError().size(), "%s", error.what());
        return COLISA_FAILED;
    } catch (...) {
        lastError()[0] = '\0';
        return COLISA_FAILED;
    }
    return COLISA_OK;
}

} // namespace detail
COLISA_END_PRIVATE
} // namespace colisa
