#include "gui/editor.hpp"

#include "gui/application.hpp"
#include "gui/documents/examples.hpp"
#include "gui/main_window.hpp"
#include "platform/platform.hpp"
#include "translation/language.hpp"
#include "translation/text.hpp"

#include <clocale>

namespace colisa {
namespace {

/// Qt aborts if it cannot reach the display, with advice to reinstall the program.
void refuseWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                          const QString& text) {
    if (type != QtFatalMsg) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(text));
        return;
    }
    const Translation translation;
    std::fprintf(stderr, "colisa: %s\n",
                 translated(Message::tr("The editor cannot reach the display. On Wayland it needs "
                                        "Qt's plugin for that, which is the package qt6-wayland"))
                     .c_str());
    std::_Exit(2);
}

} // namespace

int runEditor(int argc, char** argv) {
    if (!platform::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        const QCoreApplication application(argc, argv);
        const Translation translation;
        std::fprintf(stderr, "colisa: %s\n",
                     translated(Message::tr("There is no display for the editor. The commands need "
                                            "none; see: colisa --help"))
                         .c_str());
        return 2;
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "wayland"); // older versions of Qt would still try X11 on GNOME
    }
    const QtMessageHandler usual = qInstallMessageHandler(refuseWithoutDisplay);
    const Application application(argc, argv); // it takes its own options out
    qInstallMessageHandler(usual);
    QStringList files;
    for (const char* argument : std::span(argv, argv + argc).subspan(1)) {
        files << textFromBytes(argument);
    }
    // Qt has just adopted the user's locale, in which the decimal mark may be a comma.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("colisa");
    QApplication::setApplicationName("colisa");
    QApplication::setDesktopFileName("colisa");

    // A change of language makes the window anew, with the same files and lesson.
    QString lesson;
    while (true) {
        const Translation translation;
        MainWindow window;
        if (files.isEmpty()) {
            // A user who goes straight to a job finds an example there.
            Application::guard([&] { openExample(window.workspace(), allExamples().front()); });
            window.panels().setMode(Mode::Start);
        }
        window.opener().open(files);
        window.lessons().resume(lesson);
        window.offerRecovery();
        window.show();
        window.focusCentre();
        const int status = QApplication::exec();
        if (!window.wantsRestart()) {
            return status;
        }
        files = window.workspace().paths();
        lesson = window.lessons().shownKey();
    }
}

} // namespace colisa
