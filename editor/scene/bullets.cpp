#include "scene/bullets.hpp"

#include "scene/random.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/timeline.hpp"

namespace colisa {
namespace {

/// It flies round a circle, facing the way that it goes.
struct Ship {
    Vec2 hub;
    double phase; ///< Degrees.

    double angleAt(double time) const { return phase + 40 * time; }
    Vec2 placeAt(double time) const { return hub + unitAxis(angleAt(time)) * 5; }
};

struct Bullet {
    ShapeId id;
    Vec2 muzzle;
    Vec2 velocity;
    FrameNumber fired;
    FrameNumber gone;
};

class Battle {
public:
    Battle(const Recipe& recipe, Scene& walls) : m_random(recipe.seed) {
        const double side = 2.5 * std::sqrt(static_cast<double>(recipe.count));
        for (std::size_t wall = 0; wall < recipe.count / 4; ++wall) {
            const Vec2 corner = m_random.inSquare(side);
            const Vec2 size{m_random.uniform(1, 3), m_random.uniform(1, 3)};
            walls.add({.id = ++m_lastId,
                       .geometry = Aabb{corner, corner + size},
                       .layer = "walls",
                       .isStatic = true});
        }
        m_firstShipId = m_lastId + 1;
        while (m_ships.size() < (recipe.count + 19) / 20) {
            const Vec2 hub = m_random.inSquare(side);
            m_ships.push_back({hub, m_random.uniform(0, 360)});
            ++m_lastId;
        }
        // The battle is under way in the first frame, so its bullets are of every age.
        while (walls.size() + m_ships.size() + m_bullets.size() < recipe.count) {
            m_bullets.push_back(fire(-static_cast<FrameNumber>(m_random.uniform(0, shortestLife))));
        }
    }

    void record(FrameNumber frame, RecordingBuilder& builder) {
        const double time = static_cast<double>(frame) / framesPerSecond;
        builder.startFrame(frame);
        for (ShapeId id = m_firstShipId; const Ship& ship : m_ships) {
            builder.put({.id = id++,
                         .geometry = AngledBox{ship.placeAt(time), {0.5, 1}, ship.angleAt(time)},
                         .layer = "ships"});
        }
        for (Bullet& bullet : m_bullets) {
            if (bullet.gone <= frame) {
                bullet = fire(frame);
            }
            const double age = static_cast<double>(frame - bullet.fired) / framesPerSecond;
            builder.put({.id = bullet.id,
                         .geometry = Circle{bullet.muzzle + bullet.velocity * age, 0.15},
                         .layer = "bullets"});
        }
        builder.removeOthers();
    }

private:
    static constexpr double shortestLife = 45; ///< Frames.

    Bullet fire(FrameNumber frame) {
        const Ship& ship = m_ships[static_cast<std::size_t>(m_lastId) % m_ships.size()];
        const Vec2 way = unitAxis(m_random.uniform(0, 360));
        const auto life =
            static_cast<FrameNumber>(m_random.uniform(shortestLife, 2 * shortestLife));
        return {++m_lastId, ship.placeAt(static_cast<double>(frame) / framesPerSecond) + way * 1.5,
                way * 15, frame, frame + life};
    }

    Random m_random;
    ShapeId m_lastId = 0;
    ShapeId m_firstShipId = 0;
    std::vector<Ship> m_ships;
    std::vector<Bullet> m_bullets;
};

} // namespace

Scene recordBullets(const Recipe& recipe, Progress& progress) {
    // Five seconds, or fewer where that would come to more than three million shapes.
    const std::size_t frames =
        recipe.isOneFrame ? 1 : std::clamp<std::size_t>(3'000'000 / (recipe.count + 1), 3, 300);
    Scene walls;
    walls.info.name = recipe.workload;
    Battle battle(recipe, walls);
    RecordingBuilder builder;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        progress.advance(static_cast<double>(frame) / static_cast<double>(frames));
        battle.record(static_cast<FrameNumber>(frame), builder);
    }
    Scene recording = withRecording(std::move(walls), builder.finish());
    return recipe.isOneFrame ? sceneAt(recording, 0) : recording;
}

} // namespace colisa
