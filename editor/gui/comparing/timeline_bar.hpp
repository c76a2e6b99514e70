#pragma once

#include "gui/comparing/marked_slider.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/window_parts.hpp"
#include "scene/impacts.hpp"

#include <QBoxLayout>

namespace colisa {

/// Plays, steps and scrubs a scene that moves, and marks the frames where something goes wrong.
class TimelineBar : public DocumentPanel {
    Q_OBJECT

public:
    /// It also adds the Motion menu, whose actions are the bar's buttons.
    explicit TimelineBar(WindowParts& parts);

protected:
    void refresh(unsigned changed) override;

private:
    void addActions(WindowParts& parts, QBoxLayout& row);
    int frame() const;
    void seek(int frame);
    void setPlaying(bool playing);
    void advance();
    void checkFrames();
    void showChecked(const Comparison& comparison, const std::vector<Impact>& impacts);

    QWidget* m_bar = new QWidget;
    MarkedSlider* m_slider = named("timeline", new MarkedSlider(m_preferences));
    QSpinBox* m_seconds = spinBox(1, 3600, 5);
    QLabel* m_clock = new QLabel;
    QLabel* m_found = new ElidedLabel;
    QMenu& m_menu;
    QAction* m_play = nullptr;
    QTimer m_ticking;
    QElapsedTimer m_playingFor;
    int m_playingFrom = 0;
    QTimer m_checkSoon;
    Job m_checking;
};

} // namespace colisa
