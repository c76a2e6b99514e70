#include "formats/text_encoding.hpp"

#include "support/message.hpp"

#include <QStringDecoder>

namespace colisa {
namespace {

/// Our formats all start with an ASCII character, so where the zeros fall gives the encoding away.
QStringConverter::Encoding guessEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    if (bytes.size() < 4 || (bytes[0] == '\0') == (bytes[1] == '\0')) {
        return QStringConverter::Utf8;
    }
    if (bytes[0] == '\0') {
        return QStringConverter::Utf16BE;
    }
    return bytes[2] == '\0' && bytes[3] == '\0' ? QStringConverter::Utf32LE
                                                : QStringConverter::Utf16LE;
}

} // namespace

QByteArray toUtf8(QByteArray bytes, const QString& path) {
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    if (encoding == QStringConverter::Utf8) {
        if (bytes.startsWith("\xEF\xBB\xBF")) {
            bytes.remove(0, 3);
        }
        return bytes;
    }
    QStringDecoder decode(encoding);
    const QString text = decode(bytes);
    if (decode.hasError() || !text.isValidUtf16()) {
        throw Error(Message::tr("%1: the text starts as %2, but is not valid as such")
                        .arg(path.toStdString(), decode.name()));
    }
    return text.toUtf8();
}

QByteArray anyToUtf8(const QByteArray& bytes, const QString& path) {
    QByteArray text = toUtf8(bytes, path);
    if (text.isValidUtf8()) {
        return text;
    }
    // A Qt without ICU has only Latin-1, which differs in a few signs.
    QStringDecoder decode("windows-1252");
    return (decode.isValid() ? QString(decode(text)) : QString::fromLatin1(text)).toUtf8();
}

bool isUtf8(std::string_view text) {
    return QByteArrayView(text).isValidUtf8();
}

TextPlace placeIn(std::string_view text, std::size_t offset) {
    TextPlace place;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) {
            place = {place.line + 1, 1};
        } else if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U) {
            ++place.column;
        }
    }
    return place;
}

} // namespace colisa
