#pragma once

#include "gui/documents/page.hpp"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace colisa {

/// The choices that a Tiled map or a table leaves open, with a picture of what they give.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// A map has `layers`, and a table has none.
    ImportDialog(QString path, std::vector<SourceLayer> layers, const Preferences& preferences,
                 QWidget* parent);

    /// Once it has been accepted.
    OpenedScene take() { return std::move(m_opened.value()); }

    /// Waits for the reading that is under way, and does nothing if that fails.
    void accept() override;

private:
    QWidget* layerChoices();
    QWidget* tableChoices();
    ImportOptions options() const;
    void read();
    void show(OpenedScene opened, QImage picture);

    QString m_path;
    std::vector<SourceLayer> m_layers;
    const Preferences& m_preferences;
    QTableWidget* m_layerTable = nullptr;
    QComboBox* m_anchor = nullptr;
    QComboBox* m_angles = nullptr;
    QComboBox* m_decimal = nullptr;
    QLabel* m_picture;
    QPlainTextEdit* m_notes;
    QPushButton* m_import = nullptr;
    std::optional<OpenedScene> m_opened;
    bool m_accepting = false;
    Job m_reading;
};

} // namespace colisa
