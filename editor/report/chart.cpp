#include "report/chart.hpp"

#include "report/wording.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

QString tickText(double value) {
    return QString::fromStdString(formatNumber(roundedTo(6, value)));
}

/// Maps values to a stretch of pixels, from a round number to a round number.
class Scale {
public:
    Scale(double least, double most, bool logarithmic, double from, double to)
        : m_log(logarithmic && least > 0), m_from(from), m_to(to) {
        m_low = m_log ? std::log10(least) : std::min(least, 0.0);
        m_high = m_log ? std::log10(most) : most;
        const double rough = std::max(m_high - m_low, 1e-9) /
                             std::max(2.0, std::abs(to - from) / (from > to ? 36 : 80));
        const double power = std::pow(10, std::floor(std::log10(rough)));
        m_step = m_log ? std::ceil(rough)
                       : power * (rough > 2 * power ? 5 : 2) * (rough > 5 * power ? 2 : 1);
        m_low = std::floor(m_low / m_step) * m_step;
        m_high = std::max(std::ceil(m_high / m_step) * m_step, m_low + m_step);
    }

    double operator()(double value) const {
        return std::lerp(m_from, m_to,
                         ((m_log ? std::log10(std::max(value, 1e-300)) : value) - m_low) /
                             (m_high - m_low));
    }

    std::vector<double> ticks() const {
        std::vector<double> values;
        for (int index = 0; m_low + index * m_step < m_high + m_step / 2; ++index) {
            values.push_back(m_log ? std::pow(10, m_low + index * m_step) : m_low + index * m_step);
        }
        return values;
    }

private:
    bool m_log;
    double m_from, m_to, m_low, m_high, m_step;
};

QPen penFor(std::size_t index, const Theme& theme) {
    constexpr std::array hues{212, 28, 140, 300, 0, 180, 262, 52};
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {QColor::fromHsl(hues.at(index % hues.size()), 190, theme.isDark ? 160 : 100), 1.6,
            dashes.at(index / 4 % dashes.size())};
}

/// A disc, a triangle, a diamond or an upturned triangle.
void paintMarker(QPainter& painter, std::size_t index, QPointF at, const QColor& color) {
    const int sides = std::array{12, 3, 4, 3}.at(index % 4);
    QPolygonF marker;
    for (int corner = 0; corner < sides; ++corner) {
        const Vec2 arm = unitAxis((index % 4 == 3 ? 90 : -90) + 360.0 * corner / sides) *
                         (sides == 12 ? 3.2 : 4.6);
        marker.append(at + QPointF(arm.x, arm.y));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(marker);
}

class ChartPainter {
public:
    ChartPainter(QPainter& painter, const QRectF& area, const Chart& chart, const Theme& theme)
        : m_painter(painter), m_chart(chart), m_theme(theme),
          m_line(painter.fontMetrics().height()),
          m_plot(area.adjusted(8, m_line + 10, -8, -m_line - 6)) {
        for (const Curve& curve : chart.curves) {
            m_nameWidth = std::min(
                std::max(painter.fontMetrics().horizontalAdvance(nameOf(curve)) + 4.0, m_nameWidth),
                area.width() / 3);
            for (const Curve::Point& point : curve.points) {
                m_range = merged(m_range, {{point.value, std::max(point.ms.low, 1e-6)},
                                           {point.value, std::max(point.ms.high, 1e-6)}});
            }
        }
        text({area.left() + 8, area.top() + 2, area.width() - 16, m_line}, Qt::AlignLeft,
             chart.title, theme.text);
    }

    bool hasData() const { return !isEmpty(m_range); }

    void paintBars() {
        m_plot.adjust(m_nameWidth + 8, 0, -4.5 * m_line, 0);
        const Scale x(0, m_range.max.y, false, m_plot.left(), m_plot.right());
        paintUprights(x);
        const double row =
            std::min(m_plot.height() / static_cast<double>(m_chart.curves.size()), 2.2 * m_line);
        double middle = m_plot.top() + row / 2;
        for (const Curve& curve : m_chart.curves) {
            const Timing& ms = curve.points.front().ms;
            text({m_plot.left() - m_nameWidth - 8, middle - m_line / 2, m_nameWidth, m_line},
                 Qt::AlignRight, nameOf(curve), m_theme.text);
            m_painter.fillRect(
                QRectF(x(0), middle - row * 0.35, std::max(1.0, x(ms.median) - x(0)), row * 0.7),
                withAlpha(curve.verdict == Verdict::Pass ? m_theme.selection : m_theme.colliding,
                          150));
            m_painter.setPen(m_theme.text);
            m_painter.drawLine(QLineF(x(ms.low), middle, x(ms.high), middle));
            for (const double end : {x(ms.low), x(ms.high)}) {
                m_painter.drawLine(QLineF(end, middle - 3, end, middle + 3));
            }
            text({x(ms.high) + 6, middle - m_line / 2, 4.5 * m_line, m_line}, Qt::AlignLeft,
                 tickText(ms.median), m_theme.text);
            middle += row;
        }
    }

    void paintLines() {
        const bool logarithmic = m_chart.style == Chart::LogLog;
        m_plot.adjust(3.6 * m_line, 0, -m_nameWidth - 60, 0);
        const Scale x(m_range.min.x, m_range.max.x, logarithmic, m_plot.left(), m_plot.right());
        const Scale y(m_range.min.y, m_range.max.y, logarithmic, m_plot.bottom(), m_plot.top());
        paintUprights(x);
        text({m_plot.right() + 36, m_plot.bottom() + 3, m_nameWidth + 24, m_line}, Qt::AlignLeft,
             m_chart.across, m_theme.faintText);
        for (const double tick : y.ticks()) {
            m_painter.fillRect(QRectF(m_plot.left(), std::floor(y(tick)), m_plot.width(), 1),
                               m_theme.majorGrid);
            text({m_plot.left() - 4 * m_line, y(tick) - m_line / 2, 4 * m_line - 5, m_line},
                 Qt::AlignRight, tickText(tick), m_theme.faintText);
        }
        for (std::size_t index = 0; index < m_chart.curves.size(); ++index) {
            paintCurve(index, x, y);
        }
    }

private:
    static QString nameOf(const Curve& curve) {
        Message name = curve.label();
        name = curve.exponent ? Message::tr("%1, slope %2").arg(name, *curve.exponent) : name;
        return toQString(curve.verdict == Verdict::Pass
                             ? name
                             : Message::tr("%1 (%2)").arg(name, verdictName(curve.verdict)))
            .simplified();
    }

    void text(const QRectF& box, Qt::Alignment alignment, const QString& words,
              const QColor& color) {
        m_painter.setPen(color);
        m_painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                           m_painter.fontMetrics().elidedText(words, Qt::ElideMiddle,
                                                              static_cast<int>(box.width())));
    }

    void paintUprights(const Scale& x) {
        for (const double tick : x.ticks()) {
            m_painter.fillRect(QRectF(std::floor(x(tick)), m_plot.top(), 1, m_plot.height()),
                               m_theme.majorGrid);
            text({x(tick) - 40, m_plot.bottom() + 3, 80, m_line}, Qt::AlignHCenter, tickText(tick),
                 m_theme.faintText);
        }
    }

    void paintCurve(std::size_t index, const Scale& x, const Scale& y) {
        const Curve& curve = m_chart.curves[index];
        const QPen pen = penFor(index, m_theme);
        QPolygonF path;
        m_painter.setPen(pen.color());
        for (const Curve::Point& point : curve.points) {
            path.append({x(point.value), y(point.ms.median)});
            m_painter.drawLine(
                QLineF(x(point.value), y(point.ms.low), x(point.value), y(point.ms.high)));
        }
        const QPointF key(m_plot.right() + 24,
                          m_plot.top() + m_line * (static_cast<double>(index) + 0.5));
        m_painter.setPen(pen);
        m_painter.drawPolyline(path);
        m_painter.drawLine(key - QPointF(12, 0), key + QPointF(12, 0));
        for (qsizetype point = 0; point < path.size(); point += 1 + path.size() / 16) {
            paintMarker(m_painter, index, path[point], pen.color());
        }
        paintMarker(m_painter, index, key, pen.color());
        text({key.x() + 20, key.y() - m_line / 2, m_nameWidth, m_line}, Qt::AlignLeft,
             nameOf(curve), m_theme.text);
    }

    QPainter& m_painter;
    const Chart& m_chart;
    const Theme& m_theme;
    double m_line;
    QRectF m_plot;
    double m_nameWidth = 0;
    Aabb m_range = noBounds;
};

} // namespace

