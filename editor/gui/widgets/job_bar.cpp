#include "gui/widgets/job_bar.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QEventLoop>
#include <QMessageBox>
#include <QProgressBar>
#include <QTimer>

namespace colisa {

JobBar::JobBar(Job& job, QWidget* parent) : QWidget(parent) {
    auto* stage = new ElidedLabel;
    stage->setMinimumWidth(150);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(120, 10);
    auto* cancel = named("cancel", onClick(new QPushButton(tr("Cancel")), &job, &Job::cancel));
    layOut(*this, rowOf({{stage, 1}, bar, cancel}));

    const auto showProgress = [=](const QString& text, double fraction) {
        stage->setText(text);
        bar->setRange(0, fraction > 0 ? 1000 : 0);
        bar->setValue(static_cast<int>(fraction * 1000));
    };
    connect(&job, &Job::progressed, this, showProgress);
    connect(&job, &Job::runningChanged, this, [this, showProgress](bool running) {
        showProgress(tr("Working"), 0);
        setVisible(running);
    });
    setMinimumWidth(1); // so that showing it never widens the window
    hide();
}

bool JobBar::runAndWait(QWidget* window, const QString& title,
                        const std::function<void(Progress&)>& work) {
    std::atomic<bool> succeeded = false;
    QString failure;
    Job job;
    QDialog dialog(window);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(420);
    dialog.setLayout(columnOf({new JobBar(job)}));
    connect(&job, &Job::failed, &dialog, [&](const QString& cause) { failure = cause; });
    job.run([&](Progress& progress) {
        work(progress);
        succeeded = true;
    });

    QEventLoop briefly;
    connect(&job, &Job::runningChanged, &briefly, &QEventLoop::quit);
    connect(&job, &Job::runningChanged, &dialog, &QDialog::accept);
    QTimer::singleShot(400, &briefly, &QEventLoop::quit);
    briefly.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isRunning()) {
        dialog.exec();
    }
    job.finish();
    if (!failure.isEmpty()) {
        showError(window, title, failure);
    }
    return succeeded;
}

void showError(QWidget* window, const QString& title, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, cause, QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace colisa
