// Opening and scrubbing a long recording in the real window, and the referee from frame to frame.
#include "bench/benchmarks.hpp"
#include "bench/figures.hpp"
#include "compare/timing.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "helpers/user.hpp"
#include "questions/frame_sequence.hpp"
#include "scene/random.hpp"
#include "scene/recorded_scene.hpp"

#include <QFileInfo>
#include <QTemporaryDir>

namespace colisa::bench {
namespace {

/// Circles that all move in every frame, and of which one in 300 is replaced. With `digits` of 17
/// the numbers are as long as a double's can be.
void writeGameLog(const QString& path, int shapes, int frames, int digits) {
    struct Ball {
        int id;
        Vec2 place;
        Vec2 step;
    };
    Random random(1);
    std::vector<Ball> balls;
    int lastId = 0;
    const auto newBall = [&] {
        return Ball{++lastId, random.inSquare(40 * std::sqrt(shapes)), random.gaussian(0.3)};
    };
    std::generate_n(std::back_inserter(balls), shapes, newBall);
    writeFile(path, [&](const Output& output) {
        output("frame,id,x,y,radius\n");
        for (int frame = 0; frame < frames; ++frame) {
            for (Ball& ball : balls) {
                ball = random.chance(1.0 / 300) ? newBall()
                                                : Ball{ball.id, ball.place + ball.step, ball.step};
                std::array<char, 100> row{};
                std::snprintf(row.data(), row.size(), "%d,%d,%.*g,%.*g,8\n", frame, ball.id, digits,
                              ball.place.x, digits, ball.place.y);
                output(row.data());
            }
        }
    });
}

void measureScrubbing(test::User& user, Figures& figures) {
    Inspector& inspector = user.workspace().page().panes().inspector();
    const std::uint32_t frames = user.document().scene().recorded.recording->frameCount();
    Random random(2);
    std::vector<double> times;
    times.reserve(200);
    for (int jump = 0; jump < 200; ++jump) {
        const double time = recordedTimeOf(user.document().scene(),
                                           static_cast<std::uint32_t>(random.below(frames)));
        times.push_back(millisecondsFor([&] {
            inspector.seek(time);
            while (!inspector.isCurrent()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::processEvents();
            user.canvas().repaint();
        }));
    }
    figures.emplace_back("go to any frame and draw it, median (ms)", summarise(times).median);
    figures.emplace_back("the same, at worst (ms)", std::ranges::max(times));
}

Figures measureRecording(int shapes, int frames, int digits) {
    const QTemporaryDir folder;
    const QString table = folder.filePath("run.csv");
    const QString saved = folder.filePath("run.colisa");
    writeGameLog(table, shapes, frames, digits);
    test::User user;
    user.window().resize(1920, 1080);
    Figures figures;
    const auto open = [&](const QString& path) {
        return millisecondsFor([&] {
                   Progress unwatched;
                   user.workspace().addScene(OpenedScene::read(path, unwatched), "run", false);
                   test::User::settle();
               }) /
               1000;
    };
    figures.emplace_back("the table (MB)", static_cast<double>(QFileInfo(table).size()) / 1e6);
    figures.emplace_back("open it (s)", open(table));
    measureScrubbing(user, figures);
    figures.emplace_back("save as .colisa (s)",
                         millisecondsFor([&] { user.workspace().page().saveTo(saved); }) / 1000);
    user.workspace().removePage(user.workspace().page());
    figures.emplace_back("that file (MB)", static_cast<double>(QFileInfo(saved).size()) / 1e6);
    figures.emplace_back("open that (s)", open(saved));
    figures.emplace_back("peak memory, through all of that (MB)", peakMegabytes());
    return figures;
}

/// Rows of static tiles, with actors that walk through them.
Figures measureReferee(int tiles, int actors) {
    const int columns = static_cast<int>(std::sqrt(3 * tiles));
    Scene scene;
    for (int tile = 0; tile < tiles; ++tile) {
        const Vec2 corner{static_cast<double>(tile % columns),
                          std::floor(1.0 * tile / columns) * 3};
        scene.add(
            {.id = tile + 1, .geometry = Aabb{corner, corner + Vec2{1, 1}}, .isStatic = true});
    }
    Random random(1);
    for (int actor = 0; actor < actors; ++actor) {
        const Vec2 place{random.uniform(0, columns), random.uniform(0, columns)};
        const std::array<Geometry, 3> kinds{Circle{place, 0.5}, Aabb{place, place + Vec2{0.8, 1.6}},
                                            Capsule{place, place + Vec2{0, 1}, 0.4}};
        scene.add({.id = tiles + actor + 1,
                   .geometry = kinds.at(actor % 3),
                   .velocity = random.gaussian(3)});
    }
    FrameSequence sequence(scene, {}, nullptr);
    std::vector<double> following;
    std::vector<double> afresh;
    for (std::uint32_t step = 0; step <= 100; ++step) {
        Frame frame = sequence.frame(step);
        const double ms = frame.truePairs().ms;
        if (step > 0) {
            following.push_back(ms);
        }
        if (step % 10 == 0) {
            afresh.push_back(Frame(frame.scene()).truePairs().ms);
        }
    }
    return {{"a frame that is judged afresh (ms)", summarise(afresh).median},
            {"a frame that follows another, median (ms)", summarise(following).median},
            {"the same, at worst (ms)", std::ranges::max(following)}};
}

} // namespace

void recordings(const QStringList& words) {
    if (words.contains("long-numbers")) {
        const Figures small = measureRecording(2000, 3600, 7);
        printFigures("7 digits", small, "17 digits", measureRecording(2000, 3600, 17));
    } else if (words.contains("crowded")) {
        const Figures small = measureRecording(2000, 3600, 7);
        printFigures("2,000 shapes", small, "20,000 shapes", measureRecording(20'000, 3600, 7));
    } else {
        const Figures small = measureRecording(2000, 3600, 7);
        printFigures("a minute", small, "ten minutes", measureRecording(2000, 36'000, 7));
    }
}

void referee() {
    const Figures small = measureReferee(100'000, 1000);
    printFigures("100,000 tiles and 1,000 actors", small, "ten times as many",
                 measureReferee(1'000'000, 10'000));
}

} // namespace colisa::bench
