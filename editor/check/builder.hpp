// Compiling C and C++ into a plugin, within limits of time and memory.
#pragma once

#include "support/progress.hpp"

#include <QDeadlineTimer>
#include <QStringList>

namespace colisa {

/// Source code that gives no plugin.
class BuildFailure : public Error {
public:
    explicit BuildFailure(Message cause, QString printed = {})
        : Error(std::move(cause)), output(std::move(printed)) {}

    QString output; ///< The compiler's.
};

/// Whether it is named as a C or C++ source is.
bool isCompiled(const QString& path);

/// Builds in `scratch`, an empty folder. Each way returns the library's path, or throws
/// BuildFailure.
class Builder {
public:
    Builder(QString scratch, Progress& progress)
        : m_scratch(std::move(scratch)), m_progress(progress) {}

    QString compile(const QStringList& sources);
    QString buildProject(const QString& folder);

private:
    static constexpr int secondsToBuild = 60;

    void run(QStringList command);

    QString m_scratch;
    Progress& m_progress;
    QDeadlineTimer m_deadline{qint64{secondsToBuild} * 1000};
};

} // namespace colisa
