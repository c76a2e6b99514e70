#pragma once

#include "scene/validation.hpp"

namespace colisa {

/// Counts what an import makes, since a small file can ask for a huge scene.
class ImportBudget {
public:
    static constexpr std::size_t mostVertices = 50'000'000;
    static constexpr std::size_t mostTextBytes = std::size_t{1} << 30U;

    /// Throws Error past a limit. `textBytes` is of names and properties.
    void spend(std::size_t shapes, std::size_t vertices, std::size_t textBytes = 0) {
        if (m_shapes += shapes; m_shapes > mostShapes) {
            throw Error(
                Message::tr("there are more than %1 shapes, which is the limit").arg(mostShapes));
        }
        if (m_vertices += vertices; m_vertices > mostVertices) {
            throw Error(Message::tr("there are more than %1 vertices, which is the limit")
                            .arg(mostVertices));
        }
        if (m_textBytes += textBytes; m_textBytes > mostTextBytes) {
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

/// Of brackets, elements and collections.
inline constexpr std::size_t deepestNesting = 200;

} // namespace colisa
