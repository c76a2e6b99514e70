// The manual's way from a sprite and a level into a game, followed with real Box2D.
#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/program.hpp"
#include "shaping/rings.hpp"

#include <loader_in_the_manual.hpp>

using namespace colisa;
using namespace colisa::test;

namespace {

/// Notes how far from upright each contact's normal is.
class NormalWatcher : public b2ContactListener {
public:
    std::vector<float> tilts;

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        b2WorldManifold manifold{};
        contact->GetWorldManifold(&manifold);
        tilts.push_back(std::abs(manifold.normal.x));
    }
};

} // namespace

class Box2dTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    /// Rolls a ball along the hill's lower floor, over six joins between its tiles.
    std::vector<float> tiltsInRolling(const QString& level) {
        b2World world({0, -10});
        NormalWatcher watcher;
        world.SetContactListener(&watcher);
        b2BodyDef definition;
        addShapes(*world.CreateBody(&definition), m_folder.path(level).toStdString(), "ground");
        definition.type = b2_dynamicBody;
        definition.position = {1.4F, -5.75F};
        definition.linearVelocity = {1, 0};
        b2Body& ball = *world.CreateBody(&definition);
        b2CircleShape circle;
        circle.m_radius = 0.25F;
        ball.CreateFixture(&circle, 1);
        for (int step = 0; step < 2000 && ball.GetPosition().x < 7.5F; ++step) {
            world.Step(1.0F / 60, 8, 3);
        }
        return ball.GetPosition().x < 7.5F ? std::vector<float>() : watcher.tilts;
    }

private Q_SLOTS:
    void initTestCase() {
        for (const QString name : {"teapot.png", "hill.tmx", "hill-tiles.png"}) {
            m_folder.add(name, readFile(COLISA_SOURCE_DIR "/resources/examples/" + name));
        }
        const Outcome outcome =
            runShell(blocksIn("into-a-game.md", "sh").join(""), m_folder.path(""));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
    }

    void everyPieceOfATracedSpriteLoadsAsItIs() {
        Progress unwatched;
        const Scene pieces = loadScene(m_folder.path("teapot-metres.colisa"), unwatched).scene;
        b2World world({0, 0});
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        b2Body& body = *world.CreateBody(&definition);
        addShapes(body, m_folder.path("teapot-metres.colisa").toStdString(), "teapot.png");

        // Box2D drops vertices that are too close or make a dent, and lists the last fixture first.
        std::vector<Slot> slots = pieces.slots();
        QVERIFY(slots.size() > 1);
        for (const b2Fixture* fixture = body.GetFixtureList(); fixture;
             fixture = fixture->GetNext()) {
            const auto& polygon = dynamic_cast<const b2PolygonShape&>(*fixture->GetShape());
            const Geometry& piece = pieces[slots.back()].geometry;
            b2MassData mass{};
            fixture->GetMassData(&mass);
            QVERIFY(polygon.Validate());
            QCOMPARE(static_cast<std::size_t>(polygon.m_count), vertexCountOf(piece));
            QCOMPARE(mass.mass, static_cast<float>(areaOf(piece)));
            slots.pop_back();
        }
        QVERIFY(slots.empty());

        const QImage sprite(m_folder.path("teapot.png"));
        double opaque = 0;
        for (int pixel = 0; pixel < 64 * 64; ++pixel) {
            opaque += qAlpha(sprite.pixel(pixel % 64, pixel / 64)) >= 128 ? 1 : 0;
        }
        QVERIFY(std::abs(body.GetMass() * 32 * 32 / opaque - 1) < 0.03);
    }

    void aBallOnAMergedFloorMeetsOnlyUprightNormals() {
        const std::vector<float> merged = tiltsInRolling("hill-metres.colisa");
        QVERIFY(merged.size() > 100);
        QCOMPARE(std::ranges::max(merged), 0.0F);

        // On the tiles themselves it does not, which shows that this can tell.
        QCOMPARE(runColisa({"convert", m_folder.path("hill.tmx"), m_folder.path("tiles.colisa"),
                            "--scale", "0.03125"})
                     .status,
                 0);
        const std::vector<float> tiles = tiltsInRolling("tiles.colisa");
        QVERIFY(!tiles.empty() && std::ranges::max(tiles) > 0.01F);
    }
};

COLISA_TEST(Box2dTest)
#include "box2d_test.moc"
