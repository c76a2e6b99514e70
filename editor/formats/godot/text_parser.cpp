#include "formats/godot/text_resource.hpp"
#include "formats/import_checks.hpp"
#include "formats/text_encoding.hpp"

namespace colisa::godot {
namespace {

bool isInWord(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') ||
           std::string_view("_.+-#").find(letter) != std::string_view::npos;
}

std::optional<double> numberSpelt(std::string_view word) {
    if (word == "inf" || word == "-inf" || word == "inf_neg" || word == "nan" || word == "-nan") {
        return HUGE_VAL; // which is refused wherever a number is used
    }
    return parseNumber(word);
}

class TextParser {
public:
    explicit TextParser(TextResource& file) : m_file(file), m_text(viewOf(file.text)) {}

    void parse() {
        m_file.sections.push_back({here()});
        while (next() != '\0') {
            if (skip('[')) {
                m_file.sections.push_back(section());
            } else {
                readProperty(m_file.sections.back().properties, "=\n");
            }
        }
    }

private:
    Place here() const { return {&m_file, m_at}; }
    char current() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }

    /// Passes over white space and comments.
    char next() {
        for (;; ++m_at) {
            if (current() == ';') {
                m_at = std::min(m_text.find_first_of("\r\n", m_at), m_text.size());
            }
            if (current() != ' ' && current() != '\t' && current() != '\r' && current() != '\n') {
                return current();
            }
        }
    }

    bool skip(char wanted) {
        const bool isNext = next() == wanted;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    [[noreturn]] void expected(const Message& what) const {
        if (m_at >= m_text.size()) {
            here().fail(Message::tr("the file ends too soon; it may have been cut short"));
        }
        Value{here()}.expected(what);
    }

    void require(char wanted) {
        if (!skip(wanted)) {
            expected(Message::verbatim(inQuotes(std::string(1, wanted))));
        }
    }

    std::string_view word() {
        next();
        const std::size_t start = m_at;
        while (isInWord(current())) {
            ++m_at;
        }
        return m_text.substr(start, m_at - start);
    }

    void count() {
        constexpr std::size_t mostValues = 5'000'000;
        if (++m_values > mostValues) {
            here().fail(
                Message::tr("it has more than %1 values, which is the limit").arg(mostValues));
        }
    }

    Section section() {
        count();
        Section made{{&m_file, m_at - 1}, std::string(word())};
        while (!skip(']')) {
            readProperty(made.header, "=]\n");
        }
        return made;
    }

    /// A key that is not in quotes runs up to one of `ends`.
    void readProperty(Values& values, const char* ends) {
        std::string key;
        if (next() == '"') {
            key = string();
        } else {
            const std::size_t end = std::min(m_text.find_first_of(ends, m_at), m_text.size());
            key = viewOf(QByteArrayView(m_text.substr(m_at, end - m_at)).trimmed());
            if (end < m_text.size() && m_text[end] != '=') {
                expected(Message::tr("a name, \"=\" and a value"));
            }
            m_at = end;
        }
        require('=');
        values.insert_or_assign(std::move(key), value(0));
    }

    /// It may span lines. Code points are written as \uXXXX or \UXXXXXX.
    std::string string() {
        QString text;
        for (++m_at; current() != '"';) {
            const std::size_t end = m_text.find_first_of("\"\\", m_at);
            if (end == std::string_view::npos ||
                (m_text[end] == '\\' && end + 1 == m_text.size())) {
                m_at = m_text.size();
                expected({});
            }
            text += QString::fromUtf8(m_text.substr(m_at, end - m_at));
            m_at = end;
            if (current() == '\\') {
                text += escape();
            }
        }
        ++m_at;
        return text.toStdString();
    }

    QString escape() {
        const char letter = m_text[m_at + 1];
        if (letter != 'u' && letter != 'U') {
            const std::size_t which = std::string_view("btnfr").find(letter);
            const bool isPlain = which == std::string_view::npos;
            const bool isAscii = (static_cast<unsigned char>(letter) & 0x80U) == 0;
            m_at += isAscii ? 2 : 1;
            return isAscii ? QString(QLatin1Char(isPlain ? letter : "\b\t\n\f\r"[which]))
                           : QString();
        }
        const std::size_t length = letter == 'u' ? 4 : 6;
        const std::string_view digits = m_text.substr(m_at + 2, length);
        std::uint32_t code = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr !=
                digits.data() + digits.size() ||
            digits.size() != length) {
            expected(Message::tr("an escape, such as \\\\ for a backslash"));
        }
        m_at += 2 + length;
        const char32_t point = code;
        return letter == 'u' ? QString(QChar(static_cast<char16_t>(code)))
                             : QString::fromUcs4(&point, 1);
    }

    /// A colon separates too, as in a dictionary and in Object(Type, "key": value).
    void readItems(Value& into, char closer, std::size_t depth) {
        checkNesting(depth, m_at);
        while (!skip(closer)) {
            const std::size_t start = m_at;
            // The numbers of a packed array are far too many to have a Value each.
            if (const auto number = into.kind == Value::Call ? numberSpelt(word()) : std::nullopt) {
                into.numbers.push_back(*number);
            } else {
                m_at = start;
                into.items.push_back(value(depth + 1));
            }
            if (!skip(',') && !skip(':') && next() != closer) {
                expected(Message::tr("a comma or %1").arg(std::string(1, closer)));
            }
        }
    }

    Value value(std::size_t depth) {
        count();
        next();
        Value made{here()};
        if (const std::string_view rest = m_text.substr(m_at);
            rest.starts_with('"') || rest.starts_with("&\"") || rest.starts_with("^\"") ||
            rest.starts_with("@\"")) {
            m_at += rest.starts_with('"') ? 0 : 1;
            made.kind = Value::Text;
            made.text = string();
        } else if (skip('[') || skip('{')) {
            made.kind = rest.starts_with('[') ? Value::List : Value::Dictionary;
            readItems(made, rest.starts_with('[') ? ']' : '}', depth);
        } else {
            readNamed(made, depth);
        }
        return made;
    }

    void readNamed(Value& made, std::size_t depth) {
        const std::string_view name = word();
        if (name.empty()) {
            expected(Message::tr("a value"));
        }
        if (const std::optional<double> number = numberSpelt(name)) {
            made.kind = Value::Number;
            made.number = *number;
        } else if (name == "true" || name == "false") {
            made.kind = Value::Boolean;
            made.number = name == "true" ? 1 : 0;
        } else if (name != "null" && name != "nil") {
            readCall(made, name, depth);
        }
    }

    /// A typed list, as in Array[int]([1, 2]), is read as the list itself, and a dictionary too.
    void readCall(Value& made, std::string_view name, std::size_t depth) {
        const bool isTyped = (name == "Array" || name == "Dictionary") && current() == '[';
        if (Value types; isTyped && skip('[')) {
            readItems(types, ']', depth);
        }
        made.text = name;
        made.kind = skip('(') ? Value::Call : Value::Text; // a type's name may stand alone
        if (made.kind == Value::Call) {
            readItems(made, ')', depth);
        }
        if (isTyped && made.items.size() == 1) {
            made = Value(std::move(made.items.front()));
        }
    }

    TextResource& m_file;
    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_values = 0;
};

} // namespace

std::unique_ptr<TextResource> parseTextResource(QByteArray text, const QString& path) {
    auto file = std::make_unique<TextResource>(TextResource{path, std::move(text), {}});
    try {
        TextParser(*file).parse();
    } catch (const PlacedError& error) {
        Place{file.get(), error.offset()}.fail(error.message());
    }
    return file;
}

} // namespace colisa::godot
