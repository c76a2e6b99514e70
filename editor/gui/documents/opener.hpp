#pragma once

#include "gui/documents/page.hpp"

#include <deque>

namespace colisa {

/// Reads files one after another, and asks how to import those that leave something open.
class Opener : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString path;
        std::shared_ptr<RecoveryCopy> recovery{};
    };

    /// `showIfOpen` returns whether the file needs no reading.
    Opener(QWidget& window, const Preferences& preferences,
           std::function<bool(const QString&)> showIfOpen,
           std::function<void(const Request&, OpenedScene)> deliver);

    void add(Request request);

    /// Cancelling it drops the files that are waiting too.
    Job& reading() { return m_reading; }

private:
    void openNext();
    void ask(const Request& request, const std::optional<OpenedScene>& first);

    QWidget& m_window;
    const Preferences& m_preferences;
    std::function<bool(const QString&)> m_showIfOpen;
    std::function<void(const Request&, OpenedScene)> m_deliver;
    Job m_reading;
    std::deque<Request> m_waiting;
    bool m_readingEnded = false; ///< The last piece of m_reading ran to its end.
    bool m_asking = false;
};

} // namespace colisa
