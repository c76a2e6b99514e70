#pragma once

#include "runner/protocol/messages.hpp"

#include <cmath>

namespace colisa {

/// The canvas that a plugin draws on, through the C calls of `table`. It drops figures that cannot
/// be drawn, and keeps the others up to a limit.
class PluginCanvas {
public:
    explicit PluginCanvas(const request::Draw& view)
        : m_table{sizeof(colisa_canvas), this, view.min, view.max, view.pixel, add, step} {}

    const colisa_canvas* table() const { return &m_table; }
    std::vector<Step>& steps() { return m_steps; }
    bool isSound() const { return m_sound; }
    bool isWhole() const { return m_figures <= mostFigures; }

private:
    static constexpr std::size_t mostFigures = 20'000;
    static constexpr std::size_t mostSteps = 300;

    static void add(void* context, const colisa_shape* shape, std::uint32_t role) {
        auto& self = *static_cast<PluginCanvas*>(context);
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
        auto& self = *static_cast<PluginCanvas*>(context);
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
        } else {
            self.m_figures = mostFigures; // or they would pile up in the last step
        }
    }

    colisa_canvas m_table;
    std::vector<Step> m_steps;
    std::size_t m_figures = 0;
    bool m_sound = true;
};

} // namespace colisa
