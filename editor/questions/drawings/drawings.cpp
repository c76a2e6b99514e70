#include "questions/drawings/drawings.hpp"

#include "questions/common_cases.hpp"

namespace colisa {
namespace {

/// Its answer is whether every figure could be drawn.
class DrawingsQuestion : public QuestionWith<bool> {
    bool isAnsweredBy(const Conventions& conventions) const override {
        return conventions.answerers({COLISA_DRAWING, COLISA_EXPLANATION}).exist();
    }

    RunReport run(Worker& worker, const Frame& /*frame*/, const Conventions& /*conventions*/,
                  double burstMs) const override {
        return worker.run(call::FindPairs{}, burstMs);
    }

    bool fetch(Worker& worker, const Frame& frame) const override {
        bool sound = worker.draw(request::Draw::everything()).sound &&
                     worker.draw({{-1, -1}, {1, 1}, 0.01}).sound;
        if (const std::uint32_t shapes = frame.shapes().size(); shapes >= 2) {
            for (const Decision& decision : worker.explain({shapes - 1, 0})) {
                sound = sound && decision.sound;
            }
        }
        return sound;
    }

    Judgement judge(bool& sound, Frame& /*frame*/, const Conventions& /*conventions*/,
                    bool /*listAgreed*/) const override {
        Judgement judgement;
        if (!sound) {
            const Message cause =
                Message::tr("It draws a figure with a number that is not finite, a negative "
                            "radius, or an unknown kind or role.");
            judgement.addFault(&Tally::invalid,
                               {.symptom = Fault::Invalid, .cause = cause, .aspect = {1}});
        }
        return judgement;
    }

    std::vector<Attack> attacks(const Chain& chain, const Chain* /*index*/) const override {
        if (!isAnsweredBy(Conventions(chain))) {
            return {};
        }
        return {{"figures", Message::tr("drawings and explanations"), 150, anyHardCase}};
    }
};

} // namespace

const Question& drawingsQuestion() {
    static const DrawingsQuestion question;
    return question;
}

std::vector<Decision> explainPair(const ChainOnScene& asked, Slot a, Slot b) {
    std::vector<Decision> decisions;
    askUnjudged(asked, [&](Worker& worker, const Frame& frame) {
        const FlatScene& shapes = frame.shapes();
        decisions = worker.explain({shapes.indexOf(a), shapes.indexOf(b)});
    });
    decisions.resize(asked.chain.links.size());
    return decisions;
}

} // namespace colisa
