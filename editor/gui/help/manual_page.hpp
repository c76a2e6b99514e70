#pragma once

#include <QTextBrowser>

namespace colisa {

/// Shows a page of the manual, which is built into the program. A place is a page's path from the
/// folder docs, and perhaps a heading, as in "comparing.md#why".
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    static QUrl urlOf(const QString& place);

    static QString textOf(const QUrl& url);

    /// Returns whether there is such a page, with such a heading.
    bool open(const QUrl& url);
    const QUrl& url() const { return m_url; }

private:
    void styleBlocks();
    void styleTables();

    QUrl m_url;
};

} // namespace colisa
