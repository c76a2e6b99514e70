#pragma once

#include "support/path_text.hpp"

#include <QString>

#include <filesystem>

namespace colisa {

inline std::filesystem::path nativePath(const QString& path) {
    return bytesOfPath(path.toStdString());
}

} // namespace colisa
