#pragma once

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include <functional>

namespace colisa {

/// Holds a panel's content. While there is nothing in that, it shows in its place what the panel is
/// for, and a button that fills it. It starts so.
class Invitation : public QStackedWidget {
public:
    Invitation(QWidget* content, const QString& text, const QString& button,
               const std::function<void()>& fill);

    void setText(const QString& text) { m_text->setText(text); }

    /// Changes all three at once.
    void offer(const QString& text, const QString& button, const std::function<void()>& fill);
    void setEmpty(bool empty) { setCurrentIndex(empty ? 0 : 1); }
    QPushButton& button() const { return *m_button; }

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_fill;
};

} // namespace colisa
