#include "gui/plugins/failure_page.hpp"

#include "scene/motion.hpp"
#include "translation/text.hpp"

namespace colisa {

void openFailure(const Failure& failure, const QString& owner, Workspace& workspace) {
    const Fault& fault = failure.example.fault;
    Page& page = workspace.addScene({LiveScene(failure.scene())},
                                    owner + "-" + QString::fromStdString(failure.attack), false);
    if (fault.isAboutPair() && failure.example.trial.probes.empty()) {
        page.document().selectPair(Slot{fault.a}, Slot{fault.b});
    }
    page.panes().inspector().seek(fault.frame / framesPerSecond);
    page.showBanner("finding", toQString(failure.explanation()));
}

} // namespace colisa
