#include "gui/editor.hpp"

#include "gui/main_window.hpp"
#include "protocol/platform.hpp"
#include "support/text.hpp"

#include <QApplication>

#include <clocale>

namespace colisa {

int runEditor(int argc, char** argv) {
    if (!platform::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        std::fprintf(stderr, "colisa: %s\n",
                     translated(Message::tr("There is no display for the editor. The commands need "
                                            "none; see: colisa --help"))
                         .c_str());
        return 2;
    }
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC,
                   "C"); // Qt has just adopted the user's, where a comma may be the point
    QApplication::setOrganizationName("colisa");
    QApplication::setApplicationName("colisa");

    MainWindow window;
    const QStringList files = QApplication::arguments().mid(1);
    files.isEmpty() ? window.workspace().welcome() : window.workspace().open(files);
    window.workspace().offerRecovery();
    window.show();
    window.workspace().canvas().setFocus();
    return QApplication::exec();
}

} // namespace colisa
