#include "gui/menus/menus.hpp"
#include "translation/language.hpp"

#include <QActionGroup>

namespace colisa {

void Menus::fillLanguage(QMenu& menu, const std::function<bool()>& restart) {
    auto* group = new QActionGroup(&menu);
    // Each is in its own language, so that it can be found from any other.
    for (const auto& [code, name] : {std::pair<QString, QString>("", tr("As the System")),
                                     {"en", "English"},
                                     {"es", "Español"}}) {
        QAction* action = add(menu, {"language-" + code, name}, [restart, &menu, chosen = code] {
            const QString saved = savedLanguage();
            const QString spoken = currentLanguage();
            saveLanguage(chosen);
            qunsetenv("COLISA_LANGUAGE");
            if (currentLanguage() != spoken && !restart()) {
                saveLanguage(saved);
                qputenv("COLISA_LANGUAGE", spoken.toUtf8());
                if (auto* before = menu.findChild<QAction*>("language-" + saved)) {
                    before->setChecked(true);
                }
            }
        });
        action->setCheckable(true);
        action->setChecked(code == savedLanguage());
        group->addAction(action);
    }
}

} // namespace colisa
