#include "gui/widgets/banner.hpp"

#include "gui/appearance.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QPainter>
#include <QToolButton>

namespace colisa {

Banner::Banner(const QString& text) : m_label(plainLabel(text)) {
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    described(tr("Close"), close);
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    m_row = layOut(*this, rowOf({{m_label, 1}, close}), {10, 4, 4, 4});
}

void Banner::addChoice(const QString& text, const std::function<void()>& chosen) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    m_row->insertWidget(m_row->count() - 1, button);
    connect(button, &QPushButton::clicked, this, [this, chosen] {
        dismiss();
        chosen();
    });
}

void Banner::dismiss() {
    hide();
    deleteLater();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(palette().color(QPalette::Highlight), 130));
}

} // namespace colisa
