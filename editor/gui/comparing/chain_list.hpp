#pragma once

#include "compare/comparison.hpp"
#include "gui/detectors.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/question_choice.hpp"

#include <QLineEdit>
#include <QListWidget>
#include <QMap>
#include <QWidget>

namespace colisa {

/// A list of chains (detectors run one after another) to tick, a field to type another in, and the
/// question to ask them.
class ChainList : public QWidget {
    Q_OBJECT

public:
    explicit ChainList(Detectors& detectors);

    Asking asking() const;
    std::vector<std::string> ticked() const;
    void tickOnly(const std::vector<std::string>& chains);

    /// The same for a lesson, until `endBorrowing` gives the user's own list back.
    void borrowFor(const std::vector<std::string>& chains);
    void endBorrowing();

    /// Chains that the user has not ticked or unticked follow the default for this many shapes.
    void setShapeCount(std::size_t count);

Q_SIGNALS:
    void refused(const QString& cause);

private:
    void fill();
    void addTyped();

    Detectors& m_detectors;
    QuestionChoice* m_question = named("ask", new QuestionChoice);
    QSpinBox* m_probes = named("probes", spinBox(0, Asking::mostProbes, 0));
    QListWidget* m_list = named("chains", new QListWidget);
    QLineEdit* m_typed = named("typedChain", new QLineEdit);
    Job m_checking;
    std::size_t m_shapeCount = 0;
    QStringList m_added;
    QMap<QString, bool> m_choices; ///< The ticks that the user has set or cleared.
    std::optional<std::pair<QStringList, QMap<QString, bool>>> m_beforeBorrowing; ///< Those two.
};

} // namespace colisa
