// For Linux.
#include "platform/platform.hpp"

#include "support/path_text.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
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

// These are global because a signal handler can be given no arguments of ours.
std::atomic<std::uintptr_t> blockStart;
std::atomic<std::size_t> blockSize;
struct sigaction formerFaultAction;

void onFault(int signal, siginfo_t* info, void* /*context*/) {
    if (info->si_code == SEGV_ACCERR &&
        reinterpret_cast<std::uintptr_t>(info->si_addr) - blockStart < blockSize) {
        _exit(wroteToBlock);
    }
    sigaction(signal, &formerFaultAction, nullptr);
    // A real fault happens again when this handler returns. A signal that was sent does not, so it
    // is raised again.
    if (info->si_code <= 0) {
        raise(signal);
    }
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

std::string programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::string findProgram(const std::string& command) {
    const auto runs = [](const std::string& path) {
        std::error_code ignored;
        return access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path, ignored);
    };
    if (command.find('/') != std::string::npos) {
        return runs(command) ? command : "";
    }
    const char* const list = std::getenv("PATH");
    std::istringstream folders(list ? list : "/usr/bin:/bin");
    for (std::string path; std::getline(folders, path, ':');) {
        if (!path.empty() && runs(path.append("/").append(command))) {
            return path;
        }
    }
    return {};
}

bool isUnfinishedLibrary(const std::string& path) {
    std::ifstream file(bytesOfPath(path), std::ios::binary);
    ElfW(Ehdr) header{};
    file.read(reinterpret_cast<char*>(&header), sizeof header);
    if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) {
        // Some linkers make the file its full size, and write the header last.
        return file.is_open() && std::memcmp(header.e_ident, "\0\0\0\0", SELFMAG) == 0;
    }
    // The table of sections comes last.
    const std::uint64_t end = header.e_shoff + std::uint64_t{header.e_shnum} * header.e_shentsize;
    return !file || static_cast<std::uint64_t>(file.seekg(0, std::ios::end).tellg()) < end;
}

std::uint64_t machineMemory() {
    std::uint64_t allowed = 0; // in a container
    std::ifstream("/sys/fs/cgroup/memory.max") >> allowed;
    const auto installed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * getpagesize());
    return allowed == 0 ? installed : std::min(allowed, installed);
}

std::uint64_t memoryOfWorker(std::int64_t processId) {
    const std::string id = std::to_string(processId);
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
    std::uint64_t shared = 0;
    std::ifstream("/proc/" + id + "/statm") >> mapped >> resident >> shared;
    std::uint64_t bytes = (resident - std::min(resident, shared)) * getpagesize();
    std::ifstream children("/proc/" + id + "/task/" + id + "/children");
    for (std::int64_t child = 0; children >> child;) {
        bytes += memoryOfWorker(child);
    }
    return bytes;
}

SharedBlock::SharedBlock()
    : m_handle(memfd_create("colisa-shapes", MFD_CLOEXEC | MFD_ALLOW_SEALING)) {
    // Seal it against shrinking, which would make the workers that have it mapped fault.
    requireSharing(m_handle >= 0 && fcntl(m_handle, F_ADD_SEALS, F_SEAL_SHRINK) == 0);
}

SharedBlock::~SharedBlock() {
    close(m_handle);
}

void SharedBlock::write(std::size_t size, const std::function<void(std::byte*)>& fill) const {
    if (constexpr std::size_t mostToCopy = 65536; size <= mostToCopy) { // mapping would cost more
        std::vector<std::byte> bytes(size);
        fill(bytes.data());
        requireSharing(pwrite(m_handle, bytes.data(), size, 0) == static_cast<ssize_t>(size));
        return;
    }
    requireSharing(size <= sizeOfBlock(m_handle) ||
                   ftruncate(m_handle, static_cast<off_t>(size)) == 0);
    void* const address = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, m_handle, 0);
    requireSharing(address != MAP_FAILED);
    const auto unmap = [size](void* mapped) { munmap(mapped, size); };
    const std::unique_ptr<void, decltype(unmap)> mapping(address, unmap);
    fill(static_cast<std::byte*>(address));
}

void leadGroup() noexcept {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

void becomeWorker(int blockHandle) noexcept {
    fcntl(blockHandle, F_SETFD, 0);
    leadGroup();
}

void killGroup(std::int64_t processId) {
    if (processId > 1) {
        kill(-static_cast<pid_t>(processId), SIGKILL);
    }
}

std::string describeSignal(int signal) {
    return strsignal(signal);
}

void guardWorker() {
    if (getpgrp() == getpid()) {
        std::signal(SIGHUP, [](int) { kill(0, SIGKILL); });
        prctl(PR_SET_PDEATHSIG, SIGHUP);
    }
    struct sigaction action {};
    action.sa_sigaction = onFault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSEGV, &action, &formerFaultAction);
    std::ofstream("/proc/self/oom_score_adj") << 1000;
}

