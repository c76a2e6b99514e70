#pragma once

#include "gui/preferences.hpp"
#include "report/chart.hpp"

#include <QPainter>
#include <QWidget>

namespace colisa {

class ChartView : public QWidget {
public:
    explicit ChartView(const Preferences& preferences) : m_preferences(preferences) {
        setMinimumSize(240, 80);
    }

    const Chart& chart() const { return m_chart; }

    void setChart(Chart chart) {
        m_chart = std::move(chart);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintChart(painter, rect(), m_chart, m_preferences.theme());
    }

private:
    const Preferences& m_preferences;
    Chart m_chart;
};

} // namespace colisa
