// Detectors that misbehave as processes. Those that live keep every pair.
#include <colisa/plugin.hpp>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <list>
#include <stdexcept>
#include <thread>

#include <unistd.h>

namespace {

using namespace colisa;

template <void (*Misbehave)(const Shapes&)>
struct Faulty {
    void prepare(const Shapes& shapes) { Misbehave(shapes); }
    bool keep(const Shapes& /*shapes*/, std::uint32_t /*a*/, std::uint32_t /*b*/) { return true; }
};

void crash(const Shapes& /*shapes*/) {
    std::raise(SIGSEGV);
}
void giveUp(const Shapes& /*shapes*/) {
    std::abort();
}
void leave(const Shapes& /*shapes*/) {
    std::exit(0);
}
void complain(const Shapes& /*shapes*/) {
    throw std::runtime_error("no %1 today");
}
void hang(const Shapes& /*shapes*/) {
    std::this_thread::sleep_for(std::chrono::hours(1));
}
void scribble(const Shapes& shapes) {
    const_cast<colisa_shape*>(shapes.flat().shapes)->radius = 1e9;
}

void hoard(const Shapes& /*shapes*/) {
    static std::list<std::string> kept;
    for (;;) {
        kept.emplace_back(1'000'000, 'x');
    }
}

void forkAndLeave(const Shapes& shapes) {
    fork() == 0 ? hang(shapes) : leave(shapes);
}

void chat(const Shapes& /*shapes*/) {
    for (int line = 0; line < 5000; ++line) {
        std::printf("line %d of a plugin's own output\n", line);
    }
}

void chatForEver(const Shapes& shapes) {
    for (;;) {
        chat(shapes);
    }
}

struct Sleeper {
    static constexpr std::array<Parameter, 1> parameters{
        {{"ms", "How long it sleeps", 20, 0, 1e4, 0}}};
    void configure(std::string_view /*name*/, double value) { ms = value; }
    void prepare(const Shapes& /*shapes*/) const {
        std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(ms));
    }
    bool keep(const Shapes& /*shapes*/, std::uint32_t /*a*/, std::uint32_t /*b*/) { return true; }

    double ms = 0;
};

struct Endless {
    void find(const Shapes& /*shapes*/, PairSink& sink) {
        for (;;) {
            sink.add(0, 1);
        }
    }
};

template <auto Misbehave>
colisa_detector faulty(const char* name) {
    return detector<Faulty<Misbehave>>({.name = name});
}

} // namespace

COLISA_PLUGIN(faulty<crash>("crashes"), faulty<giveUp>("aborts"), faulty<leave>("exits"),
              faulty<complain>("throws"), faulty<hang>("hangs"), faulty<scribble>("scribbles"),
              faulty<hoard>("hoards"), faulty<forkAndLeave>("forks-and-exits"),
              faulty<chat>("chats"), faulty<chatForEver>("chats-for-ever"),
              detector<Sleeper>({.name = "sleeps"}), detector<Endless>({.name = "endless-pairs"}))
