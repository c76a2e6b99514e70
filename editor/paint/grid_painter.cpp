#include "paint/grid_painter.hpp"

#include "support/numbers.hpp"

namespace colisa {
namespace {

/// Calls `visit` with each multiple of `step` from `low` to `high`.
template <class Visit>
void forEachMultiple(double step, double low, double high, Visit&& visit) {
    const double first = std::ceil(low / step);
    const int count =
        static_cast<int>(std::clamp(std::floor(high / step) - first + 1, 0.0, 2000.0));
    for (int index = 0; index < count; ++index) {
        visit((first + index) * step + 0.0);
    }
}

/// A grid line's label, with enough digits to tell it from its neighbours, and a few more.
QString labelFor(double value, double step) {
    const double digits = std::log10(std::max(std::abs(value), step) / step) + 5;
    return QString::fromStdString(
        formatNumber(roundedTo(static_cast<int>(std::min(digits, 17.0)), value)));
}

} // namespace

double gridStep(const Camera& camera, double size) {
    return size * std::exp2(std::ceil(std::log2(10 / (camera.scale * size))));
}

void paintGrid(QPainter& painter, const Camera& camera, const Theme& theme, double size) {
    const Aabb view = camera.visible(0);
    const double ratio = painter.device()->devicePixelRatioF();
    const auto crisp = [ratio](double place) { return std::floor(place * ratio) / ratio; };
    const auto upright = [&](double x, const QColor& color) {
        painter.fillRect(
            QRectF(crisp(camera.toScreen({x, 0}).x()), 0, 1 / ratio, camera.size.height()), color);
    };
    const auto level = [&](double y, const QColor& color) {
        painter.fillRect(
            QRectF(0, crisp(camera.toScreen({0, y}).y()), camera.size.width(), 1 / ratio), color);
    };
    const double step = gridStep(camera, size);
    for (const bool major : {false, true}) {
        const QColor& color = major ? theme.majorGrid : theme.minorGrid;
        forEachMultiple(major ? 8 * step : step, view.min.x, view.max.x,
                        [&](double x) { upright(x, x == 0 ? theme.axis : color); });
        forEachMultiple(major ? 8 * step : step, view.min.y, view.max.y,
                        [&](double y) { level(y, y == 0 ? theme.axis : color); });
    }
}

void paintGridLabels(QPainter& painter, const Camera& camera, const Theme& theme, double size) {
    const Aabb view = camera.visible(0);
    const double step = 8 * gridStep(camera, size);
    painter.save();
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter.setFont(font);
    painter.setPen(theme.faintText);
    QColor plate = theme.background; // so that they can be read over art
    plate.setAlphaF(0.85F);
    const auto draw = [&](QPointF at, const QString& label) {
        painter.fillRect(QRectF(painter.fontMetrics().tightBoundingRect(label))
                             .translated(at)
                             .adjusted(-2, -2, 2, 2),
                         plate);
        painter.drawText(at, label);
    };
    double clearFrom = 30; // keeps clear of the corner, where the two axes' labels would meet
    forEachMultiple(step, view.min.x, view.max.x, [&](double x) {
        const double left = camera.toScreen({x, 0}).x() + 3;
        if (left >= clearFrom) {
            const QString label = labelFor(x, step);
            draw(QPointF(left, camera.size.height() - 4), label);
            clearFrom = left + painter.fontMetrics().horizontalAdvance(label) + 8;
        }
    });
    forEachMultiple(step, view.min.y, view.max.y, [&](double y) {
        const double base = camera.toScreen({0, y}).y() - 3;
        if (base > 10 && base < camera.size.height() - 20) {
            draw(QPointF(4, base), labelFor(y, step));
        }
    });
    painter.restore();
}

} // namespace colisa
