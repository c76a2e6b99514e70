// A libFuzzer target for the format whose extension is COLISA_FUZZED.
#include "fuzz/trial.hpp"

#include <cstdio>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));

    const std::string fault =
        colisa::test::faultWithBytes(bytes, COLISA_SEEDS "/input." COLISA_FUZZED);
    if (!fault.empty()) {
        std::fprintf(stderr, "%s\n", fault.c_str());
        std::abort();
    }
    return 0;
}
