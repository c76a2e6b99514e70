// Our few charts, on any QPainter. Qt Charts and QCustomPlot are GPL.
#pragma once

#include "compare/sweep.hpp"
#include "paint/picture.hpp"

namespace colisa {

/// Times in milliseconds, each with its spread.
struct Chart {
    enum Style : std::uint8_t { Bars, Lines, LogLog };

    Style style = Bars;
    QString title;
    QString across;            ///< What the x axis of a line chart counts.
    std::vector<Curve> curves; ///< A bar is a curve of one point.
};

/// Bars for the chains that finished. One that was wrong is marked so.
Chart timesChart(const Comparison& comparison);
Chart frameChart(const Comparison& comparison);
Chart sweepChart(const Sweep& sweep);

/// Lines differ in marker and dashes as well as in colour.
void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, const Theme& theme);
QByteArray chartPicture(const Chart& chart, PictureFormat format);

} // namespace colisa
