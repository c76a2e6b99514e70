#include "formats/diagnostics.hpp"
#include "formats/text_encoding.hpp"
#include "formats/wkt_format.hpp"
#include "support/spelling.hpp"

#include <QRegularExpression>

namespace colisa {
namespace {

class WktParser {
public:
    WktParser(std::string_view text, ImportBudget& budget, ImportWarnings& warnings,
              const WktSink& take)
        : m_text(text), m_budget(budget), m_warnings(warnings), m_take(take) {}

    /// Commas, semicolons and quotes may separate geometries, as in a list or a spreadsheet.
    void parseAll() {
        for (next(); m_at < m_text.size(); next()) {
            if (!skip(',') && !skip(';') && !skip('"') && !skip('\'')) {
                geometry(0);
            }
        }
    }

private:
    /// Skips white space and comments, and returns the next character without taking it.
    char next() {
        for (; m_at < m_text.size(); ++m_at) {
            const std::string_view rest = m_text.substr(m_at);
            if (rest.starts_with('#') || rest.starts_with("--") || rest.starts_with("//")) {
                m_at = std::min(m_text.find_first_of("\r\n", m_at), m_text.size()) - 1;
                m_warnings.addUnwritable(Message::tr("comments"));
            } else if (rest.starts_with("\xC2\xA0")) { // no-break spaces come with web pages
                ++m_at;
            } else if (std::string_view(" \t\r\n\f\v").find(rest[0]) == std::string_view::npos) {
                return rest[0];
            }
        }
        return '\0';
    }

    bool skip(char wanted) {
        if (next() != wanted) {
            return false;
        }
        ++m_at;
        return true;
    }

    std::string_view token() {
        next();
        const std::size_t end = m_text.find_first_of(" \t\r\n\f\v(),;=\"'\xC2", m_at);
        return m_text.substr(m_at, std::min(end, m_text.size()) - m_at);
    }

    std::string word() {
        return QByteArrayView(token().substr(0, 40)).toByteArray().toUpper().toStdString();
    }

    bool skipWord(std::string_view wanted) {
        if (word() != wanted) {
            return false;
        }
        m_at += wanted.size();
        return true;
    }

    [[noreturn]] void fail(const Message& expected) {
        const std::string_view found = token().empty() ? m_text.substr(m_at, 1) : token();
        throw PlacedError(
            m_at, found.empty()
                      ? Message::tr("expected %1, but the text ends").arg(expected)
                      : Message::tr("expected %1, but found %2").arg(expected, inQuotes(found)));
    }

    /// Reads EMPTY, or a list in brackets, for each of whose items it calls `item`.
    template <class Item>
    void list(const Item& item) {
        if (skipWord("EMPTY")) {
            m_warnings.add(Message::tr("Empty geometries were skipped"));
            m_warnings.addUnwritable(Message::tr("empty geometries"));
            return;
        }
        if (!skip('(')) {
            fail(Message::tr("an opening bracket, or EMPTY"));
        }
        do {
            item();
        } while (skip(','));
        if (!skip(')')) {
            fail(Message::tr("a comma or %1").arg(")"));
        }
    }

    double number() {
        const std::string_view text = token();
        const std::optional<double> value = parseNumber(text);
        if (!value) {
            fail(Message::tr("a number"));
        }
        m_at += text.size();
        return *value;
    }

    Vec2 coordinate() {
        m_budget.spend(0, 1);
        const Vec2 point{number(), number()};
        int extra = 0;
        for (; extra < 2 && (parseNumber(token()) || word() == "NAN"); ++extra) {
            m_at += token().size();
        }
        // All points must have as many numbers, or a missing comma would be read as a Z value.
        if (m_extra && *m_extra != extra) {
            throw PlacedError(m_at, Message::tr("this point has %1 numbers, but should have %2")
                                        .arg(2 + extra, 2 + *m_extra));
        }
        if (!m_extra.has_value() && extra > 0) {
            noteHeights();
        }
        m_extra = extra;
        return point;
    }

    void noteHeights() {
        m_warnings.add(Message::tr("Z and M values were dropped"));
        m_warnings.addUnwritable(Message::tr("Z and M values"));
    }

    std::vector<Vec2> coordinates() {
        std::vector<Vec2> points;
        list([&] { points.push_back(coordinate()); });
        return points;
    }

    void give(Geometry geometry, std::size_t start) {
        m_budget.spend(1, 0);
        if (const auto problem = problemWith(geometry)) {
            throw PlacedError(start, *problem);
        }
        m_take(std::move(geometry), start);
    }

    void point() {
        const std::size_t start = m_at;
        const std::vector<Vec2> points = coordinates();
        if (points.size() > 1) {
            throw PlacedError(start, Message::tr("a POINT has more than one point"));
        }
        if (!points.empty()) {
            give(Circle{points[0], 0}, start);
        }
    }

    void line() {
        const std::size_t start = m_at;
        if (std::vector<Vec2> points = coordinates(); !points.empty()) {
            give(Polyline{std::move(points)}, start);
        }
    }

