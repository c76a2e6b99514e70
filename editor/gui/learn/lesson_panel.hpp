#pragma once

#include "gui/comparing/comparing_ui.hpp"
#include "gui/learn/lessons.hpp"
#include "gui/plugins/plugins_panel.hpp"

#include <QTextBrowser>

namespace colisa {

/// A lesson's text, beside its scene.
class LessonPanel : public DocumentPanel {
    Q_OBJECT

public:
    /// Adds itself and the Learn menu to the window. The other arguments are what lessons use.
    LessonPanel(WindowParts& parts, QAction* selectTool, ComparingUi comparing,
                PluginsPanel* plugins);

    /// The key of the lesson on show, if any.
    QString shownKey() const { return parentWidget()->isHidden() ? QString() : m_openedKey; }

    /// Opens the lesson with that key, if there is one.
    void resume(const QString& key);

protected:
    void refresh(unsigned changed) override;

private:
    void addTo(WindowParts& parts);
    void open(std::size_t index);
    void showLesson(std::size_t index);

    /// A link is "do:ACTION", "exercise:KEY" or "solution:KEY".
    void follow(const QUrl& link);
    void showText(const QString& table);

    const QHash<QString, QAction*>& m_actions;
    QAction* m_selectTool;
    ComparingUi m_comparing;
    PluginsPanel* m_plugins;
    QString m_openedKey;
    std::vector<Lesson> m_lessons = allLessons();
    std::size_t m_index = 0;
    QTextBrowser* m_text = named("lessonText", new QTextBrowser);
    QPushButton* m_back = new QPushButton(tr("Previous"));
    QPushButton* m_next = named("nextLesson", new QPushButton(tr("Next")));
    Job m_measuring;
};

} // namespace colisa
