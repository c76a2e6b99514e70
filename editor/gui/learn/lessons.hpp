// The Learn menu's lessons. Each is a scene, and a text in each language, in resources/lessons.
#pragma once

#include "scene/scene.hpp"

#include <QString>

namespace colisa {

struct Lesson {
    enum Panel : std::uint8_t { NoPanel, Compare, Pairs, Why, Plugins };

    QString key;
    Panel panel = NoPanel;         ///< The one that it brings to the front.
    std::vector<Slot> selection{}; ///< What is selected at the start.
    bool measuresVolumes = false;

    QString scenePath() const { return ":/lessons/" + key + ".colisa"; }

    /// Markdown, whose first line is its title.
    QString text(const QString& language) const;
    QString title() const;
};

/// In the order of the course.
std::vector<Lesson> allLessons();

} // namespace colisa
