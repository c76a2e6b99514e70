// The real window on a large scene, beside the same steps on a small one.
#include "bench/benchmarks.hpp"
#include "bench/figures.hpp"
#include "compare/comparison.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/editing/layers_model.hpp"
#include "helpers/program.hpp"
#include "helpers/user.hpp"
#include "scene/random.hpp"

#include <QTableView>
#include <QTemporaryDir>

#include <cstdio>

namespace colisa::bench {
namespace {

template <class Step>
double medianOf(int count, const Step& step) {
    std::vector<double> times;
    times.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        times.push_back(millisecondsFor([&] { step(index); }));
    }
    return summarise(times).median;
}

void measureFrames(test::User& user, Figures& figures) {
    Canvas& canvas = user.canvas();
    canvas.fitAll();
    const Camera whole = canvas.camera();
    const auto frameAt = [&](double scale) {
        return medianOf(15, [&](int frame) {
            canvas.setCamera({whole.center + Vec2{frame / scale, 0}, scale});
            canvas.repaint();
        });
    };
    figures.emplace_back("frame, whole scene in view (ms)", frameAt(whole.scale));
    double slowest = 0;
    for (int step = 0; whole.scale * std::pow(1.25, step) < 200; ++step) {
        slowest = std::max(slowest, frameAt(whole.scale * std::pow(1.25, step)));
    }
    figures.emplace_back("frame, at the slowest zoom (ms)", slowest);
    figures.emplace_back("frame, zoomed in a billion times (ms)", frameAt(whole.scale * 1e9));
}

void measureDrag(test::User& user, Figures& figures) {
    const Vec2 start = centerOf(boundsOf(user.geometry(Slot{1})));
    user.canvas().setCamera({start, 60});
    user.press(start);
    figures.emplace_back("step of a drag, highlighted and drawn (ms)", medianOf(40, [&](int step) {
                             user.moveTo(start + Vec2{0.15 * (step + 1), 0});
                             test::User::settle();
                         }));
    user.release(start + Vec2{6, 0});
    QUndoStack& history = user.document().history();
    figures.emplace_back("undo or redo of that drag (ms)",
                         medianOf(40, [&](int step) { history.setIndex(step % 2); }));
}

Figures measure(const QString& count) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("scene.colisa");
    test::runColisa({"generate", "uniform", "-n", count, "-o", path});
    test::User user;
    user.window().resize(1920, 1080);
    test::User::settle();

    Figures figures;
    const double opening = millisecondsFor([&] { user.open(path); });
    figures.emplace_back("open, until the first frame (ms)", opening);
    figures.emplace_back("open, until every collision is lit (ms)",
                         opening + millisecondsFor([&] {
                             while (!user.document().live().isSettled()) {
                                 test::User::settle();
                             }
                         }));
    measureFrames(user, figures);
    measureDrag(user, figures);
    figures.emplace_back("save (ms)", millisecondsFor([&] { saveCurrentPage(user.workspace()); }));
    figures.emplace_back("peak memory, through all of that (MB)", peakMegabytes());
    return figures;
}

/// A shape on each layer, and each layer ignores the twenty before it.
Figures measureLayers(int count) {
    Scene scene;
    for (int number = 0; number < count; ++number) {
        const std::string layer = "layer " + std::to_string(number);
        const Vec2 place{number % 32 * 3.0, std::floor(number / 32.0) * 3};
        scene.add({.id = number + 1, .geometry = Circle{place, 1}, .layer = layer});
        for (int other = std::max(0, number - 20); other < number; ++other) {
            scene.info.ignore.push_back({layer, "layer " + std::to_string(other)});
        }
    }
    const QTemporaryDir folder;
    Progress unwatched;
    saveScene(scene, folder.filePath("layers.colisa"), unwatched);
    saveScene(scene, folder.filePath("layers.tmx"), unwatched);
    test::User user;
    Figures figures;
    const auto time = [&](const char* name, const std::function<void()>& step) {
        figures.emplace_back(name, millisecondsFor([&] {
                                 step();
                                 test::User::settle();
                             }));
    };
    time("open (ms)", [&] { user.open(folder.filePath("layers.colisa")); });
    user.document().select({Slot{0}});
    time("delete a shape (ms)", [&] { user.key(Qt::Key_Delete); });
    auto* table = user.find<QTableView>("layers");
    time("hide a layer (ms)",
         [&] { user.clickCell(*table, table->rowAt(0), LayersModel::Visible); });
    time("add a layer (ms)", [&] { user.trigger("layer.add"); });
    time("open the table of which layers collide (ms)", [&] { user.trigger("layer.matrix"); });
    auto* matrix = user.find<QDialog>();
    time("tick a box in it (ms)", [&] { user.clickCell(*matrix->findChild<QTableView*>(), 0, 1); });
    matrix->reject();
    time("preview the same as a Tiled map (ms)", [&] {
        user.open(folder.filePath("layers.tmx"));
        while (user.find<QLabel>("preview")->pixmap().isNull()) {
        }
    });
    return figures;
}

/// A square map of tiles of 16 pixels, out of 256, in one layer. With `isSolid`, each is a shape
/// too.
Figures measureArt(int side, bool isSolid) {
    const QTemporaryDir folder;
    QImage tiles(256, 256, QImage::Format_RGB32);
    Random random(1);
    for (int pixel = 0; pixel < 256 * 256; ++pixel) {
        tiles.setPixel(pixel % 256, pixel / 256, static_cast<QRgb>(random.below(1 << 24)));
    }
    tiles.save(folder.filePath("tiles.png"));
    QByteArray cells;
    for (int cell = 0; cell < side * side; ++cell) {
        cells += QByteArray::number(1 + random.below(256)) + ',';
    }
    const QByteArray size = QString("width='%1' height='%1'").arg(side).toUtf8();
    writeFile(
        folder.filePath("map.tmx"),
        QByteArray("<map tilewidth='16' tileheight='16' " + size +
                   "><tileset firstgid='1'><image source='tiles.png'/></tileset><layer name='" +
                   (isSolid ? "solid' " : "art' ") + size + "><data encoding='csv'>" + cells +
                   "</data></layer></map>"));
    test::User user;
    user.window().resize(1920, 1080);
    Figures figures;
    figures.emplace_back("open (ms)", millisecondsFor([&] {
                             Progress unwatched;
                             user.workspace().addScene(
                                 OpenedScene::read(folder.filePath("map.tmx"), unwatched), "map",
                                 false);
                             test::User::settle();
                         }));
    while (!user.document().live().isSettled()) {
        test::User::settle();
    }
    measureFrames(user, figures);
    user.canvas().fitAll();
    figures.emplace_back("step of a zoom, whole scene in view (ms)",
                         medianOf(15, [&](int /*step*/) {
                             user.canvas().zoomBy(0.999);
                             user.canvas().repaint();
                         }));
    return figures;
}

} // namespace

void editor() {
    const Figures small = measure("10000");
    printFigures("10,000 shapes", small, "1,000,000 shapes", measure("1000000"));
}

void art() {
    for (const bool isSolid : {false, true}) {
        const Figures small = measureArt(100, isSolid);
        printFigures("10,000 cells", small, isSolid ? "1,000,000, all solid" : "1,000,000 cells",
                     measureArt(1000, isSolid));
    }
}

void layers() {
    const Figures small = measureLayers(100);
    printFigures("100 layers", small, "1,000 layers", measureLayers(1000));
}

} // namespace colisa::bench
