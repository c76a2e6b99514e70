#include "bench/benchmarks.hpp"
#include "gui/application.hpp"

#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char** argv) {
    const QTemporaryDir home; // the user's settings are neither read nor changed
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const colisa::Application application(argc, argv);

    const QMap<QString, std::function<void()>> benchmarks{
        {"scaling", colisa::bench::scaling},
        {"editor", colisa::bench::editor},
        {"art", colisa::bench::art},
        {"layers", colisa::bench::layers},
        {"timings", colisa::bench::timings},
        {"terrain", colisa::bench::terrain},
        {"shaping", colisa::bench::shaping},
        {"imports", colisa::bench::imports},
        {"referee", colisa::bench::referee},
        {"gate", colisa::bench::gate},
        {"recordings", [] { colisa::bench::recordings(QApplication::arguments().mid(2)); }},
        {"peers", [] { colisa::bench::peers(QApplication::arguments().mid(2)); }}};
    // One to a process, since peak memory is the process's.
    if (argc < 2 || !benchmarks.contains(argv[1])) {
        std::fprintf(stderr, "Name one of: %s\n", qPrintable(benchmarks.keys().join(", ")));
        return 2;
    }
    benchmarks[argv[1]]();
    return 0;
}
