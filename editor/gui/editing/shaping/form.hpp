#pragma once

#include "gui/documents/document.hpp"
#include "shaping/reshaping.hpp"
#include "support/progress.hpp"

#include <QLineEdit>
#include <QSlider>

namespace colisa {

/// What an operation would do.
struct Proposal {
    Reshaping reshaping;
    std::function<void()> showDetails = [] {}; ///< In the form. It runs on the window's thread.
};

/// The controls of one operation, in the bar above the canvas.
class ShapingForm : public QWidget {
    Q_OBJECT

public:
    /// Which shapes it works on.
    enum class Scope : std::uint8_t { Selection, SelectionOrAll, None };

    /// It runs on another thread, so it owns all that it reads. It may throw Error.
    using Work = std::function<Proposal(const Scene&, std::span<const Slot>, Progress&)>;

    explicit ShapingForm(Scope scope) : m_scope(scope) {}
    Scope scope() const { return m_scope; }

    /// Reads the controls, and brings any lists in them up to date. Throws Error for a bad value.
    virtual Work work(const Document& document) = 0;

Q_SIGNALS:
    void changed();

private:
    Scope m_scope;
};

/// A length to type, or to slide through from far below its usual value to far above.
class LengthInput : public QWidget {
    Q_OBJECT

public:
    LengthInput(const QString& label, double usual, ShapingForm& form);

    /// Throws Error unless it is a number, and not negative.
    double value() const;

private:
    QLineEdit* m_text;
};

// Each makes the form for the document as it is now.
ShapingForm* makeUnionForm(const Document& document);
ShapingForm* makeSubtractForm(const Document& document);
ShapingForm* makeIntersectForm(const Document& document);
ShapingForm* makeGrowForm(const Document& document);
ShapingForm* makeMergeForm(const Document& document);
ShapingForm* makeSimplifyForm(const Document& document);
ShapingForm* makeSplitForm(const Document& document);
ShapingForm* makeTraceForm(const Document& document); ///< In trace_form.cpp.

} // namespace colisa
