#pragma once

#include "gui/help/manual_page.hpp"
#include "gui/widgets/controls.hpp"

#include <QDialog>
#include <QListWidget>

namespace colisa {

/// The manual: a list of its pages, a search through them, and the page that is open.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Shows the window at that place, which is as ManualPage has it.
    void showAt(const QString& place);

private:
    void listPages();
    void goTo(const QUrl& url);
    void goBack();
    void markCurrentPage();
    void narrowDown();
    void findNext();

    QLineEdit* m_search = named("manualSearch", new QLineEdit);
    QListWidget* m_pages = named("manualPages", new QListWidget);
    QLabel* m_noMatch = plainLabel(tr("No page has that text."));
    QPushButton* m_back = new QPushButton(tr("Back"));
    ManualPage* m_page = new ManualPage;
    std::vector<std::pair<QUrl, int>> m_visited; ///< Each with how far it was scrolled.
};

} // namespace colisa
