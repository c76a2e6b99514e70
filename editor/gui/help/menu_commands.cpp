#include "gui/help/menu_commands.hpp"

#include <QRegularExpression>

namespace colisa {
namespace {

void collectCommands(const QMenu& menu, const QString& path, std::vector<MenuCommand>& commands) {
    for (QAction* action : menu.actions()) {
        // Where the canvas handles a key itself, the action's text names it after a tab.
        const QString label = action->iconText();
        const QString text = label.section('\t', 0, 0);
        if (const QMenu* inner = action->menu()) {
            collectCommands(*inner, path + " > " + text, commands);
        } else if (!action->isSeparator()) {
            QStringList keys = label.split('\t').mid(1);
            for (const QKeySequence& key : action->shortcuts()) {
                keys << key.toString(QKeySequence::NativeText);
            }
            commands.push_back({action, path, text.trimmed(), keys.join("   ")});
        }
    }
}

QString withoutCaseOrAccents(const QString& text) {
    static const QRegularExpression accents("\\p{Mn}");
    return text.normalized(QString::NormalizationForm_D).remove(accents).toCaseFolded();
}

} // namespace

std::vector<MenuCommand> commandsIn(const QMenuBar& bar) {
    std::vector<MenuCommand> commands;
    for (const QAction* title : bar.actions()) {
        collectCommands(*title->menu(), title->iconText(), commands);
    }
    return commands;
}

std::vector<MenuCommand> commandsMatching(std::vector<MenuCommand> commands, const QString& typed) {
    const QStringList words = withoutCaseOrAccents(typed).split(' ', Qt::SkipEmptyParts);
    const auto hasWords = [&](const QString& text) {
        const QString plain = withoutCaseOrAccents(text);
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return plain.contains(word); });
    };
    std::erase_if(commands, [&](const MenuCommand& command) {
        return !command.action || !hasWords(QStringList{command.text, command.menu, command.keys,
                                                        command.action->statusTip()}
                                                .join(' '));
    });
    std::ranges::stable_sort(commands, {}, [&](const MenuCommand& command) {
        const QStringList own = withoutCaseOrAccents(command.text).split(QRegularExpression("\\W"));
        const bool hasWholeWords =
            std::ranges::all_of(words, [&](const QString& word) { return own.contains(word); });
        return std::tuple(!command.action->isEnabled(), !hasWholeWords, !hasWords(command.text));
    });
    return commands;
}

} // namespace colisa
