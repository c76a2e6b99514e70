#include "gui/learn/lessons.hpp"

#include "files/files.hpp"
#include "translation/language.hpp"

namespace colisa {

QString Lesson::text(const QString& language) const {
    return QString::fromUtf8(readFile(":/lessons/" + key + '.' + language + ".md"));
}

QString Lesson::title() const {
    return text(currentLanguage()).section('\n', 0, 0).section(' ', 1);
}

std::vector<Lesson> allLessons() {
    return {{"touching", Lesson::Why, {Slot{0}, Slot{1}}},
            {"aabb"},
            {"sphere"},
            {"obb"},
            {"capsule"},
            {"trade-offs", Lesson::NoPanel, {}, true},
            {"separating-axes", Lesson::Why, {Slot{0}, Slot{1}}},
            {"quadtree"},
            {"bsp"},
            {"phases", Lesson::Compare},
            {"rays", Lesson::Why},
            {"contacts", Lesson::NoPanel, {Slot{0}, Slot{1}}},
            {"tunnelling", Lesson::Pairs},
            {"exercise-obb", Lesson::Plugins},
            {"exercise-quadtree", Lesson::Plugins}};
}

} // namespace colisa
