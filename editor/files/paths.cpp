#include "files/paths.hpp"

#include "files/native_path.hpp"

#include <QDir>

#include <chrono>

namespace colisa {
namespace {

QStringList entriesIn(const QString& folder, std::filesystem::file_type type) {
    QStringList paths;
    std::error_code unheeded;
    for (const auto& entry : std::filesystem::directory_iterator(nativePath(folder), unheeded)) {
        if (entry.status(unheeded).type() == type &&
            !entry.path().filename().native().starts_with('.')) {
            paths << textFromBytes(entry.path().native());
        }
    }
    paths.sort();
    return paths;
}

} // namespace

QString textFromBytes(std::string_view bytes) {
    QStringList parts;
    for (const QByteArray& part : QByteArrayView(bytes).toByteArray().split('/')) {
        QString text = QString::fromUtf8(part);
        if (bytesOfPath(text.toStdString()) != part.toStdString()) {
            text = QString::fromLatin1(part);
            for (QChar& letter : text) {
                letter = letter.unicode() < 0x80 ? letter : QChar(heldByteBase + letter.unicode());
            }
        }
        parts << text;
    }
    return parts.join('/');
}

QString asFilePath(const QString& path) {
    return path.startsWith(':') ? "./" + path : path;
}

QString cleanPath(const QString& path) {
    return asFilePath(QDir::cleanPath(path));
}

QString absolutePath(const QString& path) {
    std::error_code unheeded;
    return cleanPath(textFromBytes(std::filesystem::absolute(nativePath(path), unheeded).native()));
}

QString canonicalPath(const QString& path) {
    std::error_code unheeded;
    return textFromBytes(std::filesystem::canonical(nativePath(path), unheeded).native());
}

QString shownName(const QString& path) {
    return QString::fromStdString(legible(QFileInfo(path).fileName().toStdString()));
}

bool pathExists(const QString& path) {
    std::error_code unheeded;
    return std::filesystem::exists(nativePath(path), unheeded);
}

bool isFile(const QString& path) {
    std::error_code unheeded;
    return std::filesystem::is_regular_file(nativePath(path), unheeded);
}

bool isFolder(const QString& path) {
    std::error_code unheeded;
    return std::filesystem::is_directory(nativePath(path), unheeded);
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code unheeded;
    return std::filesystem::equivalent(nativePath(one), nativePath(other), unheeded);
}

QStringList filesIn(const QString& folder) {
    return entriesIn(folder, std::filesystem::file_type::regular);
}

QStringList foldersIn(const QString& folder) {
    return entriesIn(folder, std::filesystem::file_type::directory);
}

FileStamp stampOf(const QString& path) {
    std::error_code noTime;
    std::error_code noSize;
    const auto modified = std::filesystem::last_write_time(nativePath(path), noTime);
    const std::uintmax_t size = std::filesystem::file_size(nativePath(path), noSize);
    if (noTime) {
        return {};
    }
    const auto sinceEpoch = std::chrono::file_clock::to_sys(modified).time_since_epoch();
    return {std::chrono::floor<std::chrono::milliseconds>(sinceEpoch).count(),
            noSize ? 0 : static_cast<qint64>(size)};
}

} // namespace colisa
