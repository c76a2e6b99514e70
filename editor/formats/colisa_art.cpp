// Reads and writes the key "art" of a scene file.
#include "common/overloaded.hpp"
#include "formats/colisa_extras.hpp"
#include "formats/json_writing.hpp"
#include "scene/validation.hpp"

#include <QByteArrayList>

namespace colisa {
namespace {

Argb colorIn(const JsonNode& node) {
    bool isValid = false;
    const Argb color = QByteArray::fromStdString(node.asString()).mid(1).toUInt(&isValid, 16);
    if (!isValid || node.text.size() != 9 || node.text[0] != '#') {
        node.expected(Message::tr("a colour, as #aarrggbb"));
    }
    return color;
}

std::string colorText(Argb color) {
    return '#' + QByteArray::number(color, 16).rightJustified(8, '0').toStdString();
}

template <class Items>
std::uint32_t indexInto(const Items& items, const JsonNode& node) {
    return static_cast<std::uint32_t>(node.asWhole(0, std::ssize(items) - 1));
}

/// Returns the points, or throws PlacedError if a shape could not have them, as when one is beyond
/// 1e30.
std::vector<Vec2> checkedPoints(const JsonNode& owner, std::vector<Vec2> points) {
    if (const std::optional<Message> problem = problemWith(Polyline{points})) {
        throw PlacedError(owner.offset, *problem);
    }
    return points;
}

Vec2 pointOf(const JsonNode& owner, const char* key) {
    const JsonNode* member = owner.find(key);
    return member ? checkedPoints(*member, {member->asPoint()}).front() : Vec2{0, 0};
}

std::vector<Vec2> pointListIn(const JsonNode& node) {
    std::vector<Vec2> points;
    for (const JsonNode& point : node.asArray()) {
        points.push_back(point.asPoint());
    }
    return checkedPoints(node, std::move(points));
}

ArtLayer artLayerIn(const JsonNode& node) {
    ArtLayer layer{.name = node.asObject().required("name").asString(),
                   .hidden = node.flag("hidden"),
                   .locked = node.flag("locked"),
                   .isBackdrop = node.flag("backdrop"),
                   .opacity = std::clamp(node.numberOr("opacity", 1), 0.0, 1.0),
                   .shift = pointOf(node, "shift"),
                   .scale = node.numberOr("scale", 1)};
    if (layer.scale <= 0 || layer.scale > largestNumber) {
        node.required("scale").expected(Message::tr("a number above zero"));
    }
    return layer;
}

Sprite spriteIn(const JsonNode& node, const std::vector<ArtImage>& images) {
    Sprite sprite{.frame = {pointOf(node.asObject(), "across"), pointOf(node, "down"),
                            pointOf(node, "corner")}};
    if (const JsonNode* image = node.find("image")) {
        sprite.image = indexInto(images, *image);
    }
    if (node.find("to")) {
        sprite.part = Aabb{pointOf(node, "from"), pointOf(node, "to")};
    }
    if (const JsonNode* tint = node.find("tint")) {
        sprite.tint = colorIn(*tint);
    }
    if (const JsonNode* outline = node.find("outline")) {
        sprite.outline = pointListIn(*outline);
    }
    return sprite;
}

ArtOwner ownerIn(const JsonNode& node) {
    const JsonNode& kind = node.asObject().required("kind");
    std::optional<Geometry> geometry = blankGeometry(kind.asString());
    if (!geometry) {
        kind.expected(Message::tr("a kind of shape"));
    }
    forEachField(*geometry,
                 Overloaded{[&](const char* key, double& field) { field = node.numberOr(key, 0); },
                            [&](const char* key, Vec2& field) { field = pointOf(node, key); },
                            [&](const char* key, std::vector<Vec2>& field) {
                                field = pointListIn(node.required(key));
                            }});
    return {node.required("id").asWhole(), std::move(*geometry)};
}

void placeRun(const JsonNode& node, const Art& art, ArtPieces& pieces) {
    const ArtRun run{.layer = indexInto(art.layers, node.asObject().required("layer")),
                     .start = pointOf(node, "at"),
                     .step = pointOf(node, "step")};
    const JsonNode* owner = node.find("follows");
    const JsonNode& numbers = node.required("sprites");
    std::uint32_t index = 0;
    for (const QByteArray& word : QByteArray::fromStdString(numbers.asString()).split(' ')) {
        bool isNumber = false;
        const std::uint32_t sprite = word.toUInt(&isNumber);
        if (!isNumber || sprite >= pieces.sprites.size() || (owner && index > 0) ||
            pieces.placed.size() > 2 * ArtPieces::mostPlaced) {
            numbers.expected(Message::tr("the numbers of sprites, separated by spaces"));
        }
        pieces.place(run.layer, sprite, run.placeOf(index++),
                     owner ? std::optional(ownerIn(*owner)) : std::nullopt);
    }
}

void addImage(ObjectWriter& object, const ArtImage& image) {
    object.add("path", image.path);
    if (image.clearColor) {
        object.add("clear", colorText(*image.clearColor));
    }
}

void addArtLayer(ObjectWriter& object, const ArtLayer& layer) {
    object.add("name", layer.name);
    object.addFlag("hidden", layer.hidden);
    object.addFlag("locked", layer.locked);
    object.addFlag("backdrop", layer.isBackdrop);
    if (layer.opacity != 1) {
        object.add("opacity", layer.opacity);
    }
    if (layer.frame() != Affine{}) {
        object.add("shift", layer.shift);
        object.add("scale", layer.scale);
    }
}

void addSprite(ObjectWriter& object, const Sprite& sprite) {
    if (sprite.image) {
        object.key("image") += std::to_string(*sprite.image);
    }
    if (sprite.part) {
        object.add("from", sprite.part->min);
        object.add("to", sprite.part->max);
    }
    object.add("corner", sprite.frame.shift);
    object.add("across", sprite.frame.x);
    object.add("down", sprite.frame.y);
    if (sprite.tint != opaqueWhite) {
        object.add("tint", colorText(sprite.tint));
    }
    object.addUnlessEmpty("outline", sprite.outline);
}

void addRun(const ArtPieces& pieces, ObjectWriter& object, const ArtRun& run) {
    object.key("layer") += std::to_string(run.layer);
    object.add("at", run.start);
    if (run.count > 1) {
        object.add("step", run.step);
    }
    std::string numbers;
    for (const std::uint32_t sprite : std::span(pieces.placed).subspan(run.first, run.count)) {
        numbers.append(numbers.empty() ? "" : " ").append(std::to_string(sprite));
    }
    object.add("sprites", numbers);
    if (run.owner) {
        appendObject(object.key("follows"), [&](ObjectWriter& owner) {
            owner.key("id") += std::to_string(pieces.owners[*run.owner].shape);
            addGeometry(owner, pieces.owners[*run.owner].geometry);
        });
    }
}

} // namespace

std::optional<Art> readArt(const JsonNode& node) {
    if (node.type != JsonNode::Object || !node.find("sprites") || !node.find("runs")) {
        return std::nullopt;
    }
    Art art;
    for (const JsonNode& image : node.required("images").asArray()) {
        const JsonNode* clear = image.asObject().find("clear");
        art.images.push_back({image.required("path").asString(),
                              clear ? std::optional(colorIn(*clear)) : std::nullopt});
    }
    for (const JsonNode& layer : node.required("layers").asArray()) {
        art.layers.push_back(artLayerIn(layer));
    }
    ArtPieces pieces;
    for (const JsonNode& sprite : node.required("sprites").asArray()) {
        pieces.sprites.push_back(spriteIn(sprite, art.images));
    }
    for (const JsonNode& run : node.required("runs").asArray()) {
        placeRun(run, art, pieces);
    }
    art.pieces = std::move(pieces);
    return art.empty() ? std::nullopt : std::optional(std::move(art));
}

std::string artJson(const Art& art) {
    std::string json = "{\n    ";
    ObjectWriter root(json, ",\n    ");
    appendLines(root.key("images"), 2, art.images, addImage);
    appendLines(root.key("layers"), 2, art.layers, addArtLayer);
    appendLines(root.key("sprites"), 2, art.pieces->sprites, addSprite);
    appendLines(root.key("runs"), 2, art.pieces->runs,
                std::bind_front(addRun, std::cref(*art.pieces)));
    return json + "\n  }";
}

} // namespace colisa
