#pragma once

#include "report/tables.hpp"

namespace colisa {

/// Thrown when whoever read the results has stopped, as `head` does.
struct OutputClosed {};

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

    /// Ids and then numbers, on one line, for programs. Lines may wait until `flush`.
    void printRecord(std::initializer_list<ShapeId> ids,
                     std::initializer_list<double> numbers = {});
    void flush() { print({}); }

    /// Each is set off from what came before by an empty line.
    void printParagraph(const std::vector<Message>& lines);
    void printTable(const Table& table);

    void note(const Message& message);

private:
    void showProgress(const Message& stage, double fraction);
    void clearProgress();

    Progress m_progress;
    bool m_showingProgress = false;
    bool m_hasPrinted = false;
    std::string m_waiting;
};

} // namespace colisa
