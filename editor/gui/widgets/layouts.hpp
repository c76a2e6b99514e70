#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QScreen>

namespace colisa {

/// A widget or a layout, with its share of any spare room.
struct LayoutItem {
    LayoutItem(QWidget* item, int share = 0) : widget(item), stretch(share) {}
    LayoutItem(QLayout* item, int share = 0) : layout(item), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

inline QBoxLayout* rowOf(const QList<LayoutItem>& items) {
    auto* row = new QHBoxLayout;
    for (const LayoutItem& item : items) {
        if (item.widget) {
            row->addWidget(item.widget, item.stretch);
        } else {
            row->addLayout(item.layout, item.stretch);
        }
    }
    return row;
}

inline QBoxLayout* columnOf(const QList<LayoutItem>& items) {
    QBoxLayout* column = rowOf(items);
    column->setDirection(QBoxLayout::TopToBottom);
    return column;
}

/// A `spacing` of -1 leaves it to the style. Returns the layout.
inline QBoxLayout* layOut(QWidget& widget, QBoxLayout* layout, QMargins margins = {},
                          int spacing = -1) {
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    widget.setLayout(layout);
    return layout;
}

/// That size for a window, or less on a small screen. It leaves room for the window's frame, whose
/// size is not known until it is shown.
inline QSize fittingScreen(const QWidget& window, QSize wanted) {
    return wanted.boundedTo(window.screen()->availableSize() - QSize(4, 32));
}

/// Returns a row of buttons that accept or reject the dialog.
inline QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace colisa
