#pragma once

#include "common/mapped.hpp"
#include "support/numbers.hpp"

#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace colisa {

/// Text for a person, held as an English template and its arguments until it is shown. So code
/// without Qt can make one, a worker can send one, and no argument is ever read as a template.
class Message {
public:
    using Translator = std::function<std::string(const std::string&)>;

    // These are out of line to keep the build quick: thousands of places make messages.
    Message();
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    /// A template with places %1 to %9. The name `tr` is what marks it for lupdate.
    static Message tr(const char* pattern);

    /// Text that is shown as it is.
    static Message verbatim(std::string text);

    /// Fills the next places with strings, numbers or other messages.
    template <class... Arguments>
    Message arg(const Arguments&... arguments) const {
        Message filled = *this;
        (filled.append(from(arguments)), ...);
        return filled;
    }

    bool empty() const { return m_text.empty(); }

    /// Messages of one kind have the same template, whatever is filled in.
    const std::string& pattern() const { return m_text; }
    std::string render(const Translator& translate) const;
    std::string english() const;

    auto fields() { return std::tie(m_text, m_isTemplate, m_arguments); }

private:
    void append(Message argument);

    template <class Value>
    static Message from(const Value& value) {
        if constexpr (std::is_same_v<Value, Message>) {
            return value;
        } else if constexpr (std::is_floating_point_v<Value>) {
            return verbatim(formatNumber(value));
        } else if constexpr (std::is_integral_v<Value>) {
            return verbatim(std::to_string(value));
        } else {
            return verbatim(std::string(std::string_view(value)));
        }
    }

    std::string m_text;
    bool m_isTemplate = false;
    std::vector<Message> m_arguments;
};

/// A failure with a cause that a person can act on.
class Error : public std::exception {
public:
    explicit Error(Message message);

    const Message& message() const { return m_message; }
    const char* what() const noexcept override { return m_english.c_str(); }

private:
    Message m_message;
    std::string m_english;
};

/// Says what went wrong, whatever was thrown. Call it only inside a `catch`.
Message describeCurrentException();

/// `text` in quotes, cut short if it is long, with control characters made visible.
std::string inQuotes(std::string_view text);

/// The names, separated by commas.
std::string listOf(const std::vector<std::string>& names);

} // namespace colisa
