// Unsaved work is copied to the user's data folder, so that a crash or a kill loses only moments.
#pragma once

#include "files/paths.hpp"
#include "gui/documents/document.hpp"
#include "gui/job.hpp"

#include <QLockFile>

namespace colisa {

/// Which scene a recovery copy is a copy of.
struct RecoveryOrigin {
    QString path; ///< Empty if it had never been saved.
    QString name;
    FileStamp stamp; ///< Of the file that the work started from.
};

/// The files of one copy: the scene, a note of where it came from, and a lock that says that its
/// editor is still running.
class RecoveryCopy {
public:
    /// A new one, with nothing written yet.
    RecoveryCopy();

    /// Returns the copies left by editors that are no longer running, and locks them.
    static std::vector<std::shared_ptr<RecoveryCopy>> findAbandoned();

    QString scenePath() const { return m_stem + ".colisa"; }

    RecoveryOrigin origin() const;

    void write(const Scene& scene, const RecoveryOrigin& origin, Progress& progress);
    void remove() const;

private:
    explicit RecoveryCopy(const QString& stem);

    QString m_stem;
    QLockFile m_lock;
};

/// Keeps a document's copy up to date while it has unsaved changes, and removes it otherwise.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;

    void setOrigin(const RecoveryOrigin& origin) { m_origin = origin; }

    /// Carries on with the copy from which the document was recovered.
    void adopt(std::shared_ptr<RecoveryCopy> copy) { m_copy = std::move(copy); }

Q_SIGNALS:
    void failed(const QString& cause);

private:
    void schedule();
    void save();

    Document& m_document;
    RecoveryOrigin m_origin;
    std::shared_ptr<RecoveryCopy> m_copy = std::make_shared<RecoveryCopy>();
    QTimer m_delay;
    Job m_job;
};

} // namespace colisa
