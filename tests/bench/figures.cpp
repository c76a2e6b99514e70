#include "bench/figures.hpp"

#include "support/numbers.hpp"

#include <QFile>

#include <cstdio>

namespace colisa::bench {

double peakMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() *
                     1024 / 1e6
               : 0;
}

void printFigures(const char* smallName, const Figures& small, const char* largeName,
                  const Figures& large) {
    std::printf("| | %s | %s | ratio |\n|---|---|---|---|\n", smallName, largeName);
    for (std::size_t row = 0; row < small.size(); ++row) {
        std::printf("| %s | %g | %g | %g |\n", qPrintable(small[row].first),
                    roundedTo(3, small[row].second), roundedTo(3, large[row].second),
                    roundedTo(2, large[row].second / small[row].second));
    }
}

} // namespace colisa::bench
