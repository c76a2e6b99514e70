// For Linux.
#include "protocol/platform.hpp"

#include "support/message.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <memory>

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace colisa::platform {
namespace {

void requireSharing(bool done) {
    if (!done) {
        throw Error(
            Message::tr("Cannot share the shapes with a worker: %1").arg(std::strerror(errno)));
    }
}

std::size_t sizeOfBlock(int handle) {
    struct stat status {};
    requireSharing(fstat(handle, &status) == 0);
    return static_cast<std::size_t>(status.st_size);
}

/// Repeats a read or write until it has moved every byte.
template <class Byte, class Move>
bool moveAll(int descriptor, Byte* bytes, std::size_t size, Move move) {
    while (size > 0) {
        const ssize_t moved = move(descriptor, bytes, size);
        if (moved > 0) {
            bytes += moved;
            size -= static_cast<std::size_t>(moved);
        } else if (moved == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

} // namespace

const char* librarySuffix() {
    return ".so";
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::string processorName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name") && line.find(": ") != std::string::npos) {
            return line.substr(line.find(": ") + 2);
        }
    }
    return {};
}

bool hasDisplay() {
    const auto isSet = [](const char* name) {
        const char* value = std::getenv(name);
        return value && *value != '\0';
    };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
}

SharedBlock::SharedBlock()
    : m_handle(memfd_create("colisa-shapes", MFD_CLOEXEC | MFD_ALLOW_SEALING)) {
    // Were it to shrink, the workers that have it mapped would fault.
    requireSharing(m_handle >= 0 && fcntl(m_handle, F_ADD_SEALS, F_SEAL_SHRINK) == 0);
}

SharedBlock::~SharedBlock() {
    close(m_handle);
}

void SharedBlock::write(std::size_t size, const std::function<void(std::byte*)>& fill) const {
    requireSharing(size <= sizeOfBlock(m_handle) ||
                   ftruncate(m_handle, static_cast<off_t>(size)) == 0);
    void* const address = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, m_handle, 0);
    requireSharing(address != MAP_FAILED);
    const auto unmap = [size](void* mapped) { munmap(mapped, size); };
    const std::unique_ptr<void, decltype(unmap)> mapping(address, unmap);
    fill(static_cast<std::byte*>(address));
}

void becomeWorker(int blockHandle) noexcept {
    fcntl(blockHandle, F_SETFD, 0);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

void killWorker(std::int64_t processId) {
    if (processId > 1) {
        kill(-static_cast<pid_t>(processId), SIGKILL);
    }
}

std::string describeSignal(int signal) {
    return strsignal(signal);
}

BlockView::BlockView(int handle) : m_size(sizeOfBlock(handle)) {
    // Private, so that even a plugin that lifts the protection changes only its own copy.
    m_address = mmap(nullptr, m_size, PROT_READ, MAP_PRIVATE, handle, 0);
    requireSharing(m_address != MAP_FAILED);
}

BlockView::~BlockView() {
    munmap(m_address, m_size);
}

HostChannel::HostChannel()
    : m_input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 100)),
      m_output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 100)) {
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // so that a crash loses no whole line
}

bool HostChannel::read(void* bytes, std::size_t size) const {
    return moveAll(m_input, static_cast<char*>(bytes), size, ::read);
}

bool HostChannel::write(const std::string& bytes) const {
    return moveAll(m_output, bytes.data(), bytes.size(), ::write);
}

std::size_t heapInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void* loadFunction(const std::string& path, const char* name) {
    void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        std::string_view cause = dlerror();
        if (cause.starts_with(path + ": ")) {
            cause.remove_prefix(path.size() + 2);
        }
        throw Error(Message::tr("it cannot be loaded as a library: %1").arg(cause));
    }
    return dlsym(library, name);
}

} // namespace colisa::platform
