#include "gui/appearance.hpp"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

namespace colisa {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_path); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(),
                         QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled
                                                                               : QPalette::Active,
                                                       QPalette::WindowText));
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString m_path;
};

/// Fusion outlines its controls in a darker shade of the window, which on a dark one is lost.
class BorderedStyle : public QProxyStyle {
public:
    BorderedStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isBox =
            element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
        const bool isIdleField =
            element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus);
        if ((isBox || isIdleField) && option->palette.window().color().lightness() < 128) {
            painter->save();
            painter->setPen(withAlpha(option->palette.placeholderText().color(), isBox ? 200 : 80));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette paletteFor(const Theme& theme) {
    const QColor window = theme.isDark ? 0x282C34 : 0xF0F1F4;
    QPalette palette(theme.isDark ? QColor(0x353A45) : QColor(0xF6F7F9), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.isDark ? 0x6E7683 : 0xA0A6B0);
    }
    palette.setColor(QPalette::Base, theme.isDark ? 0x20232A : 0xFFFFFF);
    palette.setColor(QPalette::AlternateBase, theme.minorGrid);
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::Link, theme.selection);
    palette.setColor(QPalette::Highlight, theme.isDark ? 0x2F5C96 : 0xC5DBFB);
    palette.setColor(QPalette::HighlightedText, theme.text);
    return palette;
}

} // namespace

void applyTheme(const Theme& theme) {
    if (!dynamic_cast<BorderedStyle*>(QApplication::style())) {
        QApplication::setStyle(new BorderedStyle);
    }
    const QPalette palette = paletteFor(theme);
    if (palette != QApplication::palette()) {
        QApplication::setPalette(palette);
        QToolTip::setPalette(palette);
    }
}

QIcon themedIcon(const QString& name) {
    return QIcon(new TintedIconEngine(":/icons/" + name + ".svg"));
}

} // namespace colisa
