#include "gui/widgets/file_chooser.hpp"

#include "gui/widgets/job_bar.hpp"
#include "translation/text.hpp"

#include <QFileDialog>

namespace colisa {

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
    if (std::any_of(filters.begin(), filters.end(), [&](const QString& filter) {
            return path.endsWith("." + suffixOf(filter), Qt::CaseInsensitive);
        })) {
        return path;
    }

    // "level.2" has a suffix already, so the dialog adds none, and has not asked about replacing.
    path += "." + dialog.defaultSuffix();
    if (QFileInfo::exists(path)) {
        showError(parent, title,
                  toQString(Message::tr("%1 exists. To replace it, choose it by its whole name.")
                                .arg(path.toStdString())));
        return {};
    }
    return path;
}

} // namespace colisa
