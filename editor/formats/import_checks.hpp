// The limits and checks that the readers share.
#pragma once

#include "formats/diagnostics.hpp"
#include "scene/validation.hpp"
#include "support/spelling.hpp"

#include <charconv>
#include <set>

namespace colisa {

/// Counts what an import makes, since a small file can ask for a huge scene.
class ImportBudget {
public:
    static constexpr std::size_t mostVertices = 50'000'000;
    static constexpr std::size_t mostTextBytes = std::size_t{1} << 30U;

    /// Throws Error past a limit. `textBytes` is the size of the names and properties.
    void spend(std::size_t shapes, std::size_t vertices, std::size_t textBytes = 0) {
        m_shapes += shapes;
        m_vertices += vertices;
        m_textBytes += textBytes;
        if (m_shapes > mostShapes) {
            throw Error(tooManyShapes());
        }
        if (m_vertices > mostVertices) {
            throw Error(Message::tr("there are more than %1 vertices, which is the limit")
                            .arg(mostVertices));
        }
        if (m_textBytes > mostTextBytes) {
            throw Error(
                Message::tr("the shapes' names and properties pass the limit of 1 GiB in all"));
        }
    }

    static std::size_t bytesOf(const RawMembers& members) {
        std::size_t bytes = 0;
        for (const RawMember& member : members) {
            bytes += sizeof member + member.key.size() + member.json.size();
        }
        return bytes;
    }

private:
    std::size_t m_shapes = 0;
    std::size_t m_vertices = 0;
    std::size_t m_textBytes = 0;
};

/// Returns `text` as a whole number of 64 bits, if it is one. If it is not plain digits, as in 7.0,
/// its parsed `value` is used instead, and that is exact only up to 53 bits.
inline std::optional<std::int64_t> wholeNumber(std::string_view text, std::optional<double> value) {
    std::int64_t integer = 0;
    const char* const end = text.data() + text.size();
    if (const auto read = std::from_chars(text.data(), end, integer); read.ptr == end) {
        return read.ec == std::errc() ? std::optional(integer) : std::nullopt;
    }
    const bool isWhole = value && *value == std::floor(*value) && std::abs(*value) <= 0x1p53;
    return isWhole ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

/// The limit for JSON's brackets, XML's elements and WKT's collections.
inline constexpr std::size_t deepestNesting = 200;

inline void checkNesting(std::size_t depth, std::size_t offset) {
    if (depth == deepestNesting) {
        throw PlacedError(offset,
                          Message::tr("brackets are nested more than %1 deep, which is the limit")
                              .arg(deepestNesting));
    }
}

/// Throws `complaint`, filled in, if an option asks for a layer that the file does not have.
inline void checkLayerNames(const QString& path, const std::vector<std::string>& asked,
                            const std::set<std::string>& known,
                            const Message& complaint = Message::tr("%1 has no layer %2. %3")) {
    for (const std::string& name : asked) {
        if (!known.contains(name)) {
            throw Error(complaint.arg(path.toStdString(), inQuotes(name),
                                      suggestNames(name, {known.begin(), known.end()})));
        }
    }
}

} // namespace colisa
