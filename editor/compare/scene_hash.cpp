#include "compare/scene_hash.hpp"

#include "common/overloaded.hpp"
#include "scene/pair_rule.hpp"
#include "scene/recorded_scene.hpp"

#include <QCryptographicHash>

#include <bit>

namespace colisa {
namespace {

class SceneHasher {
public:
    explicit SceneHasher(const SceneInfo& info) : m_rule(info) {
        addWord(m_rule.ignored().size());
        for (const std::uint64_t pair : m_rule.ignored()) {
            addWord(pair);
        }
        addPoint(info.world ? info.world->box.min : Vec2{1, 1});
        addPoint(info.world ? info.world->box.max : Vec2{0, 0});
        const Overloaded addField{[this](ShapeId id) { addWord(static_cast<std::uint64_t>(id)); },
                                  [this](Vec2 point) { addPoint(point); }};
        for (const Probe& probe : info.probes) {
            addWord(probe.index());
            forEachProbeField(probe, [&](const char* /*key*/, auto field) { addField(field); });
        }
    }

    void addWord(std::uint64_t word) {
        m_words.push_back(word);
        if (m_words.size() == 8192) {
            flush();
        }
    }

    void addShape(const Shape& shape, bool withMotion) {
        addWord(shape.exists ? std::uint64_t{m_rule.groupOf(shape)} << 8U | kindOf(shape.geometry)
                             : 0);
        addWord(static_cast<std::uint64_t>(shape.id));
        const Overloaded addField{[this](double number) { addNumber(number); },
                                  [this](Vec2 point) { addPoint(point); },
                                  [this](const std::vector<Vec2>& points) {
                                      addWord(points.size());
                                      for (const Vec2 point : points) {
                                          addPoint(point);
                                      }
                                  }};
        forEachField(shape.geometry,
                     [&](const char* /*key*/, const auto& field) { addField(field); });
        if (withMotion) {
            addPoint(shape.velocity);
            addNumber(shape.spin);
        }
    }

    std::string result() {
        flush();
        return m_hash.result().toHex().toStdString();
    }

private:
    void addNumber(double number) { addWord(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void addPoint(Vec2 point) {
        addNumber(point.x);
        addNumber(point.y);
    }
    void flush() {
        m_hash.addData(QByteArrayView(std::as_bytes(std::span(m_words))));
        m_words.clear();
    }

    PairRule m_rule;
    QCryptographicHash m_hash{QCryptographicHash::Blake2b_160};
    std::vector<std::uint64_t> m_words;
};

bool collideAlike(const Shape& one, const Shape& other) {
    return one.exists == other.exists && one.id == other.id && one.geometry == other.geometry &&
           one.isStatic == other.isStatic && one.layer == other.layer;
}

} // namespace

std::string sceneHash(const Scene& scene, Progress& progress) {
    progress.begin(Message::tr("Hashing the scene"));
    SceneHasher hasher(scene.info);
    levelOf(scene).forEach([&](Slot slot, const Shape& shape) {
        progress.count(toInteger(slot), scene.slotCount());
        hasher.addShape(shape, !scene.isRecording());
    });
    if (const std::shared_ptr<const Recording>& recording = scene.recorded.recording) {
        Playhead playhead(recording);
        std::vector<Shape> shapes(recording->placeCount(), Shape::none());
        for (std::uint32_t index = 0; index < recording->frameCount(); ++index) {
            progress.advance(static_cast<double>(index) / recording->frameCount());
            hasher.addWord(static_cast<std::uint64_t>(recording->numberOf(index)));
            for (const RecordedPlace place : playhead.goTo(index)) {
                if (Shape now = playhead.shapeIn(place); !collideAlike(shapes[place], now)) {
                    hasher.addWord(place);
                    hasher.addShape(now, false);
                    shapes[place] = std::move(now);
                }
            }
        }
    }
    return hasher.result();
}

} // namespace colisa
