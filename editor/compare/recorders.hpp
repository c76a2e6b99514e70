// The files that a game includes to log its frames. They stand beside the program.
#pragma once

#include "support/message.hpp"

#include <QString>

namespace colisa {

struct Recorder {
    std::vector<std::string> keys; ///< As `--lang` has them.
    Message language;
    QString fileName;
};

std::vector<Recorder> allRecorders();

/// Makes the folder if need be, and returns the copy's path. Throws Error if another file of that
/// name is in the way.
QString copyRecorder(const Recorder& recorder, const QString& folder);

/// Whether these are the headings that the recorders write.
bool areRecordersColumns(const std::vector<std::string>& headings);

/// What to do next with that copy.
Message recorderAdvice(const QString& path);

} // namespace colisa
