#include "gui/help/manual_page.hpp"

#include "files/files.hpp"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace colisa {
namespace {

/// The name by which links reach a heading, as sites that show Markdown make it.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Pictures are shown no wider than this, which fits the page in a small window.
constexpr int widestPicture = 640;

} // namespace

ManualPage::ManualPage() {
    setObjectName("manualPage");
    setAccessibleName(tr("Page"));
    setOpenLinks(false);
    document()->setDocumentMargin(16);
}

QUrl ManualPage::urlOf(const QString& place) {
    return QUrl("qrc:/manual/docs/").resolved(place);
}

QString ManualPage::textOf(const QUrl& url) {
    return QString::fromUtf8(readFile(':' + url.path()));
}

bool ManualPage::open(const QUrl& url) {
    if (url.scheme() != "qrc" || !QFile::exists(':' + url.path())) {
        return false;
    }
    m_url = url;
    document()->setBaseUrl(url);
    document()->setLayoutEnabled(false); // or each cell of a table would lay it all out again
    document()->setMarkdown(textOf(url));
    styleBlocks();
    styleTables();
    document()->setLayoutEnabled(true);
    moveCursor(QTextCursor::Start);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == url.fragment()) {
            QTextCursor cursor(block);
            setTextCursor(cursor);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({url.fragment()});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
            scrollToAnchor(url.fragment());
            return true;
        }
    }
    return url.fragment().isEmpty();
}

void ManualPage::styleBlocks() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document()->begin() ? 0 : 20);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (QTextImageFormat picture = range.format.toImageFormat(); picture.isValid()) {
                const QImage image(':' + m_url.resolved(picture.name()).path());
                const QImage shown = image.scaledToWidth(
                    std::min(image.width(), qRound(widestPicture * devicePixelRatioF())),
                    Qt::SmoothTransformation);
                document()->addResource(QTextDocument::ImageResource, picture.name(), shown);
                picture.setWidth(std::min(image.width(), widestPicture));
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
                cursor.setCharFormat(picture);
            }
        }
    }
}

void ManualPage::styleTables() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().placeholderText());
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

} // namespace colisa
