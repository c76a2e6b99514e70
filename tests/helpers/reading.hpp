// Formats, without files.
#pragma once

#include "formats/formats.hpp"

namespace colisa::test {

LoadedScene readBytes(const QByteArray& bytes, const QString& path,
                      const ImportOptions& options = {});

/// In the format of that extension.
QByteArray written(const Scene& scene, const std::string& extension,
                   std::vector<Message>* notes = nullptr);

/// A line for each shape: its id, its kind, and its numbers to 12 digits.
QString sketchOf(const Scene& scene);

} // namespace colisa::test
