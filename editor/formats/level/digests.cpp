#include "formats/level/digests.hpp"

#include "common/overloaded.hpp"
#include "scene/likeness.hpp"
#include "support/numbers.hpp"

#include <QtEndian>
#define ZLIB_CONST
#include <zlib.h>

#include <bit>

namespace colisa {
namespace {

Digest digestOfGeometry(const Geometry& geometry) {
    std::vector<std::uint64_t> words{qToLittleEndian<quint64>(kindOf(geometry))};
    const auto add = [&](Vec2 point) {
        for (const double number : {point.x, point.y}) {
            words.push_back(qToLittleEndian(std::bit_cast<quint64>(number + 0.0))); // never -0
        }
    };
    const auto addField =
        Overloaded{add,
                   [&](double number) {
                       add({number, 0});
                   },
                   [&](const std::vector<Vec2>& points) { std::ranges::for_each(points, add); }};
    forEachField(geometry, [&](const char* /*key*/, const auto& field) { addField(field); });
    return digestOfText({reinterpret_cast<const char*>(words.data()), 8 * words.size()});
}

/// A program that rewrites a scene may spell a number otherwise, as 1.0 for 1.
Digest digestOfProperty(const RawMember& property) {
    const std::optional<double> number = parseNumber(property.json);
    return digestOfText(number ? formatNumber(*number) : property.json,
                        digestOfText(property.key + '=', ShapeField::Property));
}

} // namespace

Digest digestOfText(std::string_view text, Digest before) {
    const auto* const bytes = reinterpret_cast<const Bytef*>(text.empty() ? "" : text.data());
    return static_cast<Digest>(crc32_z(before, bytes, text.size()));
}

RawMembers propertiesWithMotion(const Shape& shape) {
    RawMembers all = shape.properties;
    if (shape.isStatic) {
        setMember(all, {staticKey, "true"});
    }
    for (const auto& [key, value] : {std::pair("colisa:vx", shape.velocity.x),
                                     {"colisa:vy", shape.velocity.y},
                                     {"colisa:spin", shape.spin}}) {
        if (value != 0) {
            setMember(all, {key, formatNumber(value)});
        }
    }
    return all;
}

std::map<ShapeField, Digest> digestsOf(const Shape& shape) {
    std::map<ShapeField, Digest> digests{
        {{ShapeField::Outline}, digestOfGeometry(shape.geometry)},
        {{ShapeField::Name}, digestOfText(shape.name, ShapeField::Name)},
        {{ShapeField::Layer}, digestOfText(shape.layer, ShapeField::Layer)}};
    for (const RawMember& property : propertiesWithMotion(shape)) {
        digests[{ShapeField::Property, property.key}] = digestOfProperty(property);
    }
    return digests;
}

Digest digestOfKey(std::string_view key) {
    return digestOfText(key, digestOfText("key"));
}

Digest digestOfKeys(const std::map<ShapeField, Digest>& fields) {
    Digest digest = digestOfText("keys");
    for (const auto& [field, value] : fields) {
        digest += field.key == staticKey ? 0 : digestOfKey(field.key);
    }
    return digest;
}

ImportedShape recordOf(const Shape& shape) {
    const std::map<ShapeField, Digest> digests = digestsOf(shape);
    ImportedShape record{
        shape.id, originalOf(shape), {digestOfKeys(digests)}, angleOfBox(shape.geometry)};
    for (const auto& [field, digest] : digests) {
        record.fields.push_back(digest);
        if (field.kind == ShapeField::Property && field.key != staticKey) {
            record.fields.push_back(digestOfKey(field.key));
        }
    }
    return record;
}

Digest digestOfCell(const Shape& shape) {
    Digest digest =
        digestOfText(shape.layer, digestOfText(shape.name, digestOfGeometry(shape.geometry)));
    for (const RawMember& property : propertiesWithMotion(shape)) {
        // A sum does not depend on their order.
        digest += property.key == staticKey ? 0 : digestOfProperty(property);
    }
    return digest;
}

} // namespace colisa
