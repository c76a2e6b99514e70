#include "gui/application.hpp"

#include "translation/text.hpp"

namespace colisa {

void Application::guard(const std::function<void()>& step) {
    try {
        step();
    } catch (...) {
        const QString cause = toQString(describeCurrentException());
        qWarning("colisa: %s", qUtf8Printable(cause));
        if (Application* application = current()) {
            Q_EMIT application->faulted(cause);
        }
    }
}

bool Application::notify(QObject* receiver, QEvent* event) {
    bool handled = true; // an event that failed is not passed on
    const auto deliver = [&] { handled = QApplication::notify(receiver, event); };
    guard(std::cref(deliver));
    return handled;
}

} // namespace colisa
