// Results as JUnit's XML, which CI services show. The language never changes it.
#pragma once

#include "compare/comparison.hpp"

#include <QByteArray>

namespace colisa {

struct TestCase {
    std::string name;
    Verdict verdict = Verdict::Pass; ///< Wrong is a failure; a crash or a timeout is an error.
    std::string message{};
    std::string details{};
    std::string output{};
    double seconds = 0;
    bool skipped = false;
};

/// One for each chain.
std::vector<TestCase> testCasesOf(const Comparison& comparison);

QByteArray junitReport(const std::string& suite, const std::vector<TestCase>& cases);

} // namespace colisa
