#include "support/message.hpp"

namespace colisa {

Message::Message() = default;
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::tr(const char* pattern) {
    Message message = verbatim(pattern);
    message.m_isTemplate = true;
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.m_text = std::move(text);
    return message;
}

void Message::append(Message argument) {
    m_arguments.push_back(std::move(argument));
}

Error::Error(Message message) : m_message(std::move(message)), m_english(m_message.english()) {}

std::string Message::render(const Translator& translate) const {
    if (!m_isTemplate) {
        return m_text;
    }
    const std::string pattern = translate(m_text);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto place = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && place < m_arguments.size()) {
            text += m_arguments[place].render(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string Message::english() const {
    return render([](const std::string& pattern) { return pattern; });
}

Message describeCurrentException() {
    const Message bug = Message::tr("A bug in colisa stopped this step (%1)");
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message::tr("There is not enough memory for this scene");
    } catch (const std::exception& error) {
        return bug.arg(error.what());
    } catch (...) {
        return bug.arg("?");
    }
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    std::string quoted = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool startsCharacter = (byte & 0xC0U) != 0x80U;
        if (quoted.size() > longest && startsCharacter) {
            quoted += "...";
            break;
        }
        if (byte < 0x20 || byte == 0x7F) {
            quoted += {'^', static_cast<char>(byte ^ 0x40U)};
        } else {
            quoted += character;
        }
    }
    return quoted + '"';
}

std::string listOf(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

} // namespace colisa
