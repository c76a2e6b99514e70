// What is left out when the tests run under ASan and UBSan.
#pragma once

#include <QTest>

namespace colisa::test {

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool isSanitized = true;
#else
inline constexpr bool isSanitized = false;
#endif

/// For the init() of a class whose tests each run whole checks, which take five times as long under
/// the sanitizers. There it skips all but these functions and rows. The ordinary build runs all.
inline void sanitizeOnly(const QStringList& names) {
    if (isSanitized && !names.contains(QTest::currentTestFunction()) &&
        !names.contains(QTest::currentDataTag())) {
        QSKIP("Too slow under the sanitizers. The ordinary build runs it");
    }
}

} // namespace colisa::test
