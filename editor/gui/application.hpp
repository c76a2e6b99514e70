#pragma once

#include <QApplication>

#include <functional>

namespace colisa {

/// Stops an exception at the event that threw it, so that a bug in one panel neither ends the
/// program nor loses the user's work.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    /// Null if the program runs under another class of application.
    static Application* current() { return qobject_cast<Application*>(instance()); }

    /// Calls `step`, and turns whatever it throws into the signal `faulted`. Use it where the
    /// caller must get to its end, even if `step` does not.
    static void guard(const std::function<void()>& step);

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    /// It comes from the middle of the event that failed, so connect to it with a queue.
    void faulted(const QString& cause);
};

} // namespace colisa
