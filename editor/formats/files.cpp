#include "formats/files.hpp"

#include "formats/text_encoding.hpp"
#include "support/message.hpp"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace colisa {

QByteArray readFile(const QString& path) {
    constexpr qint64 largestFile = qint64{2} << 30;
    const auto fail = [&](const auto& cause) {
        throw Error(Message::tr("Cannot read %1: %2").arg(path.toStdString(), cause));
    };
    if (QFileInfo(path).isDir()) {
        fail(Message::tr("it is a folder"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        fail(file.errorString().toStdString());
    }

    // A pipe or a device has no size, and may have no end.
    QByteArray bytes = file.size() > largestFile ? QByteArray() : file.read(file.size());
    for (QByteArray more = file.read(1 << 20); !more.isEmpty(); more = file.read(1 << 20)) {
        if (std::max<qint64>(file.size(), bytes.size() + more.size()) > largestFile) {
            fail(Message::tr("it is larger than the limit of 2 GiB"));
        }
        bytes += more;
    }
    if (file.error() != QFile::NoError) {
        fail(file.errorString().toStdString());
    }
    return bytes;
}

bool isSameFile(const QString& one, const QString& other) {
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

void makeFolder(const QString& path) {
    if (path.isEmpty() || !QDir().mkpath(path)) {
        throw Error(Message::tr("Cannot make the folder %1: %2")
                        .arg(path.toStdString(), qt_error_string().toStdString()));
    }
}

void checkWritable(const QString& path) {
    const auto fail = [&](const auto& cause) {
        throw Error(Message::tr("Cannot write %1: %2").arg(path.toStdString(), cause));
    };
    const QFileInfo info(path);
    if (info.isDir()) {
        fail(Message::tr("it is a folder"));
    }
    if (info.exists() && !info.isFile()) {
        fail(Message::tr("it is not an ordinary file"));
    }
    if (!info.dir().exists()) {
        fail(Message::tr("its folder does not exist"));
    }
}

void writeFile(const QString& path, QByteArrayView bytes) {
    writeFile(path, [&](const Output& output) { output(viewOf(bytes)); });
}

void writeFile(const QString& path, const std::function<void(const Output&)>& write) {
    checkWritable(path);
    QSaveFile file(path);
    const auto require = [&](bool done) {
        if (!done) {
            // After a write that got part of the way, Qt has no reason to give, but the system has.
            const QString cause =
                file.error() == QFile::NoError || file.error() == QFile::WriteError
                    ? qt_error_string()
                    : file.errorString();
            throw Error(
                Message::tr("Cannot write %1: %2").arg(path.toStdString(), cause.toStdString()));
        }
    };
    require(file.open(QIODevice::WriteOnly));
    write([&](std::string_view piece) {
        const auto size = static_cast<qint64>(piece.size());
        require(file.write(piece.data(), size) == size);
    });
    // Some versions of commit() replace the file even when the last buffer could not be written.
    require(file.flush());
    require(file.commit());
}

} // namespace colisa
