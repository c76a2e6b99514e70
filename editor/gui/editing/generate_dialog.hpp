#pragma once

#include "gui/job.hpp"
#include "gui/preferences.hpp"
#include "gui/widgets/controls.hpp"
#include "scene/validation.hpp"
#include "scene/workloads.hpp"

#include <QComboBox>
#include <QDialog>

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
    QComboBox* m_workload = new QComboBox;
    QSpinBox* m_count = named("count", spinBox(1, mostShapes, 1000));
    QSpinBox* m_seed = named("seed", spinBox(0, INT_MAX, 1));
    QSpinBox* m_moving = named("moving", spinBox(0, 100, 0));
    QLabel* m_summary = plainLabel();
    QLabel* m_picture = named("preview", new QLabel);
    Job m_drawing;
};

} // namespace colisa
