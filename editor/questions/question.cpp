#include "questions/question.hpp"

#include "questions/separation.hpp"

namespace colisa {

std::vector<const Question*> askableQuestions() {
    std::vector<const Question*> questions = allQuestions();
    std::erase_if(questions, [](const Question* question) { return !question->key(); });
    return questions;
}

std::vector<std::string> keysAnsweredBy(const Conventions& conventions) {
    std::vector<std::string> keys;
    for (const Question* question : askableQuestions()) {
        if (question->isAnsweredBy(conventions)) {
            keys.emplace_back(question->key());
        }
    }
    return keys;
}

std::vector<Message> Question::findings(const Judgement& judgement, const Frame& /*frame*/) const {
    if (!judgement.firstFault) {
        return {};
    }
    return {
        Message::tr("wrong answers: %1 of %2. The first: %3")
            .arg(judgement.tally.wrongProbes, judgement.tally.asked, judgement.firstFault->cause)};
}

Message Question::expectation(const Fault& fault, const Frame& frame) const {
    if (fault.a == fault.b) {
        return {};
    }
    if (fault.symptom == Fault::Repeated) {
        return Message::tr("Expected: each pair once.");
    }
    const double separation =
        roundedTo(4, separationOf(frame.shape(fault.a).geometry, frame.shape(fault.b).geometry));
    if (fault.symptom == Fault::KeptTouching) {
        return Message::tr("Expected: no collision, at a distance of 0.");
    }
    return separation > 0
               ? Message::tr("Expected: no collision, at a distance of %1.").arg(separation)
               : Message::tr("Expected: a collision, at a depth of %1.").arg(0 - separation);
}

std::vector<std::string> Question::commandToRepeat() const {
    return key() ? std::vector<std::string>{"compare", "--ask", key()} : std::vector<std::string>();
}

} // namespace colisa
