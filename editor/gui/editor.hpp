#pragma once

namespace colisa {

/// Opens the window on the files named in the arguments, and returns the exit status.
int runEditor(int argc, char** argv);

} // namespace colisa
