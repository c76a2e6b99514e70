#pragma once

#include "support/progress.hpp"

namespace colisa {

/// Results go to standard output. Notes go to standard error, and so does progress, on a terminal.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    Progress& progress() { return m_progress; }

    /// Throws Error if the result cannot be written, as on a full disk.
    void print(std::string_view result);
    void printLine(const Message& line);

    /// Pads the cells into columns. Those from `firstNumber` to `lastNumber` are set to the right.
    void printTable(const std::vector<std::vector<Message>>& rows, std::size_t firstNumber = 1,
                    std::size_t lastNumber = 0);

    void note(const Message& message);

private:
    void showProgress(const Message& stage, double fraction);
    void clearProgress();

    Progress m_progress;
    bool m_showingProgress = false;
};

} // namespace colisa