Chart timesChart(const Comparison& comparison) {
    Chart chart{
        Chart::Bars, toQString(Message::tr("Median time in ms, with its quartiles")), {}, {}};
    for (const Row& row : comparison.rows) {
        if (row.hasTimes()) {
            chart.curves.push_back({row.name, {{0, row.ms}}, row.verdict, {}, {}, row.runtimes});
        }
    }
    return chart;
}

Chart frameChart(const Comparison& comparison) {
    Chart chart{Chart::Lines,
                toQString(Message::tr("Time in ms for each frame")),
                toQString(Message::tr("frame")),
                {}};
    for (const Row& row : comparison.rows) {
        if (row.isLog) {
            continue;
        }
        Curve& curve =
            chart.curves.emplace_back(Curve{row.name, {}, row.verdict, {}, {}, row.runtimes});
        for (const FrameRow& frame : row.frames) {
            curve.points.push_back(
                {static_cast<double>(frame.number), {frame.ms, frame.ms, frame.ms}});
        }
    }
    return chart;
}

Chart sweepChart(const Sweep& sweep) {
    return {Chart::LogLog, toQString(Message::tr("Median time in ms, on logarithmic axes")),
            toQString(sweep.parameter.empty() ? Message::tr("shapes")
                                              : Message::verbatim(sweep.parameter)),
            sweep.curves};
}

void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area, theme.background);
    if (ChartPainter drawing(painter, area, chart, theme); drawing.hasData()) {
        if (chart.style == Chart::Bars) {
            drawing.paintBars();
        } else {
            drawing.paintLines();
        }
    }
    painter.restore();
}

QByteArray chartPicture(const Chart& chart, PictureFormat format) {
    const int rows = static_cast<int>(chart.curves.size());
    const QSize size(900,
                     chart.style == Chart::Bars ? 70 + 32 * rows : std::max(420, 70 + 20 * rows));
    return diagramPicture(size, format, [&](QPainter& painter, const QRectF& area) {
        paintChart(painter, area, chart, Theme::light());
    });
}

} // namespace colisa
