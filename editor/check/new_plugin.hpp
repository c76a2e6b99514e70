// Starting a plugin from one of the templates beside the program.
#pragma once

#include <QStringList>

namespace colisa {

struct NewPlugin {
    QString name;
    QString source;       ///< The file to edit.
    QString plugin;       ///< The file to load, once it is built.
    QStringList commands; ///< For a POSIX shell: they build it, if it needs that, and check it.
};

/// Throws Error for a name that could not go into a file name, a source file or a chain.
void checkPluginName(const QString& name);

/// `language` is "cpp", "c" or a runtime's key. With the key of an exercise, it writes that one's
/// skeleton. It makes the folder if need be. Throws Error, and writes nothing, for a name that no
/// detector may have, or if a file is in the way.
NewPlugin makePlugin(const QString& folder, const QString& language, const QString& exercise = {});

/// Whether the file is one of the exercise's skeletons, just as `makePlugin` wrote it.
bool isUntouchedSkeleton(const QString& path, const QString& exercise);

} // namespace colisa
