#include "gui/help/manual_window.hpp"

#include "gui/widgets/layouts.hpp"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>

namespace colisa {

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Manual"));
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setSpacing(1);
    m_back->setAutoDefault(false);
    m_back->setShortcut(QKeySequence::Back);
    m_noMatch->hide();
    listPages();
    auto* side = new QWidget;
    layOut(*side, columnOf({m_search, m_noMatch, {m_pages, 1}, m_back}));
    side->setFixedWidth(m_pages->sizeHintForColumn(0) + 2 * fontMetrics().height());
    setLayout(rowOf({side, {m_page, 1}}));
    resize(fittingScreen(*this, {1000, 760}));

    connect(m_page, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { goTo(m_page->url().resolved(link)); });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            goTo(item->data(Qt::UserRole).toUrl());
            m_page->find(m_search->text());
        }
    });
    connect(m_back, &QPushButton::clicked, this, &ManualWindow::goBack);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::narrowDown);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search,
            qOverload<>(&QWidget::setFocus));
}

/// The README comes first, and its table gives the other pages and their order.
void ManualWindow::listPages() {
    const auto add = [this](const QString& title, const QUrl& url) {
        (new QListWidgetItem(title, m_pages))->setData(Qt::UserRole, url);
    };
    const QUrl readme = ManualPage::urlOf("../README.md");
    add("colisa", readme);
    static const QRegularExpression row(R"(\n\| \[(.+?)\]\((.+?)\))");
    for (const QRegularExpressionMatch& match : row.globalMatch(ManualPage::textOf(readme))) {
        add(match.captured(1), readme.resolved(match.captured(2)));
    }
}

void ManualWindow::showAt(const QString& place) {
    show();
    raise();
    activateWindow();
    m_search->clear();
    goTo(ManualPage::urlOf(place));
    m_page->setFocus();
}

void ManualWindow::goTo(const QUrl& url) {
    if (url.scheme() == "https") {
        QDesktopServices::openUrl(url);
        return;
    }
    if (!m_page->url().isEmpty()) {
        m_visited.emplace_back(m_page->url(), m_page->verticalScrollBar()->value());
    }
    m_page->open(url);
    markCurrentPage();
}

void ManualWindow::goBack() {
    const auto [url, scrolled] = m_visited.back();
    m_visited.pop_back();
    m_page->open(url);
    m_page->moveCursor(QTextCursor::End); // which has the whole page laid out
    m_page->verticalScrollBar()->setValue(scrolled);
    markCurrentPage();
}

void ManualWindow::markCurrentPage() {
    const QSignalBlocker quietly(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole).toUrl().path() == m_page->url().path()) {
            m_pages->setCurrentRow(row);
        }
    }
    m_back->setEnabled(!m_visited.empty());
}

/// Lists only the pages that have what is searched for, and shows its first place on this one.
void ManualWindow::narrowDown() {
    bool hasMatch = false;
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem& item = *m_pages->item(row);
        item.setHidden(!ManualPage::textOf(item.data(Qt::UserRole).toUrl())
                            .simplified()
                            .contains(m_search->text(), Qt::CaseInsensitive));
        hasMatch = hasMatch || !item.isHidden();
    }
    m_noMatch->setVisible(!hasMatch);
    if (!m_search->text().isEmpty()) {
        m_page->moveCursor(QTextCursor::Start);
        m_page->find(m_search->text());
    }
}

/// After a page's last match, it goes on to the next page that is listed.
void ManualWindow::findNext() {
    if (m_search->text().isEmpty() || m_page->find(m_search->text())) {
        return;
    }
    for (int step = 1; step <= m_pages->count(); ++step) {
        const QListWidgetItem& item =
            *m_pages->item((m_pages->currentRow() + step) % m_pages->count());
        if (!item.isHidden()) {
            goTo(item.data(Qt::UserRole).toUrl());
            m_page->find(m_search->text());
            return;
        }
    }
}

} // namespace colisa
