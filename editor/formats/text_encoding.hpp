// Turning a file's bytes into UTF-8, with ICU's detector and converters.
#pragma once

#include <QByteArray>
#include <QString>

namespace colisa {

/// Converts UTF-16 or UTF-32 to UTF-8, and removes any byte-order mark. Throws Error if such text
/// is damaged. Any other bytes are returned unchecked.
QByteArray unicodeToUtf8(const QByteArray& bytes, const QString& path);

/// Reads text that is not valid UTF-8 as Windows-1252. That is a stated default, because a table
/// has too few letters for a detector to tell one 8-bit encoding from another.
QByteArray legacyToUtf8(const QByteArray& text, const QString& path);

/// Takes both of those steps, and so reads text in any encoding that colisa knows.
QByteArray anyToUtf8(const QByteArray& bytes, const QString& path);

/// The reverse: `text` in the encoding of `original`, with its byte-order mark if it has
/// one. Throws Error if that encoding cannot hold it.
QByteArray encodedLike(const QByteArray& original, const QByteArray& text, const QString& path);

inline std::string_view viewOf(QByteArrayView bytes) {
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

} // namespace colisa
