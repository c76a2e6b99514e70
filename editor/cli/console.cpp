#include "cli/console.hpp"

#include "protocol/platform.hpp"
#include "support/text.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace colisa {
namespace {

/// Names come from scenes and plugins, and must not act on the terminal.
QString printable(const Message& message) {
    QString text = toQString(message);
    for (QChar& character : text) {
        character = character.category() == QChar::Other_Control ? ' ' : character;
    }
    return text;
}

} // namespace

Console::Console()
    : m_progress([this](const Message& stage, double fraction) { showProgress(stage, fraction); }) {
}

Console::~Console() {
    clearProgress();
}

void Console::showProgress(const Message& stage, double fraction) {
    if (platform::errorsGoToTerminal()) {
        const QString percent =
            fraction > 0 ? QString(" %1%").arg(static_cast<int>(fraction * 100)) : QString();
        std::fprintf(stderr, "\r\033[K%s...%s", qUtf8Printable(printable(stage).left(64)),
                     qUtf8Printable(percent));
        m_showingProgress = true;
    }
}

void Console::clearProgress() {
    if (std::exchange(m_showingProgress, false)) {
        std::fputs("\r\033[K", stderr);
    }
}

void Console::print(std::string_view result) {
    clearProgress();
    if (std::fwrite(result.data(), 1, result.size(), stdout) != result.size() ||
        std::fflush(stdout) != 0) {
        throw Error(Message::tr("Cannot write the result: %1").arg(std::strerror(errno)));
    }
}

void Console::printLine(const Message& line) {
    print(printable(line).toStdString() + '\n');
}

void Console::printTable(const std::vector<std::vector<Message>>& rows, std::size_t firstNumber,
                         std::size_t lastNumber) {
    std::vector<qsizetype> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], printable(row[column]).size());
        }
    }
    for (const auto& row : rows) {
        QString line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            const bool isNumber = firstNumber <= column && column <= lastNumber;
            line += (isNumber ? cell.rightJustified(widths[column])
                              : cell.leftJustified(widths[column])) +
                    "  ";
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        print(line.toStdString() + '\n');
    }
}

void Console::note(const Message& message) {
    clearProgress();
    std::fprintf(stderr, "colisa: %s\n", qUtf8Printable(printable(message)));
}

} // namespace colisa
