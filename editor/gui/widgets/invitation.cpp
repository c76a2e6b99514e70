#include "gui/widgets/invitation.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QScrollArea>

namespace colisa {

Invitation::Invitation(QWidget* content, const QString& text, const QString& button,
                       const std::function<void()>& fill)
    : m_text(named("invitation", plainLabel(text))),
      m_button(named("invited", new QPushButton(button))), m_fill(fill) {
    onClick(m_button, this, [this] {
        const auto chosen = m_fill;
        chosen();
    }); // a copy, since it may make another offer
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setMaximumWidth(96 * fontMetrics().horizontalAdvance('x'));
    m_button->setAutoDefault(false);
    const auto centred = [](QWidget* widget, int share) {
        QBoxLayout* row = rowOf({{widget, share}});
        row->insertStretch(0, 1);
        row->addStretch(1);
        return row;
    };
    auto* page = new QWidget;
    QBoxLayout* column =
        layOut(*page, columnOf({centred(m_text, 100), centred(m_button, 0)}), {8, 4, 8, 4}, 8);
    column->insertStretch(0);
    column->addStretch();
    auto* area = new QScrollArea; // for a panel that is too small for the text
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setBackgroundRole(QPalette::Base);
    area->setFocusPolicy(Qt::NoFocus);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setAutoFillBackground(false);
    addWidget(area);
    addWidget(content);
}

void Invitation::offer(const QString& text, const QString& button,
                       const std::function<void()>& fill) {
    m_text->setText(text);
    m_button->setText(button);
    m_fill = fill;
}

} // namespace colisa
