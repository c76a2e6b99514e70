#include "gui/documents/save_dialogs.hpp"

#include "gui/widgets/job_bar.hpp"
#include "translation/text.hpp"

#include <QFileDialog>
#include <QMessageBox>

namespace colisa {
namespace {

/// Returns a path that ends as one of the filters does. `suggestion` has no extension.
QString chooseFileToWrite(QWidget* parent, const QString& title, const QStringList& filters,
                          const QString& suggestion) {
    QFileDialog dialog(parent, title, QFileInfo(suggestion).path());
    const auto suffixOf = [](const QString& filter) { return filter.section("*.", -1).chopped(1); };
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixOf(filters.front()));
    dialog.selectFile(QFileInfo(suggestion).fileName() + "." + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().front();
    if (std::ranges::any_of(filters, [&](const QString& filter) {
            return path.endsWith("." + suffixOf(filter), Qt::CaseInsensitive);
        })) {
        return path;
    }

    // "level.2" has a suffix already, so the dialog adds none, and has not asked about replacing.
    path += "." + dialog.defaultSuffix();
    if (pathExists(path)) {
        showError(parent, title,
                  toQString(Message::tr("%1 exists. To replace it, choose it by its whole name.")
                                .arg(path.toStdString())));
        return {};
    }
    return path;
}

bool mayClose(Workspace& workspace, int index) {
    workspace.canvas().setFocus(); // so that a field that is being typed in takes effect
    if (!workspace.pageAt(index).isModified()) {
        return true;
    }
    workspace.setCurrentIndex(index);
    QMessageBox question(QMessageBox::Warning, Page::tr("Unsaved Changes"),
                         Page::tr("Save the changes to %1?").arg(workspace.page().name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                         &workspace);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    workspace.setCurrentIndex(index); // a file may have finished opening meanwhile
    return answer == QMessageBox::Save ? saveCurrentPage(workspace)
                                       : answer == QMessageBox::Discard;
}

} // namespace

bool saveCurrentPage(Workspace& workspace) {
    Page& page = workspace.page();
    page.canvas().setFocus(); // so that a field that is being typed in takes effect
    return page.path().endsWith(".colisa", Qt::CaseInsensitive) ? page.saveTo(page.path())
                                                                : saveCurrentPageAs(workspace);
}

bool saveCurrentPageAs(Workspace& workspace) {
    const QPointer<Page> saved(&workspace.page());
    saved->canvas().setFocus();
    workspace.keepPlaceholder(); // a file that opens meanwhile must not take its place
    const QString path =
        askSavePath(workspace, Page::tr("Save As"), {Page::tr("colisa scene (*.colisa)")});
    const Replacing replacing = askAboutLosses(&workspace, Page::tr("Save As"), path);
    if (replacing == Replacing::Declined || !saved ||
        !saved->saveTo(path, replacing == Replacing::WithBackup)) {
        return false;
    }
    workspace.preferences().addRecentFile(saved->path());
    return true;
}

bool mayCloseAll(Workspace& workspace) {
    for (int index = 0; index < workspace.count(); ++index) {
        if (!mayClose(workspace, index)) {
            return false;
        }
    }
    return true;
}

void closePage(Workspace& workspace, int index) {
    const QPointer<Page> closing(&workspace.pageAt(index));
    if (!mayClose(workspace, index) || !closing) {
        return;
    }
    workspace.removePage(*closing);
}

QString askSavePath(Workspace& workspace, const QString& title, const QStringList& filters,
                    const QString& nameEnding) {
    const QString name = QFileInfo(workspace.page().name()).completeBaseName() + nameEnding;
    QString path = chooseFileToWrite(&workspace, title, filters,
                                     QDir(workspace.currentFolder()).filePath(name));
    for (int index = 0; index < workspace.count(); ++index) {
        if (isSameFile(path, workspace.pageAt(index).importedFrom())) {
            showError(&workspace, title,
                      Page::tr("%1 was imported, and colisa never writes over a file that it "
                               "imports. Choose another name, or for a Tiled map use Save to Map.")
                          .arg(path));
            return {};
        }
    }
    return path;
}

Replacing askAboutLosses(QWidget* window, const QString& title, const QString& path) {
    Message losses;
    if (path.isEmpty() || !JobBar::runAndWait(window, title, [&](Progress& progress) {
            losses = lossesInReplacing(path, progress);
        })) {
        return Replacing::Declined;
    }
    if (losses.empty()) {
        return Replacing::Plainly;
    }
    QMessageBox question(
        QMessageBox::Warning, title,
        Page::tr("%1 holds what colisa cannot write. If you replace it, it will lose: %2.\n\n"
                 "The old file will be kept as %3. Replace it?")
            .arg(shownName(path), toQString(losses), shownName(backupOf(path))),
        QMessageBox::Yes | QMessageBox::Cancel, window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Yes ? Replacing::WithBackup : Replacing::Declined;
}

} // namespace colisa
