// Detectors that give wrong pairs on purpose. Each claims to be exact on every kind.
#include "geometry/overlap.hpp"

#include <colisa/plugin.hpp>

namespace {

using namespace colisa;
using Pairs = std::vector<Pair>;

/// Finds the right pairs, and lets `Spoil` change them. It is also given those that are apart.
template <void (*Spoil)(Pairs& pairs, const Pairs& apart, int run)>
class Spoilt {
public:
    void find(const Shapes& shapes, PairSink& sink) {
        Pairs pairs;
        Pairs apart;
        for (std::uint32_t a = 0; a < shapes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < shapes.size(); ++b) {
                (overlap(shapes[a], shapes[b]) ? pairs : apart).push_back({a, b});
            }
        }
        Spoil(pairs, apart, m_runs++);
        for (const Pair pair : pairs) {
            sink.add(pair.a, pair.b);
        }
    }

private:
    int m_runs = 0;
};

void drop(Pairs& pairs, const Pairs& /*apart*/, int /*run*/) {
    pairs.pop_back();
}
void repeat(Pairs& pairs, const Pairs& /*apart*/, int /*run*/) {
    pairs.push_back({pairs[0].b, pairs[0].a});
}
void swapOne(Pairs& pairs, const Pairs& apart, int /*run*/) {
    pairs.back() = apart.front();
}
void nameNoShape(Pairs& pairs, const Pairs& /*apart*/, int /*run*/) {
    pairs.insert(pairs.end(), {{0, 4'000'000'000}, {1, 1}});
}

void dropOnThirdRun(Pairs& pairs, const Pairs& /*apart*/, int run) {
    if (run == 2) {
        pairs.pop_back();
    }
}

bool strictBoxes(const Aabb& a, const Aabb& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

bool strictCircles(const Circle& a, const Circle& b) {
    return length(b.center - a.center) < a.radius + b.radius;
}

bool floatCircles(const Circle& a, const Circle& b) {
    const float x = static_cast<float>(b.center.x) - static_cast<float>(a.center.x);
    const float y = static_cast<float>(b.center.y) - static_cast<float>(a.center.y);
    const float reach = static_cast<float>(a.radius) + static_cast<float>(b.radius);
    return x * x + y * y <= reach * reach;
}

template <auto Spoil>
colisa_detector spoilt(const char* name) {
    return detector<Spoilt<Spoil>>({.name = name, .exactOn = COLISA_EVERY_KIND});
}

} // namespace

COLISA_PLUGIN(spoilt<drop>("drops"), spoilt<repeat>("repeats"), spoilt<swapOne>("swaps"),
              spoilt<nameNoShape>("names-no-shape"), spoilt<dropOnThirdRun>("drops-later"),
              pairTest<strictBoxes>({.name = "strict-boxes", .exactOn = COLISA_AABB}),
              pairTest<strictCircles>({.name = "strict-circles", .exactOn = COLISA_CIRCLE}),
              pairTest<floatCircles>(
                  {.name = "floats", .exactOn = COLISA_CIRCLE, .precision = COLISA_SINGLE}),
              pairTest<floatCircles>({.name = "floats-as-double", .exactOn = COLISA_CIRCLE}))
