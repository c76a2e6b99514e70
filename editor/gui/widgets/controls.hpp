// Buttons, spin boxes and labels. A label's text may have come from a scene or a plugin, so it is
// never read as markup.
#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <functional>

namespace colisa {

/// Gives a widget its object name, and returns it.
template <class Widget>
Widget* named(const QString& name, Widget* widget) {
    widget->setObjectName(name);
    return widget;
}

/// Says what a control with no label of its own is for, to a screen reader and on hover.
template <class Widget>
Widget* described(const QString& description, Widget* widget) {
    widget->setAccessibleName(description);
    widget->setToolTip(description);
    return widget;
}

/// Makes a click on the button call `slot`, and returns the button.
template <class Button, class Receiver, class Act>
Button* onClick(Button* button, Receiver* receiver, Act slot) {
    QObject::connect(button, &Button::clicked, receiver, std::move(slot));
    return button;
}

QSpinBox* spinBox(int least, int most, int value);

/// A button that fills the field with what `choose` returns, unless that is empty.
QPushButton* browseButton(QLineEdit& field, const std::function<QString()>& choose);

/// The same, for choosing a folder.
QPushButton* folderButton(QLineEdit& field);

/// A label that wraps, and can be selected.
QLabel* plainLabel(const QString& text = {});

/// Holds a label that wraps, and scrolls it if there is too little room for all its lines.
QWidget* scrolling(const QString& title, QLabel* label);

/// One line, cut short with an ellipsis where it does not fit. Then it is shown whole on hover.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

    bool isCutShort() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

void makeBold(QWidget& widget, double scale = 1);
void setTextColor(QWidget& widget, const QColor& color);

/// Tool tips guess whether they are HTML, so this one is made HTML that shows the text as it is.
QString plainToolTip(const QString& text);

/// For a menu, tab or button, where & would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace colisa
