#include "gui/documents/opener.hpp"

#include <QFileInfo>
#include <QMessageBox>

namespace colisa {

void offerRecovery(QBoxLayout& column, Opener& opener) {
    for (const std::shared_ptr<RecoveryCopy>& copy : RecoveryCopy::findAbandoned()) {
        const RecoveryOrigin origin = copy->origin();
        const QString when =
            QLocale().toString(QFileInfo(copy->scenePath()).lastModified(), QLocale::ShortFormat);
        auto* banner =
            new Banner(Banner::tr("colisa ended with unsaved work in %1, from %2.")
                           .arg(origin.path.isEmpty() ? origin.name : origin.path, when));
        banner->addChoice(Banner::tr("Recover"), [&opener, copy] { opener.recover(copy); });
        banner->addChoice(Banner::tr("Discard..."), [&column, copy] {
            if (QMessageBox::warning(column.parentWidget(), Banner::tr("Discard"),
                                     Banner::tr("Delete that unsaved work for good? If not, it is "
                                                "offered again at the next start."),
                                     QMessageBox::Discard | QMessageBox::Cancel,
                                     QMessageBox::Cancel) == QMessageBox::Discard) {
                copy->remove();
            }
        });
        column.insertWidget(0, banner);
    }
}

} // namespace colisa
