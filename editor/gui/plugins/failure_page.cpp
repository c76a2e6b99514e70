#include "gui/plugins/failure_page.hpp"

#include "scene/motion.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

std::optional<JudgedPair::Kind> kindOfMistake(const Fault& fault) {
    static const std::map<Fault::Symptom, JudgedPair::Kind> kinds{
        {Fault::Missed, JudgedPair::Missed},
        {Fault::MissedTouching, JudgedPair::Missed},
        {Fault::KeptTouching, JudgedPair::WrongExtra},
        {Fault::Extra, JudgedPair::WrongExtra},
        {Fault::Repeated, JudgedPair::Repeated}};
    return kinds.contains(fault.symptom) ? std::optional(kinds.at(fault.symptom)) : std::nullopt;
}

} // namespace

Banner* openFailure(const Failure& failure, const QString& owner, Workspace& workspace) {
    const Fault& fault = failure.example.fault;
    Page& page = workspace.addScene({LiveScene(failure.scene())},
                                    owner + "-" + QString::fromStdString(failure.attack), false);
    const double time = fault.frame / framesPerSecond;
    if (const Case& trial = failure.example.trial; fault.isAboutPair() && trial.probes.empty()) {
        const Frame frame = trial.frame(fault.frame);
        const Slot a = frame.slot(fault.a);
        const Slot b = frame.slot(fault.b);
        if (const auto kind = kindOfMistake(fault);
            kind && time == 0 && page.document().scene().info.compare.empty()) {
            // No pane can run the plugin here, so its mistake is drawn as it was found.
            const JudgedPair wrong{*kind, false, a, b, 0};
            page.panes().setOverlay(Overlay::Problem,
                                    {.marks = marksFor({&wrong, 1}, page.document().scene())});
        } else {
            page.listings().goToPair(a, b, time);
        }
    } else {
        page.panes().inspector().seek(time);
    }
    Banner* banner = page.showBanner("finding", toQString(failure.explanation()));
    if (!page.document().scene().info.compare.empty()) { // the pane then shows whether it is mended
        QObject::connect(&workspace.detectors(), &Detectors::changed, banner, &Banner::dismiss);
    }
    return banner;
}

} // namespace colisa
