// What readers and writers tell the user: errors with their place in a text, and warnings.
#pragma once

#include "scene/shape.hpp"
#include "support/message.hpp"

#include <QString>

#include <map>

namespace colisa {

/// A fault at a byte offset in a text.
class PlacedError : public Error {
public:
    PlacedError(std::size_t offset, Message cause) : Error(std::move(cause)), m_offset(offset) {}
    std::size_t offset() const { return m_offset; }

private:
    std::size_t m_offset;
};

/// A line and a column, both counted from 1. Lines may end in LF, CR LF or CR.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 1;
};

TextPlace placeIn(std::string_view text, std::size_t offset);

/// Puts the file and the place before `cause`, and also the shape if there is one.
Message messageAt(const QString& path, TextPlace place, const Message& cause,
                  std::optional<ShapeId> id = {});

/// Turns a fault in a file's text into an Error that gives the file, the line and the column.
Error errorInFile(const QString& path, std::string_view text, const PlacedError& error,
                  std::optional<ShapeId> id = {});

/// Collects what an import or an export skipped or approximated. Repeats are merged into one note.
class ImportWarnings {
public:
    /// `place` says where it happened. If the same warning is added again, only its first place is
    /// kept.
    void add(const Message& what, const Message& place = {});
    std::vector<Message> notes() const;

    /// Names something in the file that colisa could not write again, such as "tile layers".
    void addUnwritable(const Message& what);
    const std::vector<Message>& unwritable() const { return m_unwritable; }

private:
    struct Warning {
        Message what;
        Message firstPlace;
        std::size_t count = 0;
    };

    std::vector<Warning> m_warnings;
    std::vector<Message> m_unwritable;
    std::map<std::string, std::size_t> m_indexOf; ///< By the English text.
};

} // namespace colisa
