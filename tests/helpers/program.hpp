#pragma once

#include "files/files.hpp"

#include <QStringList>

namespace colisa::test {

struct Outcome {
    int status = -1; ///< -1 if it crashed.
    QString output;
    QString errors;
};

/// Runs the real program, with no display. Each of `environment` is NAME=VALUE.
Outcome runColisa(const QStringList& arguments, const QStringList& environment = {});

/// Runs commands until one fails, with colisa on PATH and the project's folder in $SOURCE.
Outcome runShell(const QString& script, const QString& folder);

/// The first python3 on the path, if it has that module; or else the system's, which ./dev gave it.
QString pythonWith(const QString& module);

/// The code blocks of one language, on a page of the manual.
QStringList blocksIn(const QString& page, const QString& language);

/// A file of tests/cases.
QString casePath(const QString& fileName);

} // namespace colisa::test
