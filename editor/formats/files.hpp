// Whole files, in and out. Both throw Error with the file's name and the cause.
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

/// By any path or link.
bool isSameFile(const QString& one, const QString& other);

/// And any above it. It may be there already.
void makeFolder(const QString& path);

/// Throws for the faults of a path that show without writing to it.
void checkWritable(const QString& path);

} // namespace colisa
