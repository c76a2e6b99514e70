// Godot's text syntax, which scenes, resources and project files share: sections in square
// brackets, each followed by lines of `key = value`.
#pragma once

#include "scene/art.hpp"
#include "support/message.hpp"

#include <QByteArray>
#include <QString>

#include <map>

namespace colisa::godot {

struct TextResource;

/// A place in a file.
struct Place {
    const TextResource* file = nullptr;
    std::size_t offset = 0;

    /// Throws Error, with the file, line and column.
    [[noreturn]] void fail(const Message& cause) const;
};

struct Value : Place {
    /// A call is a name with arguments, such as Vector2(1, 2) or ExtResource("3").
    enum Kind : std::uint8_t { Null, Boolean, Number, Text, List, Dictionary, Call };

    Kind kind = Null;
    double number = 0;
    std::string text{};            ///< Also a call's name.
    std::vector<double> numbers{}; ///< A call's arguments that are numbers.
    /// These are a call's other arguments, a list's items, or a dictionary's keys and values in
    /// turn.
    std::vector<Value> items{};

    /// A dictionary's value under a key that is text, or null.
    const Value* at(std::string_view key) const;

    /// These throw Error for a value of any other form.
    double asNumber() const;
    const std::vector<double>& asNumbers(std::size_t count) const;
    std::vector<Vec2> asPoints() const;
    [[noreturn]] void expected(const Message& what) const;

    /// A vector or a colour becomes a list of numbers, and a resource null.
    std::string toJson() const;
};

using Values = std::map<std::string, Value, std::less<>>;

struct Section : Place {
    std::string tag{};
    Values header{};
    Values properties{};

    /// Returns the header's value for that key as text, or an empty string if it has none.
    std::string word(std::string_view key) const;
};

struct TextResource {
    QString path;
    QByteArray text;
    std::vector<Section> sections; ///< The first has no tag, and holds what precedes the others.
};

/// The result points to itself, and so cannot be moved. Throws Error.
std::unique_ptr<TextResource> parseTextResource(QByteArray text, const QString& path);

/// The properties of a resource, or of a node with its overrides. A file leaves out any that has
/// its default value, so the getters take Godot's default. They throw Error for a value of the
/// wrong form.
class Properties {
public:
    /// Its values replace any that are here.
    void overrideWith(const Section& section) { m_sections.push_back(&section); }
    const std::vector<const Section*>& sections() const { return m_sections; }

    /// Null if it is absent, or set to null.
    const Value* find(std::string_view key) const;

    double number(std::string_view key, double otherwise = 0) const;
    bool flag(std::string_view key, bool otherwise = false) const;
    Vec2 vector(std::string_view key, Vec2 otherwise = {0, 0}) const;
    std::optional<Aabb> rectangle(std::string_view key) const;
    Argb color(std::string_view key) const;
    std::string text(std::string_view key, const std::string& otherwise = {}) const;
    std::vector<Vec2> points(std::string_view key) const;

    /// Those whose keys start with `prefix`, by the rest of the key.
    std::map<std::string_view, const Value*> under(std::string_view prefix) const;

private:
    std::vector<const Section*> m_sections;
};

} // namespace colisa::godot
