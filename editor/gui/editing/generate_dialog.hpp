#pragma once

#include "gui/job.hpp"
#include "gui/preferences.hpp"
#include "scene/workloads.hpp"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

namespace colisa {

/// Chooses a workload, with a picture of it.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    GenerateDialog(const Preferences& preferences, QWidget* parent);

    Recipe recipe() const;

private:
    void updatePreview();

    const Preferences& m_preferences;
    QComboBox* m_workload;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QSpinBox* m_moving;
    QLabel* m_summary;
    QLabel* m_picture;
    Job m_drawing;
};

} // namespace colisa
