#include "gui/widgets/controls.hpp"

#include <QFileDialog>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QToolTip>

namespace colisa {

QSpinBox* spinBox(int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QPushButton* browseButton(QLineEdit& field, const std::function<QString()>& choose) {
    auto* button = new QPushButton(QPushButton::tr("Choose..."));
    button->setAutoDefault(false);
    return onClick(button, &field, [&field, choose] {
        if (const QString chosen = choose(); !chosen.isEmpty()) {
            field.setText(chosen);
        }
    });
}

QPushButton* folderButton(QLineEdit& field) {
    return browseButton(field, [&field] {
        return QFileDialog::getExistingDirectory(&field, field.window()->windowTitle(),
                                                 field.text());
    });
}

QWidget* scrolling(const QString& title, QLabel* label) {
    auto* area = new QScrollArea;
    area->setAccessibleName(title);
    label->setAlignment(Qt::AlignTop);
    area->setWidget(label);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return area;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidedLabel::isCutShort() const {
    return fontMetrics().horizontalAdvance(text().simplified()) > contentsRect().width();
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && isCutShort()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()),
                           this);
        return true;
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QString shown =
        fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width());
    style()->drawItemText(&painter, contentsRect(), static_cast<int>(alignment()), palette(),
                          isEnabled(), shown, foregroundRole());
}

void makeBold(QWidget& widget, double scale) {
    QFont font = widget.font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    widget.setFont(font);
}

void setTextColor(QWidget& widget, const QColor& color) {
    QPalette palette; // only the roles that are set here override the application's
    if (color.isValid()) {
        palette.setColor(QPalette::WindowText, color);
        palette.setColor(QPalette::Text, color);
    }
    widget.setPalette(palette);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text
                          : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace colisa
