#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/job.hpp"
#include "gui/learn/lessons.hpp"

class QPushButton;
class QTextBrowser;

namespace colisa {

/// A lesson's text, beside its scene.
class LessonPanel : public DocumentPanel {
    Q_OBJECT

public:
    LessonPanel(Workspace& workspace, const Detectors& detectors);

    void open(std::size_t index);

Q_SIGNALS:
    void opened(const colisa::Lesson& lesson);

    /// A link in the text was followed: "do:NAME" for a menu's action, or "exercise:KEY".
    void actionWanted(const QString& name);
    void exerciseWanted(const QString& key);

protected:
    void refresh(unsigned changed) override;

private:
    void follow(const QUrl& link);
    void showText(const QString& table);

    const Detectors& m_detectors;
    std::vector<Lesson> m_lessons = allLessons();
    std::size_t m_index = 0;
    QTextBrowser* m_text;
    QPushButton* m_back;
    QPushButton* m_next;
    Job m_measuring;
};

} // namespace colisa
