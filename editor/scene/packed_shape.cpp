#include "scene/packed_shape.hpp"

#include <bit>
#include <cstring>

namespace colisa {
namespace {

/// The second word. The parts that most shapes lack are left out unless it says that they follow.
struct PackedHeader {
    std::uint32_t holes;
    std::uint8_t kind;
    bool isStatic;
    bool hasMotion;
    bool hasText;
};

class WordWriter {
public:
    explicit WordWriter(PackedShape& words) : m_words(words) { m_words.clear(); }

    template <class Word>
    void put(Word word) {
        m_words.push_back(std::bit_cast<std::uint64_t>(word));
    }
    void put(Vec2 point) {
        put(point.x);
        put(point.y);
    }
    void put(const std::string& text) {
        put(std::uint64_t{text.size()});
        const std::size_t start = m_words.size();
        m_words.resize(start + (text.size() + 7) / 8);
        std::memcpy(m_words.data() + start, text.data(), text.size());
    }
    void put(const RawMember& member) {
        put(member.key);
        put(member.json);
    }
    template <class Item>
    void put(const std::vector<Item>& items) {
        put(std::uint64_t{items.size()});
        for (const Item& item : items) {
            put(item);
        }
    }

private:
    PackedShape& m_words;
};

class WordReader {
public:
    explicit WordReader(const PackedShape& words) : m_next(words.data()) {}

    template <class Word>
    void get(Word& word) {
        word = std::bit_cast<Word>(*m_next++);
    }
    void get(Vec2& point) {
        get(point.x);
        get(point.y);
    }
    void get(std::string& text) {
        const std::size_t size = *m_next++;
        text.assign(reinterpret_cast<const char*>(m_next), size);
        m_next += (size + 7) / 8;
    }
    void get(RawMember& member) {
        get(member.key);
        get(member.json);
    }
    template <class Item>
    void get(std::vector<Item>& items) {
        items.resize(*m_next++);
        for (Item& item : items) {
            get(item);
        }
    }

private:
    const std::uint64_t* m_next;
};

/// Calls `visit` with each part that follows the header, in order.
template <class MaybeConstShape, class Visit>
void forEachPackedPart(MaybeConstShape& shape, PackedHeader header, const Visit& visit) {
    forEachField(shape.geometry, [&](const char* /*key*/, auto& field) { visit(field); });
    if (header.hasMotion) {
        visit(shape.velocity);
        visit(shape.spin);
    }
    if (header.hasText) {
        visit(shape.name);
        visit(shape.layer);
        visit(shape.properties);
        visit(shape.unknown);
    }
}

} // namespace

void packShape(const Shape& shape, PackedShape& packed) {
    const auto* polygon = std::get_if<Polygon>(&shape.geometry);
    const PackedHeader header{.holes =
                                  polygon ? static_cast<std::uint32_t>(polygon->holes.size()) : 0,
                              .kind = static_cast<std::uint8_t>(kindOf(shape.geometry)),
                              .isStatic = shape.isStatic,
                              .hasMotion = shape.velocity != Vec2{0, 0} || shape.spin != 0,
                              .hasText = !shape.name.empty() || !shape.layer.empty() ||
                                         !shape.properties.empty() || !shape.unknown.empty()};
    WordWriter writer(packed);
    writer.put(shape.id);
    writer.put(header);
    forEachPackedPart(shape, header, [&](const auto& part) { writer.put(part); });
}

Shape unpackShape(const PackedShape& packed) {
    if (packed.empty()) {
        return Shape::none();
    }
    Shape shape;
    PackedHeader header{};
    WordReader reader(packed);
    reader.get(shape.id);
    reader.get(header);
    shape.isStatic = header.isStatic;
    shape.geometry = blankGeometry(header.kind);
    if (auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
        polygon->holes.resize(header.holes);
    }
    forEachPackedPart(shape, header, [&](auto& part) { reader.get(part); });
    return shape;
}

} // namespace colisa
