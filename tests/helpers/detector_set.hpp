#pragma once

#include "check/check.hpp"
#include "compare/comparison.hpp"
#include "questions/pairs/pairs.hpp"

namespace colisa::test {

/// Runs chains by name in real workers, with the plugins that are wrong on purpose to hand.
class DetectorSet {
public:
    explicit DetectorSet(const QStringList& moreFolders = {});

    const Catalogue& catalogue() const { return m_catalogue; }
    Chain chain(const std::string& text);

    Comparison compare(const Scene& scene, const std::vector<std::string>& chains,
                       const CompareOptions& options = {.timed = false});

    /// `assumed` is as `--assume` takes it.
    CheckResult check(const std::string& chainText, const std::string& assumed = {},
                      const CheckOptions& options = {.timeout = 60});

    /// A line `A B` for each pair.
    QByteArray detect(const Scene& scene, const std::string& chainText);

private:
    Progress m_progress;
    Catalogue m_catalogue;
};

/// All that is wrong with the rows, or nothing.
QString findings(const Comparison& comparison);

Scene load(const QString& path);

} // namespace colisa::test
