// A student's file or folder, and how it becomes a plugin.
#pragma once

#include "check/builder.hpp"

namespace colisa {

struct Submission {
    QString name; ///< A file's has no extension.
    QString path;
};

struct ClassFolder {
    std::vector<Submission> submissions; ///< Each source file and each folder, by name.
    QStringList otherFiles;
};

/// Throws Error if it is no folder, or holds no submission.
ClassFolder readClassFolder(const QString& folder);

/// The path of its plugin. What is compiled goes into `scratch`, an empty folder, and nothing into
/// the submission's own. Throws BuildFailure.
QString buildPlugin(const Submission& submission, const QString& scratch, Progress& progress);

} // namespace colisa
