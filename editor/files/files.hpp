// Reading and writing whole files. A failure throws Error, with the file's name and the cause.
#pragma once

#include "files/paths.hpp"

#include <QByteArray>
#include <QFile>

#include <functional>
#include <memory>
#include <string_view>

namespace colisa {

/// Takes a file's contents a piece at a time.
using Output = std::function<void(std::string_view)>;

/// A larger file is refused, unless its reader allows more.
inline constexpr qint64 usualMostGibibytes = 2;

/// A path that starts with a colon names one of the program's resources.
QByteArray readFile(const QString& path, qint64 mostGibibytes = usualMostGibibytes);

/// Null if it cannot be opened, and then errno says why.
std::unique_ptr<QFile> openToRead(const QString& path);

/// Replaces the file with what `write` gives, or, on any failure, leaves it as it was.
void writeFile(const QString& path, const std::function<void(const Output&)>& write);
void writeFile(const QString& path, QByteArrayView bytes);

inline QString backupOf(const QString& path) {
    return path + ".bak";
}

/// Copies the file to its backup. An earlier backup moves aside, to NAME.1.bak or the next number.
void keepBackup(const QString& path);

/// Makes the folder and any missing parents. It may exist already.
void makeFolder(const QString& path);

/// Throws if the path can be seen to be unwritable without trying to write to it.
void checkWritable(const QString& path);

} // namespace colisa
