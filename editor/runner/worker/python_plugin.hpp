#pragma once

#include <colisa/plugin.h>

#include <string>

namespace colisa {

/// A .py file as a library with one detector, whose calls go to a Python process. Like any other,
/// it stays loaded. Throws Error if the file does not run, or is no plugin.
const colisa_library* loadPythonPlugin(const std::string& path);

} // namespace colisa
