// How the time and memory of an import grow with its file, and what a refusal costs.
#include "bench/benchmarks.hpp"
#include "geometry/rotation.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"

#include <QFile>

#include <cstdio>

#include <malloc.h>

namespace colisa::bench {
namespace {

double megabytes(const QByteArray& name) {
    const QByteArray status = readFile("/proc/self/status");
    return status.mid(status.indexOf(name) + name.size(), 12)
               .simplified()
               .split(' ')[0]
               .toDouble() /
           1024;
}

void measure(const QString& label, const QByteArray& bytes, const QString& path) {
    malloc_trim(0);
    if (QFile peak("/proc/self/clear_refs"); peak.open(QIODevice::WriteOnly)) {
        peak.write("5");
    }
    const double before = megabytes("VmRSS:");
    std::string outcome;
    const double ms = millisecondsFor([&] {
        try {
            outcome = std::to_string(test::readBytes(bytes, path).scene.size());
        } catch (const Error&) {
            outcome = "refused";
        }
    });
    std::printf("| %s | %g | %s | %g | %.0f |\n", qPrintable(label),
                roundedTo(3, static_cast<double>(bytes.size()) / 1e3), outcome.c_str(),
                roundedTo(2, ms), megabytes("VmHWM:") - before);
}

/// Its one tile has a box.
QByteArray mapOfSide(int side, const QByteArray& data) {
    const QByteArray number = QByteArray::number(side);
    return "<map tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' "
           "tileheight='8'><tile id='0'>"
           "<objectgroup><object width='8' height='4'/></objectgroup></tile></tileset><layer "
           "name='a' width='" +
           number + "' height='" + number + "'>" + data + "</layer></map>";
}

} // namespace

void imports() {
    std::printf("| input | kB | shapes | ms | MB |\n|---|---|---|---|---|\n");
    for (const int side : {88, 278, 880}) {
        const QByteArray map =
            mapOfSide(side, "<data encoding='csv'>" +
                                QByteArray("1,").repeated(qsizetype{side} * side) + "</data>");
        measure("tile layer", map, "a.tmx");
        const Scene scene = test::readBytes(map, "a.tmx").scene;
        for (const std::string extension : {"tmx", "csv", "wkt"}) {
            if (side < 880) {
                measure(QString("its export as .") + extension.c_str(),
                        test::written(scene, extension), QString("a.") + extension.c_str());
            }
        }
    }
    for (const int count : {10'000, 100'000}) {
        Polygon wheel;
        for (int index = 0; index < count; ++index) {
            wheel.points.push_back(unitAxis(360.0 * index / count) * (count + 5 * (index % 2)));
        }
        for (const std::string extension : {"tmx", "wkt"}) {
            measure(QString("polygon of %1 vertices, as .%2").arg(count).arg(extension.c_str()),
                    test::written(test::sceneOf({wheel}), extension),
                    QString("a.") + extension.c_str());
        }
    }
    measure("900,000 x 900,000 cells", mapOfSide(900'000, "<data encoding='csv'>1</data>"),
            "a.tmx");
    measure("a million opening brackets", QByteArray(1'000'000, '['), "a.tmj");
    const QByteArray packed =
        qCompress(QByteArray("\1\0\0\0", 4).repeated(16'000'000)).mid(4).toBase64();
    measure("16,000,000 shapes, compressed",
            mapOfSide(4000, "<data encoding='base64' compression='zlib'>" + packed + "</data>"),
            "a.tmx");
}

} // namespace colisa::bench
