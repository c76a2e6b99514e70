#include "runner/worker/answers.hpp"

#include <cmath>

namespace colisa {
namespace {

/// A copy of a scene with the boxes as its last shapes, for a link that has no region query.
class SceneWithBoxes {
public:
    SceneWithBoxes(const colisa_scene& scene, std::span<const Aabb> boxes)
        : m_view(scene), m_shapes(scene.shapes, scene.shapes + scene.count),
          m_ids(scene.ids, scene.ids + scene.count),
          m_angles(scene.angles, scene.angles + scene.count),
          m_groups(scene.groups, scene.groups + (scene.groups ? scene.count : 0)) {
        for (const Aabb& box : boxes) {
            m_ids.push_back(INT64_MAX - (&box - boxes.data()));
            m_shapes.push_back(flatten(box));
        }
        m_angles.resize(m_shapes.size());
        m_groups.resize(m_shapes.size()); // group 0 can pair with any other
        m_view.count = static_cast<std::uint32_t>(m_shapes.size());
        m_view.shapes = m_shapes.data();
        m_view.ids = m_ids.data();
        m_view.angles = m_angles.data();
        m_view.groups = scene.groups ? m_groups.data() : nullptr;
    }

    const colisa_scene& view() const { return m_view; }

private:
    colisa_scene m_view;
    std::vector<colisa_shape> m_shapes;
    std::vector<std::int64_t> m_ids;
    std::vector<double> m_angles;
    std::vector<std::uint32_t> m_groups;
};

/// The shapes that a link's region query gives for the box, in order, and each once.
std::vector<std::uint32_t> shapesIn(const Aabb& box, const Instance& link,
                                    const colisa_scene& scene) {
    std::vector<std::uint32_t> found;
    const auto add = [](void* context, std::uint32_t shape) {
        static_cast<std::vector<std::uint32_t>*>(context)->push_back(shape);
    };
    const ShownScene& shown = link.shown();
    link.callExtension<colisa_query>(COLISA_QUERY, [&](const colisa_query& table, void* self) {
        const int status = shown.isAccepted(box)
                               ? table.query(self, &shown.view(), box.min, box.max, add, &found)
                               : COLISA_OK;
        for (std::uint32_t& shape : found) {
            shape = shown.wholeIndex(shape);
        }
        for (std::uint32_t shape = 0; !shown.isWhole() && shape < scene.count; ++shape) {
            if (!shown.isAskedWith(shape, box)) {
                found.push_back(shape);
            }
        }
        return status;
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

/// Leaves the contact as it is for a pair that the link is not asked about.
int askForContact(const colisa_contacts& table, void* self, const ShownScene& shown,
                  colisa_pair pair, colisa_contact& contact) {
    const std::optional<colisa_pair> asked = shown.asked(pair);
    if (!asked) {
        return COLISA_OK;
    }
    const int status = table.contact(self, &shown.view(), *asked, &contact);
    if (shown.wholeIndex(asked->a) != pair.a) {
        contact.normal = Vec2{0, 0} - contact.normal;
    }
    return status;
}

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

/// The first link gives the candidates for each box, and each later link narrows them down.
call::FindInRegions::Answers answer(const call::FindInRegions& regions, Pipeline& chain,
                                    const colisa_scene& scene) {
    std::optional<SceneWithBoxes> withBoxes;
    for (Instance& link : chain.links()) {
        if (!link.offers(COLISA_QUERY) && !withBoxes) {
            withBoxes.emplace(scene, regions.boxes);
        }
        link.prepare(link.offers(COLISA_QUERY) ? scene : withBoxes->view());
    }
    call::FindInRegions::Answers answers;
    for (std::uint32_t box = scene.count; const Aabb& region : regions.boxes) {
        std::vector<colisa_pair> pairs;
        for (Instance& link : chain.links()) {
            const bool isFirst = &link == chain.links().data();
            const std::vector<std::uint32_t> found = shapesIn(region, link, scene);
            if (!link.offers(COLISA_QUERY)) {
                for (std::uint32_t shape = 0; isFirst && shape < scene.count; ++shape) {
                    pairs.push_back({shape, box});
                }
                pairs.resize(link.filter(pairs).size());
            } else if (isFirst) {
                for (const std::uint32_t shape : found) {
                    pairs.push_back({shape, box});
                }
            } else {
                std::erase_if(pairs, [&](colisa_pair pair) {
                    return !std::ranges::binary_search(found, std::min(pair.a, pair.b));
                });
            }
            std::erase_if(pairs, [&](colisa_pair pair) {
                return !isShapeAndProbe(pair, scene.count, regions.boxes.size());
            });
        }
        answers.insert(answers.end(), pairs.begin(), pairs.end());
        ++box;
    }
    return answers;
}

/// The last link that gives contacts answers for the chain.
call::FindContacts::Answers answer(const call::FindContacts& /*contacts*/, Pipeline& chain,
                                   const colisa_scene& /*scene*/) {
    const std::span<const colisa_pair> pairs = chain.pairs();
    call::FindContacts::Answers contacts;
    for (auto link = chain.links().rbegin(); link != chain.links().rend() && contacts.empty();
         ++link) {
        link->callExtension<colisa_contacts>(COLISA_CONTACTS, [&](const colisa_contacts& table,
                                                                  void* self) {
            int status = COLISA_OK;
            contacts.assign(pairs.size(), {{}, {}, -1});
            for (std::size_t index = 0; index < pairs.size() && status == COLISA_OK; ++index) {
                status = askForContact(table, self, link->shown(), pairs[index], contacts[index]);
            }
            return status;
        });
    }
    return contacts;
}

Sketch sketchOf(std::span<Instance> links, const request::Draw& view) {
    Sketch sketch;
    for (const Instance& link : links) {
        Recorder recorder(view);
        link.callExtension<colisa_drawing>(
            COLISA_DRAWING, [&](const colisa_drawing& table, void* self) {
                return table.draw(self, &link.shown().view(), recorder.canvas());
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
        if (const std::optional<colisa_pair> shown = link.shown().asked(pair)) {
            link.callExtension<colisa_explanation>(
                COLISA_EXPLANATION, [&](const colisa_explanation& table, void* self) {
                    return table.explain(self, &link.shown().view(), *shown, recorder.canvas());
                });
        } else {
            recorder.steps().push_back(
                {Message::tr("It is not asked about this pair, which is outside the kinds, "
                             "pairings or conventions that it declares. So the pair is kept."),
                 {}});
        }
        decisions.push_back({keeps, std::move(recorder.steps()), recorder.isSound()});
    }
    return decisions;
}

} // namespace colisa
