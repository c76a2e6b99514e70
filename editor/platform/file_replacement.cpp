// For Linux.
#include "platform/file_replacement.hpp"

#include <cerrno>
#include <random>

#include <sys/stat.h>
#include <unistd.h>

namespace colisa::platform {
namespace {

void requireWriting(bool done) {
    if (!done) {
        throw std::system_error(errno, std::generic_category());
    }
}

} // namespace

FileReplacement::FileReplacement(std::filesystem::path path) : m_path(std::move(path)) {
    // This fails on a loop of links too, so those that are followed below come to an end.
    requireWriting(access(m_path.c_str(), W_OK) == 0 || errno == ENOENT);
    while (std::filesystem::is_symlink(m_path)) {
        m_path = m_path.parent_path() / std::filesystem::read_symlink(m_path);
    }
    m_draft = m_path.parent_path() / (".colisa-" + std::to_string(std::random_device()()));
    m_file = std::fopen(m_draft.c_str(), "wbxe");
    requireWriting(m_file != nullptr);
    if (struct stat old{}; stat(m_path.c_str(), &old) == 0) {
        fchmod(fileno(m_file), old.st_mode); // some file systems have no permissions to keep
    }
}

FileReplacement::~FileReplacement() {
    std::fclose(m_file);
    if (!m_draft.empty()) {
        unlink(m_draft.c_str());
    }
}

void FileReplacement::write(std::string_view bytes) {
    requireWriting(bytes.empty() ||
                   std::fwrite(bytes.data(), 1, bytes.size(), m_file) == bytes.size());
}

void FileReplacement::commit() {
    requireWriting(std::fflush(m_file) == 0 && (fsync(fileno(m_file)) == 0 || errno == EINVAL));
    std::filesystem::rename(m_draft, m_path);
    m_draft.clear();
}

} // namespace colisa::platform
