#include "cli/console.hpp"

#include "translation/text.hpp"

#include <cerrno>
#include <cstdio>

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
    const std::string bytes = std::exchange(m_waiting, {}).append(result);
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0) {
        if (errno == EPIPE) {
            throw OutputClosed{};
        }
        throw Error(Message::tr("Cannot write the result: %1").arg(std::strerror(errno)));
    }
}

void Console::printLine(const Message& line) {
    print(printable(line).toStdString() + '\n');
}

void Console::printRecord(std::initializer_list<ShapeId> ids,
                          std::initializer_list<double> numbers) {
    for (const ShapeId id : ids) {
        m_waiting += std::to_string(id) + ' ';
    }
    for (const double number : numbers) {
        appendNumber(m_waiting, number);
        m_waiting += ' ';
    }
    m_waiting.back() = '\n';
    if (m_waiting.size() > 1U << 16U) {
        flush();
    }
}

void Console::printParagraph(const std::vector<Message>& lines) {
    print(!lines.empty() && std::exchange(m_hasPrinted, true) ? "\n" : "");
    for (const Message& line : lines) {
        printLine(line);
    }
}

void Console::printTable(const Table& table) {
    const std::vector<std::vector<Message>> rows = table.asText();
    std::vector<qsizetype> widths(table.columns.size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], printable(row[column]).size());
        }
    }
    std::vector<Message> lines;
    for (const auto& row : rows) {
        QString line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            line += (table.isNumber(column) ? cell.rightJustified(widths[column])
                                            : cell.leftJustified(widths[column])) +
                    "  ";
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        lines.push_back(Message::verbatim(line.toStdString()));
    }
    printParagraph(lines);
}

void Console::note(const Message& message) {
    clearProgress();
    std::fprintf(stderr, "colisa: %s\n", qUtf8Printable(printable(message)));
}

} // namespace colisa
