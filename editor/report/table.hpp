// A table of results, which the window, the terminal and reports each show in their own way.
#pragma once

#include "compare/timing.hpp"
#include "support/message.hpp"

#include <optional>

namespace colisa {

struct TableColumn {
    enum Kind : std::uint8_t {
        Text,
        Number,
        Time,    ///< In text it is in ms. The window gives each cell the unit that suits it.
        TimeBar, ///< The same, and the window draws it as a bar with its spread.
        Spread,  ///< The range of the times. The window hides it, since its bar shows that.
    };

    Message title;
    Kind kind = Text;
    Message help{};        ///< What the column means.
    bool isDetail = false; ///< A table with little room can do without it.

    /// The title for a table in text, where a time's unit is given once.
    Message heading() const;
};

struct TableCell {
    enum Tone : std::uint8_t {
        Plain,
        Good,
        Bad,
        Doubtful, ///< No fault, but not to be taken at face value.
    };

    TableCell(Message shown = {}, Message explanation = {}, Tone shownAs = Plain)
        : text(std::move(shown)), help(std::move(explanation)), tone(shownAs) {}

    /// Holds a number, or text that is shown as it is.
    template <class Value>
    static TableCell of(const Value& value) {
        return Message::tr("%1").arg(value);
    }

    static TableCell ofTime(const Timing& ms);
    static TableCell ofTime(double ms) { return ofTime({ms, ms, ms}); }

    Message text;
    Message help;
    Tone tone;
    std::optional<Timing> ms;
};

struct Table {
    std::vector<TableColumn> columns;
    std::vector<std::vector<TableCell>> rows{}; ///< A row may stop short.

    bool isNumber(std::size_t column) const { return columns.at(column).kind != TableColumn::Text; }

    /// The headings, and then each row.
    std::vector<std::vector<Message>> asText() const;
};

/// To three digits, in ns, µs, ms or s.
Message durationText(double ms);

} // namespace colisa
