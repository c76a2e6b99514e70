// Records real Box2D: bodies pour through a funnel into a bin, settle, fall asleep and vanish.
//
//     record-pour run.csv
//     colisa compare run.csv --pairs run.pairs.csv --assume margin=0.025
//
// The margin is for the skin that Box2D gives to polygons. The window's example "Pouring Bodies"
// is this recording, with its numbers rounded to three decimals to keep it small.
#include "colisa_recorder.h"

#include <box2d/box2d.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <vector>

namespace {

constexpr float secondsPerFrame = 1.0F / 60;
constexpr int frameCount = 600;
constexpr int lastPouringFrame = 160;
constexpr int firstVanishingFrame = 480;

long long idOf(b2Body& body) {
    return static_cast<long long>(body.GetUserData().pointer);
}

void recordBody(colisa_recorder& recorder, b2Body& body) {
    const bool isStatic = body.GetType() == b2_staticBody;
    colisa_record_layer(&recorder, isStatic ? "bin" : "bodies", isStatic);
    const b2Shape& shape = *body.GetFixtureList()->GetShape();
    const b2Vec2 place = body.GetPosition();
    if (shape.GetType() == b2Shape::e_circle) {
        colisa_record_circle(&recorder, idOf(body), place.x, place.y, shape.m_radius);
        return;
    }
    const b2Vec2 half = static_cast<const b2PolygonShape&>(shape).m_vertices[2];
    colisa_record_turned_box(&recorder, idOf(body), place.x, place.y, 2 * half.x, 2 * half.y,
                             body.GetAngle() * 180 / b2_pi);
}

class Pour {
public:
    Pour() {
        m_world.SetContinuousPhysics(false); // it would update contacts after the bodies had moved
        addWall({0, -0.25F}, {4.25F, 0.25F}, 0);
        for (const float side : {-1.0F, 1.0F}) {
            addWall({4 * side, 2.5F}, {0.25F, 2.5F}, 0);
            addWall({3.2F * side, 8}, {2, 0.15F}, 0.7F * side);
        }
    }

    /// Box2D finds contacts at the start of a step, so they belong to the shapes from before it.
    void step(int frame, colisa_recorder& recorder) {
        if (frame <= lastPouringFrame && frame % 4 == 0) {
            addFallingBody(frame / 4);
        }
        if (frame >= firstVanishingFrame && frame % 4 == 0 && !m_falling.empty()) {
            m_world.DestroyBody(m_falling.front());
            m_falling.pop_front();
        }
        for (b2Body* body = m_world.GetBodyList(); body; body = body->GetNext()) {
            recordBody(recorder, *body);
        }
        m_world.Step(secondsPerFrame, 8, 3);
        for (b2Contact* contact = m_world.GetContactList(); contact; contact = contact->GetNext()) {
            if (contact->IsTouching()) {
                colisa_record_pair(&recorder, idOf(*contact->GetFixtureA()->GetBody()),
                                   idOf(*contact->GetFixtureB()->GetBody()));
            }
        }
        colisa_record_end_frame(&recorder);
    }

private:
    b2Body* addBody(b2BodyDef definition, const b2Shape& shape) {
        definition.userData.pointer = ++m_lastId;
        b2Body* body = m_world.CreateBody(&definition);
        body->CreateFixture(&shape, 1)->SetFriction(0.6F);
        return body;
    }

    void addWall(b2Vec2 place, b2Vec2 half, float angle) {
        b2BodyDef definition;
        definition.position = place;
        definition.angle = angle;
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y);
        addBody(definition, box);
    }

    void addFallingBody(int number) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = {static_cast<float>(number * 3 % 7 - 3) * 1.05F, 11};
        definition.linearVelocity = {0, -4};
        definition.angle = static_cast<float>(number);
        definition.angularDamping = 2; // or the balls would roll for ever
        b2CircleShape ball;
        ball.m_radius = 0.375F;
        b2PolygonShape crate;
        crate.SetAsBox(0.375F, 0.25F);
        m_falling.push_back(number % 2 == 0 ? addBody(definition, ball)
                                            : addBody(definition, crate));
    }

    b2World m_world{{0, -10}};
    std::deque<b2Body*> m_falling; ///< The oldest first.
    std::uintptr_t m_lastId = 0;
};

} // namespace

int main(int count, char** words) {
    const char* const path = count > 1 ? words[1] : "run.csv";
    colisa_recorder recorder;
    colisa_record_open(&recorder, path, COLISA_Y_UP);
    Pour pour;
    for (int frame = 0; frame < frameCount; ++frame) {
        pour.step(frame, recorder);
    }
    if (colisa_record_close(&recorder) != 0) {
        std::perror(path);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
