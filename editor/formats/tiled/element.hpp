// A tree that holds either Tiled's XML or its JSON, using the XML's names.
#pragma once

#include "formats/tiled/properties.hpp"
#include "support/message.hpp"

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>

namespace colisa::tiled {

struct Element {
    std::string tag;
    std::map<std::string, std::string, std::less<>> attributes{};
    std::vector<Element> children{};
    std::string text{};
    std::vector<std::uint32_t> gids{}; ///< Tile data that came as a list, and not as text.
    Properties properties{};
    std::shared_ptr<const QString> file{};
    std::size_t line = 1;

    /// This finds the element in its file again. In XML it is the number of elements before it, and
    /// in JSON it is the byte offset.
    std::size_t position = 0;

    bool has(std::string_view name) const { return attributes.contains(name); }
    std::string attribute(std::string_view name, const std::string& otherwise = {}) const;
    const Element* child(std::string_view wanted) const;

    /// Each throws unless the attribute, or `otherwise` if it is absent or empty, is that kind of
    /// number.
    double number(std::string_view name, double otherwise = 0) const;
    std::int64_t integer(std::string_view name, std::int64_t least, std::int64_t most,
                         std::int64_t otherwise = 0) const;

    /// Its file's name and its line, for a note.
    Message shortPlace() const;

    /// Throws Error, with the element's file and line.
    [[noreturn]] void fail(const Message& cause) const;
};

/// Parses UTF-8 text as XML or as JSON, whichever it starts like. Throws Error.
Element parseDocument(const QByteArray& text, const QString& path);
Element parseXml(const QByteArray& bytes, const std::shared_ptr<const QString>& file);
Element parseJson(std::string_view text, const std::shared_ptr<const QString>& file);

using CellVisitor = std::function<void(std::int64_t column, std::int64_t row, std::uint32_t gid)>;

/// How many cells the layer says that it has. Throws Error if that is past the limit.
std::int64_t cellsClaimed(const Element& layer);

/// Visits the filled cells as they are decoded, and keeps none. Throws Error for damaged data, or
/// for more or fewer cells than are claimed.
void forEachCell(const Element& layer, const CellVisitor& visit);

} // namespace colisa::tiled
