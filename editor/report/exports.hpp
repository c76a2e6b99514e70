// Results as files: JUnit's XML for CI, CSV, JSON and HTML. Only the HTML is translated.
#pragma once

#include "compare/baseline.hpp"
#include "compare/recommendation.hpp"
#include "compare/sweep.hpp"
#include "formats/import_options.hpp"

#include <QByteArray>
#include <QString>

namespace colisa {

struct TestCase {
    std::string name;
    Verdict verdict = Verdict::Pass; ///< Wrong is a failure; a crash or a timeout is an error.
    std::string message{};
    std::string details{};
    std::string output{};
    double seconds = 0;
    bool skipped = false;
    const char* failureType = nullptr; ///< If it is not just the verdict.
};

/// One for each chain.
std::vector<TestCase> testCasesOf(const Comparison& comparison);

QByteArray junitReport(const std::string& suite, const std::vector<TestCase>& cases);

// CSV, for programs and spreadsheets. The language never changes these.
std::string comparisonCsv(const Comparison& comparison);
std::string sweepCsv(const Sweep& sweep);

// JSON. docs/command-line.md lists the keys.
std::string comparisonJson(const Comparison& comparison, const std::string& sceneHash);
std::string sweepJson(const Sweep& sweep);
std::string recommendationJson(const Recommendation& advice);
std::string catalogueJson(const Catalogue& catalogue);

/// Reads what comparisonJson wrote, in this release or an earlier one. Throws Error.
Baseline loadBaseline(const QString& path);

/// How a command gets the same scene again.
struct SceneSource {
    QString file;
    ImportOptions options{};
};

/// A comparison as one HTML page.
QByteArray htmlReport(const Comparison& comparison, const Scene& scene, const SceneSource& source,
                      Progress& progress);

} // namespace colisa
