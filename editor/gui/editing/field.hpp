#pragma once

#include "gui/preferences.hpp"
#include "support/message.hpp"

#include <QLineEdit>

#include <optional>

namespace colisa {

/// Edits a value as a line of text. Refused text stays, in red, until mended or Esc is pressed.
class Field : public QLineEdit {
    Q_OBJECT

public:
    /// Returns why the text was refused, if it was.
    using Accept = std::function<std::optional<Message>(const QString&)>;

    Field(const Preferences& preferences, Accept accept);

    /// No value means that the selected shapes differ. Nothing that is being typed is overwritten,
    /// unless `dropTyping`.
    void showValue(const std::optional<QString>& value, bool dropTyping);

    /// For `Accept`: passes a number on, and refuses any other text.
    static Accept number(std::function<std::optional<Message>(double)> accept);

Q_SIGNALS:
    /// Empty once there is no longer a problem.
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setProblem(const std::optional<Message>& problem);

    const Preferences& m_preferences;
    std::optional<QString> m_value;
    bool m_refused = false;
};

/// Throws Error, with the field's accessible name, unless it holds a number that is not negative.
double lengthTypedIn(const QLineEdit& field);

} // namespace colisa
