#include "gui/learn/lessons.hpp"

#include "formats/files.hpp"
#include "translation/language.hpp"

namespace colisa {

QString Lesson::text(const QString& language) const {
    return QString::fromUtf8(readFile(":/lessons/" + key + '.' + language + ".md"));
}

QString Lesson::title() const {
    return text(currentLanguage()).section('\n', 0, 0).section(' ', 1);
}

std::vector<Lesson> allLessons() {
    return {{"touching", "whyDock", {Slot{0}, Slot{1}}},
            {"aabb"},
            {"sphere"},
            {"obb"},
            {"capsule"},
            {"trade-offs", {}, {}, true},
            {"separating-axes", "whyDock", {Slot{0}, Slot{1}}},
            {"quadtree"},
            {"bsp"},
            {"phases", "compareDock"},
            {"tunnelling", "pairsDock"},
            {"exercise-obb", "pluginsDock"},
            {"exercise-quadtree", "pluginsDock"}};
}

} // namespace colisa