    std::vector<Vec2> ring() {
        std::vector<Vec2> points = coordinates();
        if (points.size() > 1 && points.front() == points.back()) {
            points.pop_back();
        } else if (!points.empty()) {
            m_warnings.add(Message::tr("Rings that did not end where they began were closed"));
        }
        return points;
    }

    void polygon() {
        const std::size_t start = m_at;
        std::optional<Polygon> read;
        list([&] {
            if (std::vector<Vec2> points = ring(); !read) {
                read = Polygon{std::move(points)};
            } else if (!points.empty()) {
                read->holes.push_back(std::move(points));
            }
        });
        if (read && !(read->points.empty() && read->holes.empty())) {
            give(std::move(*read), start);
        }
    }

    /// Reads any Z, M or ZM after a type's name, which says how many numbers a point has.
    void readDimensions() {
        m_extra.reset();
        if (const std::string tag = word(); tag == "Z" || tag == "M" || tag == "ZM") {
            m_at += tag.size();
            m_extra = static_cast<int>(tag.size());
            noteHeights();
        }
    }

    /// Reads a geometry's type, and returns its name without any Z or M.
    std::string type() {
        static const std::vector<std::string> types{
            "POINT",      "LINESTRING",      "LINEARRING",   "POLYGON",           "TRIANGLE",
            "MULTIPOINT", "MULTILINESTRING", "MULTIPOLYGON", "GEOMETRYCOLLECTION"};
        if (skipWord("SRID") && skip('=')) {
            number();
            skip(';');
            m_warnings.addUnwritable(Message::tr("its SRID"));
        }
        const std::string name = word();
        for (const std::string& known : types) {
            for (const std::string_view tag : {"", "Z", "M", "ZM"}) {
                if (name == known + std::string(tag)) {
                    m_at += known.size();
                    readDimensions();
                    return known;
                }
            }
        }
        if (name.empty()) {
            fail(Message::tr("a geometry, such as POLYGON"));
        }
        throw PlacedError(m_at, Message::tr("%1 is no geometry that colisa reads. %2")
                                    .arg(inQuotes(token()), suggestNames(name, types)));
    }

    void geometry(std::size_t depth) {
        checkNesting(depth, m_at);
        const std::string name = type();
        if (name.starts_with("MULTI") || name == "GEOMETRYCOLLECTION") {
            m_warnings.add(Message::tr("Each part of a MULTI form or a collection is a shape"));
            m_warnings.addUnwritable(Message::tr("collections of geometries"));
        }
        if (name == "POINT") {
            point();
        } else if (name == "LINESTRING" || name == "LINEARRING") {
            line();
        } else if (name == "POLYGON" || name == "TRIANGLE") {
            polygon();
        } else if (name == "MULTIPOINT") {
            list([&] {
                const std::size_t start = m_at;
                if (next() == '(' || word() == "EMPTY") {
                    point();
                } else {
                    give(Circle{coordinate(), 0}, start);
                }
            });
        } else if (name == "MULTILINESTRING") {
            list([&] { line(); });
        } else if (name == "MULTIPOLYGON") {
            list([&] { polygon(); });
        } else {
            list([&] { geometry(depth + 1); });
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    std::optional<int> m_extra; ///< How many numbers beyond x and y this geometry's points have.
    ImportBudget& m_budget;
    ImportWarnings& m_warnings;
    const WktSink& m_take;
};

} // namespace

bool isWkt(std::string_view text) {
    static const QRegularExpression start(
        R"(^[\s"']*(SRID=\d+;\s*)?((MULTI)?(POINT|LINESTRING|POLYGON)|GEOMETRYCOLLECTION)\s*Z?M?\s*(\(\s*([-+.(\d]|[A-Z]+\s*Z?M?\s*\()|EMPTY))",
        QRegularExpression::CaseInsensitiveOption);
    return start.match(QString::fromUtf8(text.substr(0, 400))).hasMatch();
}

void parseWkt(std::string_view text, ImportBudget& budget, ImportWarnings& warnings,
              const WktSink& take) {
    WktParser(text, budget, warnings, take).parseAll();
}

LoadedScene readWkt(const Input& input) {
    const QByteArray& text = input.bytes;
    LoadedScene loaded;
    Scene& scene = loaded.scene;
    ImportBudget budget;
    ImportWarnings warnings;
    try {
        if (QByteArrayView(text).trimmed().isEmpty()) {
            throw Error(Message::tr("the file is empty"));
        }
        parseWkt(viewOf(text), budget, warnings, [&](Geometry geometry, std::size_t offset) {
            if (scene.size() % 256 == 0) {
                input.progress.advance(static_cast<double>(offset) /
                                       static_cast<double>(text.size()));
            }
            scene.add({.id = scene.highestId() + 1, .geometry = std::move(geometry)});
        });
    } catch (const PlacedError& error) {
        throw errorInFile(input.path, viewOf(text), error, scene.highestId() + 1);
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").arg(input.path.toStdString(), error.message()));
    }
    loaded.notes = warnings.notes();
    loaded.unwritable = warnings.unwritable();
    if (scene.size() == 0) {
        loaded.notes.push_back(Message::tr("The file has no shapes"));
    }
    return loaded;
}

} // namespace colisa
