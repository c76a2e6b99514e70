#include "formats/text_encoding.hpp"

#include "support/message.hpp"

#include <unicode/ucnv.h>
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

/// Returns nothing if the bytes are not valid in that encoding.
std::optional<QByteArray> convertToUtf8(const QByteArray& bytes, const char* encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    // Part of a code unit at the end, such as a line feed that a script has added, is ignored.
    const char* next = bytes.begin();
    const char* const end = bytes.end() - bytes.size() % ucnv_getMinCharSize(converter.getAlias());
    QString text;
    std::array<UChar, 16384> buffer{};
    do {
        status = U_ZERO_ERROR;
        UChar* filled = buffer.data();
        ucnv_toUnicode(converter.getAlias(), &filled, buffer.data() + buffer.size(), &next, end,
                       nullptr, 1, &status);
        text += QStringView(buffer.data(), filled);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    return U_SUCCESS(status) != 0 ? std::optional(text.toUtf8()) : std::nullopt;
}

} // namespace

QByteArray unicodeToUtf8(const QByteArray& bytes, const QString& path) {
    const char* const encoding = detectWideEncoding(bytes);
    const std::optional<QByteArray> text = encoding ? convertToUtf8(bytes, encoding) : bytes;
    if (!text) {
        throw Error(Message::tr("%1: the text starts as %2, but is not valid as such")
                        .arg(path.toStdString(), encoding));
    }
    return text->startsWith("\xEF\xBB\xBF") ? text->sliced(3) : *text;
}

QByteArray legacyToUtf8(const QByteArray& text) {
    return text.isValidUtf8() ? text : convertToUtf8(text, "windows-1252").value_or(text);
}

} // namespace colisa
