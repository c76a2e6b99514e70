#pragma once

#include "compare/comparison.hpp"
#include "gui/job.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace colisa {

/// The window's catalogue of detectors. It is built in the background, and built again whenever a
/// plugin's file has been rewritten.
class Detectors : public QObject {
    Q_OBJECT

public:
    /// `added` are plugin files that the user has added, which need not exist yet.
    explicit Detectors(QStringList added = {});

    /// Empty until the first search ends.
    const Catalogue& catalogue() const { return m_catalogue; }

    /// Rises whenever the catalogue changes, so that a result can tell whether it is stale.
    std::uint64_t generation() const { return m_generation; }

    void search();
    void setAdded(const QStringList& added);

    /// Until the window closes, that detector has those conventions on top of its own. They take
    /// the place of any that were assumed before. Throws Error for bad text, and then nothing
    /// changes.
    void assume(const std::string& name, const std::string& conventions);
    std::string assumedFor(const std::string& name) const;

    /// Watches a plugin that a chain names by its path, without adding it to the catalogue.
    void watchAlso(const QString& path);

    /// Passes on what a row's plugins printed.
    void noteOutput(const Row& row) const;

Q_SIGNALS:
    void changed();
    void failed(const QString& cause);
    void printed(const QString& chain, const QString& output) const;

private:
    using Stamps = std::map<QString, std::array<qint64, 3>>; ///< Each file's size and two times.

    Stamps stampsNow() const;
    void poll();
    void publish(std::map<std::string, std::string> assumed);

    Catalogue m_found;                            ///< As the plugins declare themselves.
    Catalogue m_catalogue;                        ///< With what is assumed.
    std::map<std::string, std::string> m_assumed; ///< By detector, which may be gone for a while.
    std::uint64_t m_generation = 0;
    QStringList m_added;
    QStringList m_watched;
    Stamps m_searched; ///< As the files were when the last search began.
    Stamps m_seen;     ///< As they were at the last poll.
    QElapsedTimer m_sinceChange;
    QTimer m_polling;
    Job m_searching;
};

} // namespace colisa
