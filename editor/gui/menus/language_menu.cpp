#include "gui/menus/menus.hpp"
#include "translation/language.hpp"

#include <QActionGroup>

namespace colisa {

void Menus::fillLanguage(QMenu& menu, WindowParts& parts, const std::function<bool()>& restart) {
    auto* group = new QActionGroup(&menu);
    const auto choose = [restart, group](const QString& code) {
        const QString saved = savedLanguage();
        const QString spoken = currentLanguage();
        saveLanguage(code);
        qunsetenv("COLISA_LANGUAGE");
        if (currentLanguage() != spoken && !restart()) {
            saveLanguage(saved);
            qputenv("COLISA_LANGUAGE", spoken.toUtf8());
            for (QAction* action : group->actions()) {
                action->setChecked(action->data().toString() == saved);
            }
        }
    };
    // Each is in its own language, so that it can be found from any other.
    for (const auto& [code, name] : {std::pair<QString, QString>("", tr("As the System")),
                                     {"en", "English"},
                                     {"es", "Español"}}) {
        QAction* action =
            parts.add(menu, {"language-" + code, name}, std::bind_front(choose, code));
        action->setData(code);
        action->setCheckable(true);
        action->setChecked(code == savedLanguage());
        group->addAction(action);
    }
}

} // namespace colisa
