#include "formats/text_encoding.hpp"

#include "support/message.hpp"

#include <QStringDecoder>

#include <unicode/ucsdet.h>

#include <array>
#include <span>

namespace colisa {
namespace {

/// ICU's name for the form of UTF-16 or UTF-32 that a text is in, or null if it is in neither.
/// ICU offers UTF-16, in both byte orders, for almost any bytes. So a match counts only if it makes
/// the text start as all our formats do: with a byte-order mark or a Latin-1 character.
const char* detectWideEncoding(const QByteArray& bytes) {
    const QByteArray start = bytes.left(128);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), start.data(), static_cast<int>(start.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const QLatin1String name(ucsdet_getName(match, &status));
        if (name.startsWith(u"UTF-16") || name.startsWith(u"UTF-32")) {
            std::array<UChar, 128> text{};
            ucsdet_getUChars(match, text.data(), text.size(), &status);
            if (text[0] == QChar::ByteOrderMark || text[0] <= 0xFF) {
                return name.data();
            }
        }
    }
    return nullptr;
}

QByteArray convertToUtf8(const QByteArray& bytes, const char* encoding, const QString& path) {
    QStringDecoder decode(encoding);
    const QString text = decode.isValid() ? decode(bytes) : QString();
    if (!decode.isValid() || decode.hasError() || !text.isValidUtf16()) {
        throw Error(Message::tr("%1: the text starts as %2, but is not valid as such")
                        .arg(path.toStdString(), encoding));
    }
    return text.toUtf8();
}

} // namespace

QByteArray unicodeToUtf8(const QByteArray& bytes, const QString& path) {
    if (const char* const encoding = detectWideEncoding(bytes)) {
        return convertToUtf8(bytes, encoding, path);
    }
    return bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes;
}

QByteArray legacyToUtf8(const QByteArray& text, const QString& path) {
    return text.isValidUtf8() ? text : convertToUtf8(text, "windows-1252", path);
}

QByteArray anyToUtf8(const QByteArray& bytes, const QString& path) {
    return legacyToUtf8(unicodeToUtf8(bytes, path), path);
}

QByteArray encodedLike(const QByteArray& original, const QByteArray& text, const QString& path) {
    const char* const wide = detectWideEncoding(original);
    if (!wide && original.isValidUtf8()) {
        return original.startsWith("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" + text : text;
    }
    const char* const encoding = wide ? wide : "windows-1252";
    const QByteArray mark = QStringEncoder(wide ? wide : "UTF-8")(QString(QChar::ByteOrderMark));
    QByteArray bytes = (original.startsWith(mark) ? mark : QByteArray()) +
                       QByteArray(QStringEncoder(encoding)(QString::fromUtf8(text)));
    if (anyToUtf8(bytes, path) != text) {
        throw Error(
            Message::tr(
                "%1 is in %2, which cannot hold some of the new text. Save it as UTF-8 first")
                .arg(path.toStdString(), encoding));
    }
    return bytes;
}

} // namespace colisa
