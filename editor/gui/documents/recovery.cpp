#include "gui/documents/recovery.hpp"

#include "formats/formats.hpp"
#include "paint/layer_colors.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace colisa {
namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/colisa/recovery";
}

} // namespace

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoveryCopy::RecoveryCopy(const QString& stem) : m_stem(stem), m_lock(stem + ".lock") {
    m_lock.setStaleLockTime(0); // stale only when its process has gone, however old it is
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::findAbandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.colisa"}, QDir::Files, QDir::Time)) {
        std::shared_ptr<RecoveryCopy> copy(
            new RecoveryCopy(file.dir().filePath(file.completeBaseName())));
        if (copy->m_lock.tryLock()) {
            copies.push_back(std::move(copy));
        }
    }
    return copies;
}

RecoveryOrigin RecoveryCopy::origin() const {
    QFile file(m_stem + ".origin");
    const QJsonDocument note =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    return {note["path"].toString(),
            note["name"].toString(),
            {note["modified"].toInteger(), note["size"].toInteger(-1)}};
}

void RecoveryCopy::write(const Scene& scene, const RecoveryOrigin& origin, Progress& progress) {
    recoveryFolder().mkpath(".");
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    writeFile(m_stem + ".origin", QJsonDocument(QJsonObject{{"path", origin.path},
                                                            {"name", origin.name},
                                                            {"modified", origin.stamp.modified},
                                                            {"size", origin.stamp.size}})
                                      .toJson());
    saveScene(scene, scenePath(), progress);
}

void RecoveryCopy::remove() const {
    QFile::remove(scenePath());
    QFile::remove(m_stem + ".origin");
}

Autosave::Autosave(Document& document) : m_document(document) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::save);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
    connect(&m_job, &Job::failed, this, &Autosave::failed);
}

Autosave::~Autosave() {
    m_job.finish();
    m_copy->remove();
}

void Autosave::schedule() {
    if (m_document.history().isClean()) {
        m_delay.stop();
        m_job.finish();
        m_copy->remove();
    } else if (!m_delay.isActive()) {
        // Half a second, and ten more for each million shapes, which take a while to write.
        // A recording's shapes are quicker to write, but there are as many for each frame.
        const Scene& scene = m_document.scene();
        const std::size_t recorded = scene.isRecording()
                                         ? scene.recorded.recording->placeCount() *
                                               std::size_t{scene.recorded.recording->frameCount()}
                                         : 0;
        m_delay.start(500 + static_cast<int>(std::min<std::size_t>(
                                scene.size() / 100 + recorded / 400, 300'000)));
    }
}

void Autosave::save() {
    if (m_job.isRunning() || m_document.isPreviewing()) {
        schedule();
        return;
    }
    m_job.run([copy = m_copy, scene = m_document.scene(),
               layers = m_document.live().layers().inOrder(),
               origin = m_origin](Progress& progress) mutable {
        keepLayersAsShown(scene, layers);
        copy->write(scene, origin, progress);
    });
}

} // namespace colisa
