#include "files/shell_word.hpp"

#include "support/path_text.hpp"

#include <QRegularExpression>

namespace colisa {

QString shellWord(const QString& text) {
    static const QRegularExpression harmless(
        QRegularExpression::anchoredPattern("[A-Za-z0-9_+=:,./-]+"));
    if (harmless.match(text).hasMatch()) {
        return text;
    }
    QString word;
    const QString quoted = QString(text).replace("'", "'\\''");
    for (const QChar letter : quoted) {
        // A byte that is not UTF-8 would not survive being shown and copied.
        word += isHeldByte(letter.unicode())
                    ? QString("'\"$(printf '\\%1')\"'").arg(letter.unicode() - heldByteBase, 0, 8)
                    : QString(letter);
    }
    return "'" + word + "'";
}

} // namespace colisa
