#pragma once

#include <QString>

namespace colisa {

/// The text as one word of a command, for a POSIX shell.
QString shellWord(const QString& text);

} // namespace colisa
