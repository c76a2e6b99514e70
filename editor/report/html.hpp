// The pieces of a page that stands alone, with its pictures inside it.
#pragma once

#include "report/tables.hpp"

#include <QString>

namespace colisa {

/// All text passes through here, to be translated and escaped.
QString element(const QString& tag, const Message& text, const QString& attributes = {});

QString tableHtml(const Table& table);

/// `type` is "png" or "svg+xml".
QString imageHtml(const QByteArray& bytes, const char* type, const QString& description);

/// With the title as its heading.
QByteArray htmlPage(const Message& title, const QString& body);

} // namespace colisa
