#include "files/files.hpp"

#include "files/native_path.hpp"
#include "platform/file_replacement.hpp"
#include "support/message.hpp"

#include <QFileInfo>

namespace colisa {

std::unique_ptr<QFile> openToRead(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (path.startsWith(':')) {
        return file->open(QIODevice::ReadOnly) ? std::move(file) : nullptr;
    }
    std::FILE* const handle = std::fopen(nativePath(path).c_str(), "rbe");
    return handle && file->open(handle, QIODevice::ReadOnly, QFile::AutoCloseHandle)
               ? std::move(file)
               : nullptr;
}

QByteArray readFile(const QString& path, qint64 mostGibibytes) {
    const qint64 largestFile = mostGibibytes << 30;
    const auto fail = [&](const auto& cause) {
        throw Error(Message::tr("Cannot read %1: %2").arg(path.toStdString(), cause));
    };
    if (isFolder(path)) {
        fail(Message::tr("it is a folder"));
    }
    const std::unique_ptr<QFile> opened = openToRead(path);
    if (!opened) {
        fail(qt_error_string().toStdString());
    }
    QFile& file = *opened;

    // A pipe or a device reports no size and may never end, so the rest is read in pieces, up to
    // the limit.
    QByteArray bytes = file.size() > largestFile ? QByteArray() : file.read(file.size());
    for (QByteArray more = file.read(1 << 20); !more.isEmpty(); more = file.read(1 << 20)) {
        if (std::max<qint64>(file.size(), bytes.size() + more.size()) > largestFile) {
            fail(Message::tr("it is larger than the limit of %1 GiB").arg(mostGibibytes));
        }
        bytes += more;
    }
    if (file.error() != QFile::NoError) {
        fail(file.errorString().toStdString());
    }
    return bytes;
}

void keepBackup(const QString& path) {
    const QString backup = backupOf(path);
    QString aside = backup;
    for (int number = 1; pathExists(aside); ++number) {
        aside = backupOf(path + '.' + QString::number(number));
    }
    std::error_code error;
    if (aside != backup) {
        std::filesystem::rename(nativePath(backup), nativePath(aside), error);
    }
    if (error) {
        throw Error(Message::tr("Cannot write %1: %2").arg(aside.toStdString(), error.message()));
    }
    writeFile(backup, readFile(path));
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(nativePath(path), error);
    if (error) {
        throw Error(
            Message::tr("Cannot make the folder %1: %2").arg(path.toStdString(), error.message()));
    }
}

void checkWritable(const QString& path) {
    const auto fail = [&](const auto& cause) {
        throw Error(Message::tr("Cannot write %1: %2").arg(path.toStdString(), cause));
    };
    if (isFolder(path)) {
        fail(Message::tr("it is a folder"));
    }
    if (pathExists(path) && !isFile(path)) {
        fail(Message::tr("it is not an ordinary file"));
    }
    if (!isFolder(QFileInfo(path).path())) {
        fail(Message::tr("its folder does not exist"));
    }
}

void writeFile(const QString& path, QByteArrayView bytes) {
    writeFile(path, [&](const Output& output) { output({bytes.begin(), bytes.end()}); });
}

void writeFile(const QString& path, const std::function<void(const Output&)>& write) {
    checkWritable(path);
    try {
        platform::FileReplacement file(nativePath(path));
        write([&](std::string_view piece) { file.write(piece); });
        file.commit();
    } catch (const std::system_error& error) {
        throw Error(
            Message::tr("Cannot write %1: %2").arg(path.toStdString(), error.code().message()));
    }
}

} // namespace colisa
