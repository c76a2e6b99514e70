#include "gui/plugins/failure_page.hpp"

#include "scene/motion.hpp"
#include "translation/text.hpp"

namespace colisa {

void openFailure(const Failure& failure, const QString& owner, Workspace& workspace) {
    const Fault& fault = failure.example.fault;
    Page& page = workspace.addScene({LiveScene(failure.scene())},
                                    owner + "-" + QString::fromStdString(failure.attack), false);
    const double time = fault.frame / framesPerSecond;
    if (const Case& trial = failure.example.trial; fault.isAboutPair() && trial.probes.empty()) {
        const Frame frame = trial.frame(fault.frame);
        page.listings().goToPair(frame.slot(fault.a), frame.slot(fault.b), time);
    } else {
        page.panes().inspector().seek(time);
    }
    page.showBanner("finding", toQString(failure.explanation()));
}

} // namespace colisa
