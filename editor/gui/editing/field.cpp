#include "gui/editing/field.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/number_text.hpp"
#include "scene/validation.hpp"
#include "translation/text.hpp"

#include <QKeyEvent>

namespace colisa {

Field::Field(const Preferences& preferences, Accept accept) : m_preferences(preferences) {
    setMinimumWidth(40);
    connect(this, &QLineEdit::editingFinished, this, [this, accept = std::move(accept)] {
        if (isModified()) {
            setModified(false);
            setProblem(accept(text()));
        }
    });
}

Field::Accept Field::number(std::function<std::optional<Message>(double)> accept) {
    return [accept = std::move(accept)](const QString& text) {
        const std::optional<double> value = numberFrom(text);
        return value ? accept(*value)
                     : Message::tr("%1 is not a number").arg(inQuotes(text.toStdString()));
    };
}

void Field::showValue(const std::optional<QString>& value, bool dropTyping) {
    const bool same = std::exchange(m_value, value) == value;
    if (!dropTyping && (isModified() || (m_refused && same))) {
        return;
    }
    setProblem(std::nullopt);
    setPlaceholderText(value ? QString() : tr("mixed"));
    if (text() != value.value_or("") || isModified()) {
        setText(value.value_or(""));
        setCursorPosition(0);
    }
    setToolTip(text().size() > 10 ? plainToolTip(text()) : QString());
}

void Field::setProblem(const std::optional<Message>& problem) {
    if (m_refused || problem) {
        m_refused = problem.has_value();
        setTextColor(*this, problem ? m_preferences.theme().colliding : QColor());
        Q_EMIT refused(problem ? toQString(*problem) : QString());
    }
}

void Field::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && (isModified() || m_refused)) {
        showValue(std::optional(m_value), true);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

double lengthTypedIn(const QLineEdit& field) {
    const std::optional<double> number = numberFrom(field.text());
    if (!number || *number < 0 || *number > largestNumber) {
        throw Error(Message::tr("%1 must be a number from %2 to %3, not %4")
                        .arg(field.accessibleName().toStdString(), 0, largestNumber,
                             inQuotes(field.text().toStdString())));
    }
    return *number;
}

} // namespace colisa
