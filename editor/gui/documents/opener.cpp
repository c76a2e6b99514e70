#include "gui/documents/opener.hpp"

#include "compare/recorders.hpp"
#include "gui/documents/pictures.hpp"
#include "gui/widgets/job_bar.hpp"

#include <QFileInfo>
#include <QMessageBox>
#include <QScopedValueRollback>

namespace colisa {
namespace {

/// A table that one of our own recorders wrote is read in only one way, so nothing is asked.
bool hasChoices(const OpenedScene& opened) {
    return !opened.layers.empty() ||
           (!opened.columns.empty() &&
            !areRecordersColumns(mapped(opened.columns, &SourceColumn::heading)));
}

} // namespace

Opener::Opener(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&m_reading, &Job::failed, this,
            [this](const QString& cause) { showError(&m_workspace, tr("Open"), cause); });
    connect(&m_reading, &Job::cancelled, this, [this] { m_waiting.clear(); });
    connect(&m_reading, &Job::runningChanged, this, &Opener::openNext, Qt::QueuedConnection);
}

void Opener::open(const QStringList& paths) {
    for (const QString& path : paths) {
        m_waiting.push_back({absolutePath(path)});
    }
    openNext();
}

void Opener::open(const QString& path, std::function<void(Page&)> then) {
    m_waiting.push_back({.path = absolutePath(path), .then = std::move(then)});
    openNext();
}

void Opener::openUnder(Page& page, const QString& path) {
    m_waiting.push_back({.path = absolutePath(path), .under = &page});
    openNext();
}

void Opener::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    m_waiting.push_back({copy->scenePath(), copy});
    openNext();
}

void Opener::openNext() {
    while (!m_reading.isRunning() && !m_asking && !m_waiting.empty()) {
        const Request next = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (!next.under && m_workspace.showIfOpen(next.path)) {
            next.then(m_workspace.page());
            continue;
        }
        if (isPicture(next.path)) {
            const QScopedValueRollback waiting(m_asking, true);
            addPicture(m_workspace, next.path);
            continue;
        }
        m_reading.start(
            [path = next.path](Progress& progress) {
                return ImportDialog::readWith(path, progress, OpenedScene::suggestedOptions());
            },
            [this, next](ImportDialog::Reading first) {
                auto* opened = std::get_if<OpenedScene>(&first);
                if (!opened || hasChoices(*opened)) {
                    ask(next, std::move(first));
                } else {
                    addTab(next, std::move(*opened));
                }
            });
    }
}

void Opener::ask(const Request& request, ImportDialog::Reading first) {
    m_asking = true;
    auto* dialog =
        new ImportDialog(request.path, std::move(first), m_workspace.preferences(), &m_workspace);
    connect(dialog, &QDialog::finished, this, [this, dialog, request](int outcome) {
        m_asking = false;
        if (outcome == QDialog::Accepted) {
            addTab(request, dialog->take());
        }
        dialog->deleteLater();
        openNext();
    });
    dialog->open();
}

void Opener::addTab(const Request& request, OpenedScene opened) {
    if (request.under) {
        if (Page* page = *request.under) {
            page->setLevel(opened);
        }
        return;
    }
    const FileStamp stamp = opened.stamp;
    if (!request.recovery) {
        m_workspace.addScene(std::move(opened), {}, false).setPath(request.path, stamp);
        m_workspace.preferences().addRecentFile(request.path);
        request.then(m_workspace.page());
        return;
    }
    // The recovered work takes the place of its file, if that is open and unchanged.
    const auto [origin, name, knownStamp] = request.recovery->origin();
    Page& recovered = m_workspace.addScene(std::move(opened), name, true);
    for (int index = m_workspace.count() - 1; index >= 0 && !origin.isEmpty(); --index) {
        if (Page& page = m_workspace.pageAt(index); page.path() == origin && !page.isModified()) {
            m_workspace.removePage(page);
        }
    }
    recovered.setPath(origin, knownStamp);
    recovered.autosave().adopt(request.recovery);
}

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
