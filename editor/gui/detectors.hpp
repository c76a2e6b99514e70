#pragma once

#include "compare/comparison.hpp"
#include "gui/job.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace colisa {

/// The window's catalogue of detectors, found in the background, and again whenever a plugin's
/// file has changed and come to rest.
class Detectors : public QObject {
    Q_OBJECT

public:
    /// `added` are plugin files that the user has added, which need not exist yet.
    explicit Detectors(QStringList added = {});

    /// Empty until the first search ends.
    const Catalogue& catalogue() const { return m_catalogue; }

    /// Rises with each search, so that a result can tell whether it is stale.
    std::uint64_t generation() const { return m_generation; }

    void search();
    void setAdded(const QStringList& added);

    /// For a plugin that a chain names by its path. It does not join the catalogue.
    void watchAlso(const QString& path);

    /// Passes on what a row's plugins printed.
    void noteOutput(const Row& row) const;

Q_SIGNALS:
    void changed();
    void failed(const QString& cause);
    void printed(const QString& chain, const QString& output) const;

private:
    using Stamps = std::map<QString, std::array<qint64, 3>>;

    Stamps stampsNow() const;
    void poll();

    Catalogue m_catalogue;
    std::uint64_t m_generation = 0;
    QStringList m_added;
    QStringList m_watched;
    Stamps m_searched; ///< As the files were when the last search began.
    Stamps m_seen;     ///< And at the last poll.
    QElapsedTimer m_atRest;
    QTimer m_polling;
    Job m_searching;
};

} // namespace colisa
