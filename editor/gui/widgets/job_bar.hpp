#pragma once

#include "gui/job.hpp"

#include <QWidget>

namespace colisa {

/// A job's stage, its progress and a button to cancel it. It shows only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Job& job, QWidget* parent = nullptr);

    /// Runs `work` on another thread while the window waits, with a dialog if that takes a while.
    /// If it fails, a message box gives the cause under `title`. Returns whether it succeeded.
    static bool runAndWait(QWidget* window, const QString& title,
                           const std::function<void(Progress&)>& work);
};

/// Shows a message box without waiting. `cause` may quote a file, so it is never read as HTML.
void showError(QWidget* window, const QString& title, const QString& cause);

} // namespace colisa
