// Asking the disk about paths. Qt cannot reach a file whose name is not UTF-8, and takes one that
// starts with a colon for a resource, so use these on any path that a user may have chosen.
#pragma once

#include <QStringList>

#include <map>
#include <string_view>

namespace colisa {

/// An argument or a name from the system, held as support/path_text.hpp describes.
QString textFromBytes(std::string_view bytes);

/// Removes needless dots and slashes, but starts with "./" rather than a colon.
QString cleanPath(const QString& path);

/// Puts "./" before a colon at the start, and changes nothing else.
QString asFilePath(const QString& path);

QString absolutePath(const QString& path);

/// With every link followed. Empty if there is no such file.
QString canonicalPath(const QString& path);

/// The file's own name, to show.
QString shownName(const QString& path);

bool pathExists(const QString& path);
bool isFile(const QString& path);
bool isFolder(const QString& path);

/// Tells whether two paths lead to one file, even through links.
bool isSameFile(const QString& one, const QString& other);

/// The paths of the files, or of the folders, in a folder. They are sorted, and none is hidden.
QStringList filesIn(const QString& folder);
QStringList foldersIn(const QString& folder);

/// What tells one version of a file from another.
struct FileStamp {
    qint64 modified = 0; ///< In milliseconds since 1970.
    qint64 size = -1;    ///< -1 if there is no file.
    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const QString& path);
using FileStamps = std::map<QString, FileStamp>; ///< By path.

} // namespace colisa
