#pragma once

#include "gui/documents/import_dialog.hpp"
#include "gui/documents/workspace.hpp"

#include <deque>

#include <QBoxLayout>

namespace colisa {

/// Reads files one after another in the background, and gives each a tab. For a level or a table,
/// it first asks how to import it. A picture goes into the current scene.
class Opener : public QObject {
    Q_OBJECT

public:
    /// The workspace owns it.
    explicit Opener(Workspace& workspace);

    void open(const QStringList& paths);

    /// Calls `then` with the file's page, once that is shown.
    void open(const QString& path, std::function<void(Page&)> then);

    /// Puts the file under that page's recording, and gives it no tab.
    void openUnder(Page& page, const QString& path);
    void recover(const std::shared_ptr<RecoveryCopy>& copy);

    /// Cancelling it drops the files that are waiting too.
    Job& reading() { return m_reading; }

private:
    struct Request {
        QString path;
        std::shared_ptr<RecoveryCopy> recovery{};
        std::function<void(Page&)> then = [](Page&) {};
        std::optional<QPointer<Page>> under{};
    };

    void openNext();
    void ask(const Request& request, ImportDialog::Reading first);
    void addTab(const Request& request, OpenedScene opened);

    Workspace& m_workspace;
    Job m_reading;
    std::deque<Request> m_waiting;
    bool m_asking = false;
};

/// Puts a banner at the top of `column` for each scene that an earlier run left unsaved.
void offerRecovery(QBoxLayout& column, Opener& opener);

} // namespace colisa
