#pragma once

#include "gui/documents/level_choices.hpp"
#include "gui/documents/page.hpp"
#include "gui/documents/table_choices.hpp"
#include "gui/widgets/controls.hpp"

#include <QDialog>
#include <QPlainTextEdit>

namespace colisa {

/// The choices that a level or a table leaves open, with a picture of what they give.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// The scene, or why a table cannot be read without other options.
    using Reading = std::variant<OpenedScene, TableError>;
    static Reading readWith(const QString& path, Progress& progress, const ImportOptions& options);

    /// The file is read again only for options that differ from those of `first`.
    ImportDialog(QString path, Reading first, const Preferences& preferences, QWidget* parent);

    /// Call this only after the dialog has been accepted.
    OpenedScene take() { return std::move(m_opened.value()); }

    /// Waits for the reading that is under way, and does nothing if that fails.
    void accept() override;

private:
    void read();
    void preview(std::function<Reading(Progress&)> obtain);
    void showFailure(const QString& cause);
    void showReading(Reading reading, QImage picture);

    QString m_path;
    const Preferences& m_preferences;
    LevelChoices* m_levelChoices = nullptr; ///< It has this or the next.
    TableChoices* m_tableChoices = nullptr;
    QLabel* m_picture = named("preview", new QLabel);
    QPlainTextEdit* m_notes = named("importNotes", new QPlainTextEdit);
    QPushButton* m_import = nullptr;
    std::optional<OpenedScene> m_opened;
    bool m_accepting = false;
    Job m_reading;
};

} // namespace colisa
