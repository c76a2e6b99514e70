// The Learn menu's lessons. Each is a scene, and a text in each language, in resources/lessons.
#pragma once

#include "scene/scene.hpp"

#include <QString>

namespace colisa {

struct Lesson {
    QString key;
    QString panel{};               ///< The dock that it brings to the front.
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
