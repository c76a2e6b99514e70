#include "runner/worker/answers.hpp"
#include "runner/worker/plugin_canvas.hpp"

namespace colisa {

Sketch sketchOf(std::span<Instance> links, const request::Draw& view) {
    Sketch sketch;
    for (const Instance& link : links) {
        PluginCanvas canvas(view);
        link.callExtension<colisa_drawing>(
            COLISA_DRAWING, [&](const colisa_drawing& table, void* self) {
                return table.draw(self, &link.shown().view(), canvas.table());
            });
        sketch.whole = sketch.whole && canvas.isWhole();
        sketch.sound = sketch.sound && canvas.isSound();
        for (const Step& step : canvas.steps()) {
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
        PluginCanvas canvas(request::Draw::everything());
        if (const std::optional<colisa_pair> shown = link.shown().asked(pair)) {
            link.callExtension<colisa_explanation>(
                COLISA_EXPLANATION, [&](const colisa_explanation& table, void* self) {
                    return table.explain(self, &link.shown().view(), *shown, canvas.table());
                });
        } else {
            canvas.steps().push_back(
                {Message::tr("It is not asked about this pair, which is outside the kinds, "
                             "pairings or conventions that it declares. So the pair is kept."),
                 {}});
        }
        decisions.push_back({keeps, std::move(canvas.steps()), canvas.isSound()});
    }
    return decisions;
}

} // namespace colisa
