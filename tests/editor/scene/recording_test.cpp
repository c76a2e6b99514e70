#include "helpers/check.hpp"
#include "helpers/random_frames.hpp"
#include "helpers/random_shapes.hpp"
#include "scene/live_scene.hpp"
#include "scene/over_level.hpp"
#include "scene/random.hpp"
#include "scene/subset.hpp"
#include "scene/timeline.hpp"
#include "scene/workloads.hpp"

using namespace colisa;
using namespace colisa::test;

class RecordingTest : public QObject {
    Q_OBJECT

    static FrameShapes frameOf(const std::vector<Shape>& shapes) { return shapesIn(Scene(shapes)); }

private Q_SLOTS:
    void anyFrameComesBackWholeInAnyOrder() {
        const std::vector<FrameShapes> frames = randomFrames(1, 40, 300, 0.3);
        const Scene scene = recordingOf(frames);
        QVERIFY(framesIn(scene) == frames);

        const std::unique_ptr<Timeline> timeline = timelineOf(scene);
        LiveScene live(scene);
        Random random(1);
        for (int jump = 0; jump < 200; ++jump) {
            const auto index = static_cast<std::uint32_t>(random.below(frames.size()));
            QVERIFY(shapesIn(timeline->frame(index).scene) == frames[index]);
            const Scene then = sceneAt(live.scene(), recordedTimeOf(scene, index));
            QVERIFY(!then.isRecording());
            live.takeFrame(index, then);
            QVERIFY(shapesIn(live.scene()) == frames[index]);
            QCOMPARE(live.scene().recorded.number(), 10 + 2 * index);
        }
    }

    void aMomentBetweenTwoFramesShowsTheEarlier() {
        const Scene scene = recordingOf(randomFrames(1, 3, 5, 1));
        QCOMPARE(recordedIndexAt(scene, 1 / 60.0), 0U);
        QCOMPARE(recordedIndexAt(scene, 2 / 60.0), 1U);
        QCOMPARE(recordedIndexAt(scene, 1000), 4U);
    }

    void aFrameSaysWhatCameWentAndMoved() {
        const Shape ball{.id = 1, .geometry = Circle{{0, 0}, 1}};
        const Shape wall{.id = 2, .geometry = Aabb{{0, 0}, {1, 1}}, .isStatic = true};
        const auto with = [](Shape shape, Geometry geometry) {
            shape.geometry = std::move(geometry);
            return shape;
        };
        const Shape movedWall = with(wall, Aabb{{1, 0}, {2, 1}});
        const std::unique_ptr<Timeline> timeline = timelineOf(recordingOf(
            {frameOf({ball, wall}), frameOf({with(ball, Circle{{5, 0}, 1}), wall}),
             frameOf({with(ball, Circle{{5, 0}, 2}), movedWall}), frameOf({movedWall})}));
        QVERIFY(!timeline->frame(0).changes);
        const std::vector first{Slot{0}};
        const std::vector second{Slot{1}};

        const SlotChanges move = timeline->frame(1).changes.value();
        QVERIFY(move.moved == first && move.added.empty() && move.removed.empty() &&
                !move.anyResized);
        const SlotChanges growth = timeline->frame(2).changes.value();
        QVERIFY(growth.moved == first && growth.anyResized);
        QVERIFY(growth.removed == second && growth.added == second);
        const SlotChanges death = timeline->frame(3).changes.value();
        QVERIFY(death.removed == first && death.added.empty() && death.moved.empty());
    }

    void aLevelIsStaticInEveryFrameAndKeepsApartFromTheRecordingsIds() {
        Progress unwatched;
        const Scene level = sceneOf({Circle{{0, 0}, 1}});
        const Scene both = overLevel(recordingOf(randomFrames(2, 20, 4, 0.5)), level, unwatched);
        for (const FrameShapes& frame : framesIn(both)) {
            QVERIFY(frame.at(101).isStatic);
        }
        QCOMPARE(levelOf(both).size(), 1U);
        VERIFY_CONTAINS(errorOf([&] { overLevel(both, both, unwatched); }), "itself a recording");

        const Scene roundIt = recordingOf(
            {frameOf({{.id = 0, .geometry = Circle{}}, {.id = 9, .geometry = Circle{}}})});
        QVERIFY(shapesIn(overLevel(roundIt, level, unwatched)).contains(1));
    }

    void aLevelTakesNothingFromTheRecordingOverIt() {
        Scene recorded = recordingOf(randomFrames(2, 5, 2, 0.5));
        recorded.info.probes = {PairProbe{1, 2}};
        recorded.info.unknown = {{"mine", "1"}};
        recorded.info.art.addPicture("sketch", "/sketch.png", {4, 4});
        Scene level = sceneOf({Circle{{0, 0}, 1}});
        level.info.art.addPicture("ground", "/ground.png", {8, 8});
        Art expected = level.info.art;
        expected.addPicture("sketch", "/sketch.png", {4, 4});
        Progress unwatched;
        const SceneInfo info = overLevel(recorded, level, unwatched).info;
        QVERIFY(info.probes == recorded.info.probes && info.unknown == recorded.info.unknown);
        QVERIFY(info.art.images == expected.images && *info.art.pieces == *expected.pieces);
    }

    void aLayerIsListedBeforeItsFirstShapeComes() {
        const Scene scene =
            recordingOf({{}, frameOf({{.id = 1, .geometry = Circle{}, .layer = "late"}})});
        QCOMPARE(scene.info.layers.at(0).name, "late");
    }

    void framesMustRiseAndStayWithinTheLimits() {
        RecordingBuilder builder;
        builder.startFrame(5);
        VERIFY_CONTAINS(errorOf([&] { builder.startFrame(5); }), "must rise");
        VERIFY_CONTAINS(errorOf([&] { builder.startFrame(INT64_MAX); }), "the limit");
    }

    void theBulletsComeAndGoAtASteadyCount() {
        Progress unwatched;
        const std::vector<FrameShapes> frames = framesIn(generate({"bullets", 100}, unwatched));
        QCOMPARE(frames.size(), 300U);
        QVERIFY(std::ranges::all_of(frames,
                                    [](const FrameShapes& frame) { return frame.size() == 100; }));
        const auto lasted = [&](const auto& entry) { return frames.back().contains(entry.first); };
        QCOMPARE(std::ranges::count_if(frames.front(), lasted), 25 + 5); // the walls and the ships
    }

    void aSceneGrowsByCopiesThatDoNotTouch() {
        const Scene larger = resized(sceneOf({Aabb{{0, 0}, {1, 1}}}), 4);
        const std::vector<Geometry> boxes = geometryIn(larger);
        QCOMPARE(boxes.size(), 4U);
        QVERIFY(std::get<Aabb>(boxes[3]).min.x > 1 && std::get<Aabb>(boxes[3]).min.y > 1);
    }
};

COLISA_TEST(RecordingTest)
#include "recording_test.moc"
