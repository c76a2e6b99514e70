#include "report/html.hpp"

#include "translation/text.hpp"

namespace colisa {
namespace {

constexpr const char* styleSheet =
    "body { font: 15px/1.45 sans-serif; color: #1f2430; max-width: 60em; margin: 2em auto; "
    "padding: 0 1em; } "
    "img { max-width: 100%; border: 1px solid #dde1e7; } table { border-collapse: collapse; } "
    "th, td { padding: .2em .7em; border-bottom: 1px solid #dde1e7; text-align: left; white-space: "
    "pre-wrap; } "
    ".number { text-align: right; font-variant-numeric: tabular-nums; } pre { background: #f0f1f4; "
    "padding: .7em; white-space: pre-wrap; }";

} // namespace

QString element(const QString& tag, const Message& text, const QString& attributes) {
    return "<" + tag + attributes + ">" + toQString(text).toHtmlEscaped() + "</" + tag + ">\n";
}

QString tableHtml(const Table& table) {
    const auto line = [&](const char* tag, const std::vector<Message>& cells) {
        QString html = "<tr>";
        for (std::size_t column = 0; column < cells.size(); ++column) {
            html += element(tag, cells[column], table.isNumber(column) ? " class=\"number\"" : "")
                        .trimmed();
        }
        return html + "</tr>\n";
    };
    QString html = "<table>\n";
    for (bool isFirst = true; const std::vector<Message>& cells : table.asText()) {
        html += line(std::exchange(isFirst, false) ? "th" : "td", cells);
    }
    return html + "</table>\n";
}

QString imageHtml(const QByteArray& bytes, const char* type, const QString& description) {
    return QString("<p><img alt=\"%1\" src=\"data:image/%2;base64,%3\"></p>\n")
        .arg(description.toHtmlEscaped(), type, bytes.toBase64());
}

QByteArray htmlPage(const Message& title, const QString& body) {
    return QString("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n" +
                   element("title", title) + "<style>" + styleSheet +
                   "</style>\n</head>\n<body>\n" + element("h1", title) + body +
                   "</body>\n</html>\n")
        .toUtf8();
}

} // namespace colisa
