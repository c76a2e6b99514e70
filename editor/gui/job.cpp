#include "gui/job.hpp"

#include "translation/text.hpp"

#include <QThread>

namespace colisa {

Job::~Job() {
    blockSignals(true);
    finish();
}

void Job::cancel() {
    if (const auto running = std::exchange(m_running, nullptr)) {
        running->cancel();
        Q_EMIT cancelled();
        Q_EMIT runningChanged(false);
    }
}

void Job::finish() {
    cancel();
    for (QThread* thread : findChildren<QThread*>()) {
        thread->wait();
    }
}

void Job::run(std::function<void(Progress&)> work, std::function<void()> done) {
    if (m_running) {
        m_running->cancel();
    }
    const auto isCurrent = [this, serial = ++m_serial] { return m_running && m_serial == serial; };
    m_running =
        std::make_shared<Progress>([this, isCurrent](const Message& stage, double fraction) {
            QMetaObject::invokeMethod(this, [this, isCurrent, stage, fraction] {
                if (isCurrent()) {
                    Q_EMIT progressed(toQString(stage), fraction);
                }
            });
        });

    const auto failure = std::make_shared<std::optional<Message>>();
    QThread* thread = QThread::create([work = std::move(work), progress = m_running, failure] {
        try {
            work(*progress);
        } catch (const Cancelled&) {
            *failure = Message::tr("Cancelled");
        } catch (...) {
            *failure = describeCurrentException();
        }
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this,
            [this, thread, isCurrent, failure, done = std::move(done)] {
                thread->deleteLater();
                if (!isCurrent()) {
                    return;
                }
                m_running.reset();
                if (*failure) {
                    Q_EMIT failed(toQString(**failure));
                } else {
                    done();
                }
                Q_EMIT runningChanged(isRunning());
            });
    thread->start();
    Q_EMIT runningChanged(true);
}

} // namespace colisa
