#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace colisa::platform {

/// Writes a file under another name, and then puts it in the place of the old one, so that a
/// failure leaves that as it was. QSaveFile does the same, but only for names in UTF-8.
/// Each call throws std::system_error.
class FileReplacement {
public:
    /// If the path is a link, the file that it leads to is replaced.
    explicit FileReplacement(std::filesystem::path path);
    ~FileReplacement();
    FileReplacement(const FileReplacement&) = delete;
    FileReplacement& operator=(const FileReplacement&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path m_path;
    std::filesystem::path m_draft;
    std::FILE* m_file = nullptr;
};

} // namespace colisa::platform
