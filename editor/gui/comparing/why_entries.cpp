#include "gui/comparing/why_entries.hpp"

#include "compare/default_chains.hpp"
#include "questions/drawings/drawings.hpp"
#include "questions/hits/hits.hpp"
#include "report/wording.hpp"
#include "scene/pair_rule.hpp"
#include "scene/subset.hpp"

namespace colisa {
namespace {

Message refereeOn(const Scene& scene, Slot a, Slot b) {
    const Scene both = subsetOf(scene, std::array{a, b});
    const FlatScene pair(both);
    const Message answer =
        std::array{
            Message::tr("The referee finds them apart."),
            Message::tr(
                "The referee finds them within rounding of touching, so either answer is right."),
            Message::tr("The referee finds them exactly touching, which is colliding."),
            Message::tr("The referee finds them colliding.")}
            .at(static_cast<std::size_t>(
                reference::Referee(pair.view(), COLISA_DOUBLE).judge(0, 1)));
    const Message pattern =
        PairRule(both.info).allows(scene[a], scene[b])
            ? Message::tr("A is shape %1, and B is shape %2. %3")
            : Message::tr("A is shape %1, and B is shape %2. %3 But both are static, or their "
                          "layers ignore each other, so they are never a pair.");
    return pattern.arg(shapeLabel(scene[a]), shapeLabel(scene[b]), answer);
}

} // namespace

std::vector<WhyEntry> explainSelectedPair(const Scene& scene, Slot a, Slot b,
                                          const std::vector<std::string>& chains,
                                          const Catalogue& catalogue, Progress& progress) {
    std::vector<WhyEntry> entries{{Message::tr("The pair"), {refereeOn(scene, a, b), {}}}};
    for (const std::string& text : chains) {
        Chain chain;
        std::vector<Decision> decisions;
        try {
            chain = resolvePaneChain(text, 2, catalogue, progress);
            decisions = explainPair({scene, chain, defaultTimeout, progress}, a, b);
        } catch (const Error& error) {
            entries.push_back({Message::tr("%1: failed").arg(text), {error.message(), {}}});
        }
        for (std::size_t link = 0; link < decisions.size(); ++link) {
            auto& [keeps, steps, sound] = decisions[link];
            const std::string& name = chain.links[link].detector.name;
            if (steps.empty()) {
                steps.push_back({Message::tr("This detector does not explain itself."), {}});
            }
            steps.back().text = (keeps ? Message::tr("%1 So %2 keeps the pair.")
                                       : Message::tr("%1 So %2 drops the pair."))
                                    .arg(steps.back().text, name);
            for (std::size_t index = 0; index < steps.size(); ++index) {
                const Message outcome =
                    keeps ? Message::tr("%1: keeps it") : Message::tr("%1: drops it");
                entries.push_back(
                    {(index + 1 == steps.size() ? outcome : Message::tr("%1, step %2"))
                         .arg(name, index + 1),
                     steps[index], text});
            }
            if (!keeps) {
                break; // the later links never see it
            }
        }
    }
    return entries;
}

std::vector<WhyEntry> explainPath(const Scene& scene, const Probe& probe,
                                  const std::vector<std::string>& chains,
                                  const Catalogue& catalogue, Progress& progress) {
    std::vector<WhyEntry> entries;
    for (const std::string& text : chains) {
        try {
            const Chain chain = resolvePaneChain(text, scene.size(), catalogue, progress);
            const std::vector<Step> steps =
                explainWalk({scene, chain, defaultTimeout, progress}, probe);
            for (std::size_t index = 0; index < steps.size(); ++index) {
                const Message title = index + 1 == steps.size() ? Message::tr("%1: the answer")
                                                                : Message::tr("%1, step %2");
                entries.push_back({title.arg(text, index + 1), steps[index], text});
            }
        } catch (const Error& error) {
            entries.push_back({Message::tr("%1: failed").arg(text), {error.message(), {}}});
        }
    }
    return entries;
}

} // namespace colisa
