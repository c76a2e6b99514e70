#include "gui/editing/shaping/form.hpp"

#include "gui/editing/field.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/number_text.hpp"

namespace colisa {

LengthInput::LengthInput(const QString& label, double usual, ShapingForm& form)
    : m_text(named("shaping.length", new QLineEdit(numberText(usual)))) {
    constexpr int stepsToDouble = 6;
    constexpr int farthest = 5 * stepsToDouble;
    auto* slider = named("shaping.slider", new QSlider(Qt::Horizontal));
    slider->setRange(-farthest, farthest);
    slider->setMinimumWidth(30);
    slider->setMaximumWidth(110);
    slider->setAccessibleName(label);
    m_text->setFixedWidth(4 * fontMetrics().height());
    m_text->setAccessibleName(label);
    setFocusProxy(m_text);
    layOut(*this, rowOf({new QLabel(label), m_text, slider}), {}, 4);

    connect(slider, &QSlider::valueChanged, this, [this, usual](int place) {
        const double factor = place == -farthest ? 0 : std::exp2(1.0 * place / stepsToDouble);
        m_text->setText(numberText(roundedTo(2, usual * factor)));
    });
    connect(m_text, &QLineEdit::textEdited, this, [slider, usual](const QString& text) {
        const double factor = std::clamp(numberFrom(text).value_or(usual) / usual, 1e-9, 1e9);
        const QSignalBlocker quietly(slider);
        slider->setValue(qRound(std::log2(factor) * stepsToDouble));
    });
    connect(m_text, &QLineEdit::textChanged, &form, &ShapingForm::changed);
}

double LengthInput::value() const {
    return lengthTypedIn(*m_text);
}

} // namespace colisa
