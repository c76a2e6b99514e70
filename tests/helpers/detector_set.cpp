#include "helpers/detector_set.hpp"

#include "formats/formats.hpp"
#include "runner/host/locations.hpp"

namespace colisa::test {

DetectorSet::DetectorSet(const QStringList& moreFolders)
    : m_catalogue(
          discoverPlugins(pluginFolders() << COLISA_TEST_PLUGINS << moreFolders, m_progress)) {}

Chain DetectorSet::chain(const std::string& text) {
    return resolveChain(text, m_catalogue, m_progress);
}

Comparison DetectorSet::compare(const Scene& scene, const std::vector<std::string>& chains,
                                const CompareOptions& options) {
    return colisa::compare(scene, resolveChains(chains, m_catalogue, m_progress), options,
                           m_progress);
}

CheckResult DetectorSet::check(const std::string& chainText, const std::string& assumed,
                               const CheckOptions& options) {
    return colisa::check(assuming(chain(chainText), assumed), m_catalogue, options, m_progress);
}

QByteArray DetectorSet::detect(const Scene& scene, const std::string& chainText) {
    QByteArray lines;
    for (const IdPair& pair : detectPairs({scene, chain(chainText), defaultTimeout, m_progress})) {
        lines += QByteArray::number(pair.a) + ' ' + QByteArray::number(pair.b) + '\n';
    }
    return lines;
}

QString findings(const Comparison& comparison) {
    std::string text;
    for (const Row& row : comparison.rows) {
        for (const Message& finding : row.findings) {
            text += row.name + ": " + finding.english() + '\n';
        }
    }
    return QString::fromStdString(text);
}

Scene load(const QString& path) {
    Progress unwatched;
    return loadScene(path, unwatched).scene;
}

} // namespace colisa::test