ChildProcess::ChildProcess(std::vector<std::string> command) {
    const auto require = [&](bool done) {
        if (!done) {
            throw Error(Message::tr("Cannot start %1: %2").arg(command[0], std::strerror(errno)));
        }
    };
    std::array<int, 2> toChild{};
    std::array<int, 2> fromChild{};
    require(pipe2(toChild.data(), O_CLOEXEC) == 0 && pipe2(fromChild.data(), O_CLOEXEC) == 0);
    command.insert(command.end(), {std::to_string(toChild[0]), std::to_string(fromChild[1])});
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    m_processId = fork();
    if (m_processId == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        fcntl(toChild[0], F_SETFD, 0);
        fcntl(fromChild[1], F_SETFD, 0);
        execv(words[0], words.data());
        _exit(127);
    }
    m_input = fromChild[0];
    m_output = toChild[1];
    close(toChild[0]);
    close(fromChild[1]);
    require(m_processId > 0);
}

ChildProcess::~ChildProcess() {
    if (m_processId > 0) {
        kill(m_processId, SIGKILL);
        finish();
    }
    close(m_input);
    close(m_output);
}

bool ChildProcess::read(void* bytes, std::size_t size) const {
    return moveAll(m_input, static_cast<char*>(bytes), size, ::read);
}

bool ChildProcess::write(const std::string& bytes) const {
    // Writing to a child that has ended raises SIGPIPE, which is held back here and thrown away.
    sigset_t brokenPipe;
    sigset_t former;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, &former);
    const bool written = moveAll(m_output, bytes.data(), bytes.size(), ::write);
    if (const timespec now{}; !written) {
        sigtimedwait(&brokenPipe, nullptr, &now);
    }
    pthread_sigmask(SIG_SETMASK, &former, nullptr);
    return written;
}

Termination ChildProcess::finish() {
    int status = 0;
    if (m_processId > 0) {
        waitpid(std::exchange(m_processId, 0), &status, 0);
    }
    return WIFSIGNALED(status) ? Termination{true, WTERMSIG(status)}
                               : Termination{false, WEXITSTATUS(status)};
}

BlockView::BlockView(int handle) : m_size(sizeOfBlock(handle)) {
    // Private, so that even a plugin that lifts the protection changes only its own copy.
    m_address = mmap(nullptr, m_size, PROT_READ, MAP_PRIVATE, handle, 0);
    requireSharing(m_address != MAP_FAILED);
    blockStart = reinterpret_cast<std::uintptr_t>(m_address);
    blockSize = m_size;
}

BlockView::~BlockView() {
    munmap(m_address, m_size);
}

void BlockView::populate(std::size_t size) const {
    const auto* const bytes = static_cast<const volatile char*>(m_address);
    const auto pageSize = static_cast<std::size_t>(getpagesize());
    for (std::size_t offset = 0; offset < std::min(size, m_size); offset += pageSize) {
        [[maybe_unused]] const char touched = bytes[offset];
    }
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

bool HostChannel::read(void* bytes, std::size_t size) {
    const auto readBuffered = [this](int input, char* into, std::size_t most) -> ssize_t {
        if (m_unread.empty()) {
            const ssize_t filled = ::read(input, m_buffer.data(), m_buffer.size());
            if (filled <= 0) {
                return filled;
            }
            m_unread = {m_buffer.data(), static_cast<std::size_t>(filled)};
        }
        const std::size_t moved = m_unread.copy(into, most);
        m_unread.remove_prefix(moved);
        return static_cast<ssize_t>(moved);
    };
    return moveAll(m_input, static_cast<char*>(bytes), size, readBuffered);
}

bool HostChannel::write(const std::string& bytes) const {
    return moveAll(m_output, bytes.data(), bytes.size(), ::write);
}

std::size_t heapInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void* loadFunction(const std::string& path, const char* name) {
    void* const library = dlopen(bytesOfPath(path).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        std::string_view cause = dlerror();
        if (const std::string start = bytesOfPath(path) + ": "; cause.starts_with(start)) {
            cause.remove_prefix(start.size());
        }
        throw Error(Message::tr("it cannot be loaded as a library: %1").arg(cause));
    }
    return dlsym(library, name);
}

} // namespace colisa::platform
