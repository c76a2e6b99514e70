// Tables with a shape in each row.
#pragma once

#include "formats/formats.hpp"

namespace colisa::table {

/// What a column can be said to mean. The first is "property", for one that shapes nothing.
std::vector<std::string> columnMeanings();

std::vector<ImportOption> tableOptions();

LoadedScene readTable(const Input& input);
std::vector<Message> writeCsv(const Scene& scene, const Output& output, Progress& progress);
std::vector<Message> writeTsv(const Scene& scene, const Output& output, Progress& progress);

} // namespace colisa::table
