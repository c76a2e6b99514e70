// Labels for text that may have come from a scene or a plugin, and so is never read as markup.
#pragma once

#include <QLabel>

namespace colisa {

/// Wraps, and can be selected.
QLabel* plainLabel(const QString& text = {});

/// One line, cut short with an ellipsis where it does not fit.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

void setTextColor(QWidget& widget, const QColor& color);

/// Tool tips guess whether they are HTML, so this one is made HTML that shows the text as it is.
QString plainToolTip(const QString& text);

/// For a menu, tab or button, where & would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace colisa
