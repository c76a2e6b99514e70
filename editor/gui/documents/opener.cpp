#include "gui/documents/opener.hpp"

#include "gui/documents/import_dialog.hpp"
#include "gui/widgets/job_bar.hpp"

namespace colisa {

Opener::Opener(QWidget& window, const Preferences& preferences,
               std::function<bool(const QString&)> showIfOpen,
               std::function<void(const Request&, OpenedScene)> deliver)
    : m_window(window), m_preferences(preferences), m_showIfOpen(std::move(showIfOpen)),
      m_deliver(std::move(deliver)) {
    connect(&m_reading, &Job::failed, this, [this](const QString& cause) {
        m_readingEnded = true;
        showError(&m_window, tr("Open"), cause);
    });
    connect(&m_reading, &Job::runningChanged, this, [this](bool running) {
        if (running) {
            return;
        }
        if (!std::exchange(m_readingEnded, false)) {
            m_waiting.clear();
        }
        QTimer::singleShot(0, this, &Opener::openNext);
    });
}

void Opener::add(Request request) {
    m_waiting.push_back(std::move(request));
    openNext();
}

void Opener::openNext() {
    while (!m_reading.isRunning() && !m_asking && !m_waiting.empty()) {
        const Request next = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (m_showIfOpen(next.path)) {
            continue;
        }
        m_reading.start(
            [path = next.path](Progress& progress) -> std::optional<OpenedScene> {
                try {
                    return OpenedScene::read(path, progress);
                } catch (const AmbiguousNumber&) {
                    return std::nullopt;
                }
            },
            [this, next](std::optional<OpenedScene> opened) {
                m_readingEnded = true;
                if (!opened || opened->source == LoadedScene::Table || !opened->layers.empty()) {
                    ask(next, opened);
                } else {
                    m_deliver(next, std::move(*opened));
                }
            });
    }
}

void Opener::ask(const Request& request, const std::optional<OpenedScene>& first) {
    m_asking = true;
    auto* dialog = new ImportDialog(
        request.path, first ? first->layers : std::vector<SourceLayer>(), m_preferences, &m_window);
    connect(dialog, &QDialog::finished, this, [this, dialog, request](int outcome) {
        m_asking = false;
        if (outcome == QDialog::Accepted) {
            m_deliver(request, dialog->take());
        }
        dialog->deleteLater();
        openNext();
    });
    dialog->open();
}

} // namespace colisa
