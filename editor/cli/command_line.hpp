#pragma once

#include <string_view>

namespace colisa {

enum ExitStatus : int {
    ExitFine = 0,
    ExitDetectorFailed = 1,
    ExitProblemsFound = 1,
    ExitBadInput = 2,
    ExitOutputClosed = 141 ///< What a shell reports for any program that a closed pipe ends.
};

/// Whether a first argument is for the command line. Otherwise it is a file for the editor.
bool isForCommandLine(std::string_view firstArgument);

/// Runs one command. It needs no display.
ExitStatus runCommandLine(int argc, char** argv);

/// Acts on --language, which the editor and every command take, removes it, and returns argc.
int takeLanguageOption(int argc, char** argv);

} // namespace colisa
