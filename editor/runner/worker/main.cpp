// The process in which detectors are loaded, run and timed. Only colisa starts it.
#include "runner/protocol/wire.hpp"
#include "runner/worker/session.hpp"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace colisa;
    const std::optional<double> blockHandle = argc == 2 ? parseNumber(argv[1]) : std::nullopt;
    if (!blockHandle) {
        std::fputs("colisa starts this program itself. Run colisa instead.\n", stderr);
        return 2;
    }
    platform::guardWorker();
    platform::HostChannel host;
    Session session(static_cast<int>(*blockHandle));
    for (wire::Length length = 0; host.read(&length, sizeof length);) {
        std::string bytes(length, '\0');
        if (!host.read(bytes.data(), bytes.size())) {
            break;
        }
        // The request and the reply are freed before the write, so that a heap which a plugin has
        // damaged fails in this step rather than the next.
        const std::string frame = wire::frame(session.answer(wire::Reader(bytes).take<Request>()));
        if (!host.write(frame)) {
            break;
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
