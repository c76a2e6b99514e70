#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

#include <functional>

namespace colisa {

/// A strip above the canvas that says something, and offers choices, without stopping the work as
/// a dialog would. It deletes itself when it is closed or a choice is made.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const QString& text);

    void addChoice(const QString& text, const std::function<void()>& chosen);
    QString text() const { return m_label->text(); }
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QBoxLayout* m_row;
};

} // namespace colisa
