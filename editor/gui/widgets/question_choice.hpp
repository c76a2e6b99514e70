#pragma once

#include "questions/question.hpp"
#include "translation/text.hpp"

#include <QComboBox>

namespace colisa {

/// Chooses among questions, by their titles.
class QuestionChoice : public QComboBox {
public:
    explicit QuestionChoice(std::vector<const Question*> questions = askableQuestions())
        : m_questions(std::move(questions)) {
        for (const Question* question : m_questions) {
            addItem(toQString(question->title()));
        }
    }

    const Question& question() const {
        return *m_questions.at(static_cast<std::size_t>(currentIndex()));
    }

    void setQuestion(const Question& question) { setCurrentText(toQString(question.title())); }

private:
    std::vector<const Question*> m_questions;
};

} // namespace colisa
