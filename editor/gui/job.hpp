#pragma once

#include "support/progress.hpp"

#include <QObject>

#include <memory>
#include <optional>

namespace colisa {

/// Long work on another thread, so that the window never freezes. Only the latest piece counts.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Job() override;

    /// Runs `work(Progress&)`, and then, on this thread, `done` with what it returned. Earlier work
    /// is cancelled, and its result is never delivered. `work` must own all that it reads.
    template <class Work, class Done>
    void start(Work work, Done done) {
        const auto result =
            std::make_shared<std::optional<std::invoke_result_t<Work, Progress&>>>();
        run([work = std::move(work),
             result](Progress& progress) { result->emplace(work(progress)); },
            [done = std::move(done), result] { done(std::move(**result)); });
    }

    /// The same, for work that returns nothing.
    void run(
        std::function<void(Progress&)> work, std::function<void()> done = [] {});

    bool isRunning() const { return m_running != nullptr; }
    void cancel();

    /// Cancels, and waits for every thread to end.
    void finish();

Q_SIGNALS:
    void runningChanged(bool running);
    void cancelled();
    void progressed(const QString& stage, double fraction);
    void failed(const QString& cause);

private:
    std::shared_ptr<Progress> m_running;
    std::uint64_t m_serial = 0; ///< Counts the pieces of work, to tell the latest from the rest.
};

} // namespace colisa
