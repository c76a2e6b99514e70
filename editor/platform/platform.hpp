// All that colisa (the host) and its worker processes, which run plugins, need of the operating
// system. A port rewrites this folder's sources. Failures throw Error.
#pragma once

#include "support/message.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace colisa::platform {

/// The extension of a plugin library, with its dot.
const char* librarySuffix();

/// Whether standard error is a terminal.
bool errorsGoToTerminal();

/// The processor's model name, or an empty string if it is unknown.
std::string processorName();

/// Whether a window could be opened.
bool hasDisplay();

/// The folder of the running program.
std::string programFolder();

/// The path of a command as a shell would find it; empty if there is none.
std::string findProgram(const std::string& command);

/// Whether the file is a library that a linker has not finished writing.
bool isUnfinishedLibrary(const std::string& path);

/// How a process ended.
struct Termination {
    bool bySignal;
    int code; ///< The signal, or else the exit status.
};

/// The status of a worker that wrote to its BlockView.
inline constexpr int wroteToBlock = 113;

// ---- For the host ----

/// The bytes of memory that the machine has, or the container's limit if that is lower.
std::uint64_t machineMemory();

/// The bytes that a worker and the processes that it started hold for themselves.
std::uint64_t memoryOfWorker(std::int64_t processId);

/// Memory that the host writes and its workers read. It leaves nothing behind, however they end.
class SharedBlock {
public:
    SharedBlock();
    ~SharedBlock();
    SharedBlock(const SharedBlock&) = delete;
    SharedBlock& operator=(const SharedBlock&) = delete;

    /// Makes the block at least `size` bytes long, and lets `fill` write them.
    void write(std::size_t size, const std::function<void(std::byte*)>& fill) const;

    /// The handle that a worker passes to BlockView.
    int handle() const { return m_handle; }

private:
    int m_handle;
};

/// Runs in a new child before its program does. It then leads a process group of its own, and dies
/// with the thread that started it.
void leadGroup() noexcept;

/// Does what `leadGroup` does, and also lets the worker inherit the shared block.
void becomeWorker(int blockHandle) noexcept;

/// Ends such a child and whatever it started.
void killGroup(std::int64_t processId);

/// A signal's description, such as "Segmentation fault".
std::string describeSignal(int signal);

// ---- For the worker ----

/// After this, the worker and all that it started die with the host, a write to a BlockView ends it
/// with `wroteToBlock`, and it is the first to be killed if the machine runs out of memory.
void guardWorker();

/// A child process to talk to, which ends with this object, or with its thread.
class ChildProcess {
public:
    /// The first word is the program's path. Two more are added: the descriptors of the pipes
    /// that the child is to read from and write to.
    explicit ChildProcess(std::vector<std::string> command);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Both return false once the child has ended.
    bool read(void* bytes, std::size_t size) const;
    bool write(const std::string& bytes) const;

    /// Waits for it to end.
    Termination finish();

private:
    int m_input = -1;
    int m_output = -1;
    int m_processId = 0;
};

/// The host's block, mapped so that a write to it faults.
class BlockView {
public:
    explicit BlockView(int handle);
    ~BlockView();
    BlockView(const BlockView&) = delete;
    BlockView& operator=(const BlockView&) = delete;

    const std::byte* data() const { return static_cast<const std::byte*>(m_address); }

    /// Maps the pages of the first `size` bytes now, rather than when they are first read.
    void populate(std::size_t size) const;

private:
    void* m_address;
    std::size_t m_size;
};

/// Takes over standard input and output for the protocol. Afterwards, whatever a plugin prints goes
/// to standard error, and it has nothing to read.
class HostChannel {
public:
    HostChannel();
    HostChannel(const HostChannel&) = delete;
    HostChannel& operator=(const HostChannel&) = delete;

    /// Both return false once the host has gone.
    bool read(void* bytes, std::size_t size);
    bool write(const std::string& bytes) const;

private:
    int m_input;
    int m_output;
    std::array<char, 16384> m_buffer{};
    std::string_view m_unread; ///< In m_buffer.
};

/// The bytes that this process has allocated and not freed; 0 if that cannot be told.
std::size_t heapInUse();

/// Loads a library for good, and returns its function of that name, or null if it has none.
void* loadFunction(const std::string& path, const char* name);

} // namespace colisa::platform

namespace colisa {

/// Why a process that runs a plugin gave no answer.
inline Message describeEnding(platform::Termination ending) {
    if (ending.bySignal) {
        return Message::tr("it crashed (%1)").arg(platform::describeSignal(ending.code));
    }
    return ending.code == platform::wroteToBlock
               ? Message::tr("it wrote to the shapes, which are read-only")
               : Message::tr("it ended its process, with status %1, before it answered")
                     .arg(ending.code);
}

} // namespace colisa
