#pragma once

#include <QByteArray>
#include <QString>

namespace colisa {

/// Text as UTF-8 with no byte-order mark, from UTF-8, UTF-16 or UTF-32, with a mark or without.
/// Throws Error for UTF-16 or UTF-32 that is damaged. Other bytes are returned unchecked.
QByteArray toUtf8(QByteArray bytes, const QString& path);

/// The same, but other bytes that are not UTF-8 are taken as Windows-1252.
QByteArray anyToUtf8(const QByteArray& bytes, const QString& path);

bool isUtf8(std::string_view text);

inline std::string_view viewOf(QByteArrayView bytes) {
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

/// Both are counted from 1, with any style of line end.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 1;
};

TextPlace placeIn(std::string_view text, std::size_t offset);

} // namespace colisa
