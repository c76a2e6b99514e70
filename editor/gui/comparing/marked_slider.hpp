#pragma once

#include "gui/preferences.hpp"

#include <QSlider>

namespace colisa {

/// A slider of frames that goes straight to where it is clicked, with marks along it.
class MarkedSlider : public QSlider {
public:
    struct Mark {
        enum Kind : std::uint8_t { Extra, Fault, Tunnelled };
        double frame;
        Kind kind;
    };

    explicit MarkedSlider(const Preferences& preferences);

    const std::vector<Mark>& marks() const { return m_marks; }
    void setMarks(std::vector<Mark> marks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Preferences& m_preferences;
    std::vector<Mark> m_marks;
};

} // namespace colisa
