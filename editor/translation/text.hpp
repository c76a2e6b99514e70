// Messages as text in the user's language.
#pragma once

#include "support/message.hpp"
#include "support/path_text.hpp"

#include <QCoreApplication>

namespace colisa {

/// In the user's language, as UTF-8.
inline std::string translated(const Message& message) {
    return legible(message.render([](const std::string& pattern) {
        return QCoreApplication::translate("colisa", pattern.c_str()).toStdString();
    }));
}

inline QString toQString(const Message& message) {
    return QString::fromStdString(translated(message));
}

inline QString linesOf(const std::vector<Message>& messages) {
    QStringList lines;
    for (const Message& message : messages) {
        lines.append(toQString(message));
    }
    return lines.join('\n');
}

} // namespace colisa
