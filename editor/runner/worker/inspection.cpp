#include "runner/worker/answers.hpp"

#include <cmath>

namespace colisa {
namespace {

/// The canvas that a plugin draws on. It keeps what is sound, up to a limit.
class Recorder {
public:
    explicit Recorder(const request::Draw& view)
        : m_canvas{sizeof(colisa_canvas), this, view.min, view.max, view.pixel, add, step} {}

    const colisa_canvas* canvas() const { return &m_canvas; }
    std::vector<Step>& steps() { return m_steps; }
    bool isSound() const { return m_sound; }
    bool isWhole() const { return m_figures <= mostFigures; }

private:
    static constexpr std::size_t mostFigures = 20'000;
    static constexpr std::size_t mostSteps = 300;

    static void add(void* context, const colisa_shape* shape, std::uint32_t role) {
        auto& self = *static_cast<Recorder*>(context);
        const bool basic = shape->kind == COLISA_AABB || shape->kind == COLISA_CIRCLE ||
                           shape->kind == COLISA_OBB || shape->kind == COLISA_CAPSULE;
        const double size = std::abs(shape->a.x) + std::abs(shape->a.y) + std::abs(shape->b.x) +
                            std::abs(shape->b.y) + std::abs(shape->axis.x) +
                            std::abs(shape->axis.y) + shape->radius;
        const bool sound = basic && size < 1e45 && shape->radius >= 0 && role <= COLISA_JOINING;
        self.m_sound = self.m_sound && sound;
        if (sound && ++self.m_figures <= mostFigures) {
            if (self.m_steps.empty()) {
                self.m_steps.emplace_back();
            }
            self.m_steps.back().figures.push_back({*shape, role});
        }
    }

    static void step(void* context, const char* text, const double* numbers, std::uint32_t count) {
        auto& self = *static_cast<Recorder*>(context);
        // Enough digits to tell apart the numbers that differ.
        const std::span values(numbers, numbers ? std::min(count, 9U) : 0);
        int digits = 4;
        for (const double a : values) {
            for (const double b : values) {
                while (digits < 17 && a != b && roundedTo(digits, a) == roundedTo(digits, b) &&
                       std::abs(a - b) > 1e-14 * std::abs(a)) {
                    ++digits;
                }
            }
        }
        Message message = Message::tr(text ? text : "");
        for (const double value : values) {
            message = message.arg(value == std::floor(value) ? value : roundedTo(digits, value));
        }
        if (self.m_steps.size() < mostSteps) {
            self.m_steps.push_back({message, {}});
        }
    }

    colisa_canvas m_canvas;
    std::vector<Step> m_steps;
    std::size_t m_figures = 0;
    bool m_sound = true;
};

} // namespace

Sketch sketchOf(std::span<Instance> links, const colisa_scene& scene, const request::Draw& view) {
    Sketch sketch;
    for (const Instance& link : links) {
        Recorder recorder(view);
        link.callExtension<colisa_drawing>(COLISA_DRAWING,
                                           [&](const colisa_drawing& table, void* self) {
                                               return table.draw(self, &scene, recorder.canvas());
                                           });
        sketch.whole = sketch.whole && recorder.isWhole();
        sketch.sound = sketch.sound && recorder.isSound();
        for (const Step& step : recorder.steps()) {
            sketch.figures.insert(sketch.figures.end(), step.figures.begin(), step.figures.end());
        }
    }
    return sketch;
}

std::vector<Decision> decisionsOn(std::span<Instance> links, const colisa_scene& scene,
                                  colisa_pair pair) {
    std::vector<Decision> decisions;
    for (Instance& link : links) {
        link.prepare(scene);
        colisa_pair asked = pair;
        const bool keeps = !link.filter({&asked, 1}).empty();
        Recorder recorder(request::Draw::everything());
        link.callExtension<colisa_explanation>(
            COLISA_EXPLANATION, [&](const colisa_explanation& table, void* self) {
                return table.explain(self, &scene, pair, recorder.canvas());
            });
        decisions.push_back({keeps, std::move(recorder.steps()), recorder.isSound()});
    }
    return decisions;
}

} // namespace colisa
