#pragma once

#include <QBoxLayout>
#include <QEvent>
#include <QWidget>

namespace colisa {

/// Two rows of controls, which stand side by side if there is room, and else one above the other.
class WrappingRow : public QWidget {
public:
    WrappingRow(QLayout* first, QLayout* second) : m_first(first), m_second(second) {
        m_both->setContentsMargins({});
        m_both->setSpacing(4);
        m_both->setSizeConstraint(QLayout::SetNoConstraint);
        m_both->addLayout(first, 1);
        m_both->addLayout(second);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize minimumSizeHint() const override { return {0, m_both->minimumSize().height()}; }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            const int needed = m_first->sizeHint().width() + m_second->sizeHint().width() + 4;
            const auto direction =
                needed <= width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
            if (direction != m_both->direction()) {
                m_both->setDirection(direction);
                updateGeometry();
            }
        }
        return QWidget::event(event);
    }

private:
    QBoxLayout* m_both = new QBoxLayout(QBoxLayout::LeftToRight, this);
    QLayout* m_first;
    QLayout* m_second;
};

} // namespace colisa
