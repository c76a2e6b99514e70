// Reading and writing whole files. A failure throws Error, with the file's name and the cause.
#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <string_view>

namespace colisa {

/// Takes a file's contents a piece at a time.
using Output = std::function<void(std::string_view)>;

QByteArray readFile(const QString& path);

/// Replaces the file with what `write` gives, or, on any failure, leaves it as it was.
void writeFile(const QString& path, const std::function<void(const Output&)>& write);
void writeFile(const QString& path, QByteArrayView bytes);

/// Tells whether two paths lead to one file, even through links.
bool isSameFile(const QString& one, const QString& other);

/// Makes the folder and any missing parents. It may exist already.
void makeFolder(const QString& path);

/// Throws if the path can be seen to be unwritable without trying to write to it.
void checkWritable(const QString& path);

} // namespace colisa
