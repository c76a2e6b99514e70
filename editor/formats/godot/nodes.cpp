#include "formats/godot/nodes.hpp"

#include "formats/level/screen_shapes.hpp"

#include <QFileInfo>

#include <numbers>

namespace colisa::godot {
namespace {

bool isControl(const Node& node) {
    constexpr auto endings = std::to_array<std::string_view>(
        {"Control", "Container", "Rect", "Button", "Label", "Panel", "Bar", "Edit", "Slider",
         "Separator", "List", "Tree", "Box", "Picker"});
    return node.type != "TouchScreenButton" &&
           std::ranges::any_of(endings,
                               [&](std::string_view end) { return node.type.ends_with(end); });
}

/// Godot stores radians in single precision, so its quarter turn is not quite one.
Affine turnBy(double radians) {
    const double degrees = radians * 180 / std::numbers::pi;
    const double quarters = 90 * std::round(degrees / 90);
    if (!std::isfinite(degrees)) {
        return {};
    }
    return Affine::rotation(std::abs(degrees - quarters) < 2e-5 ? quarters : withoutNoise(degrees));
}

/// Returns the child of that name, or null. If other instances share the child, it is copied first,
/// so that it can be changed. The search starts from the newest child, which is the likeliest.
Node* ownChild(Node& parent, std::string_view name) {
    const auto found = std::find_if(parent.children.rbegin(), parent.children.rend(),
                                    [&](const auto& child) { return child->name == name; });
    if (found == parent.children.rend()) {
        return nullptr;
    }
    if (found->use_count() > 1) {
        *found = std::make_shared<Node>(**found);
    }
    return found->get();
}

} // namespace

bool Node::isBody() const {
    return type.ends_with("Body2D") || type == "Area2D" || type == "PhysicalBone2D";
}

bool Node::isCanvasItem() const {
    constexpr auto others =
        std::to_array<std::string_view>({"TileMap", "TileMapLayer", "CanvasGroup", "CanvasModulate",
                                         "ParallaxLayer", "BackBufferCopy", "TouchScreenButton"});
    return (type.ends_with("2D") && type != "NavigationAgent2D") ||
           std::ranges::count(others, type) > 0 || isControl(*this);
}

Affine Node::transform() const {
    if (const Value* whole = properties.find("transform"); whole && whole->text == "Transform2D") {
        const std::vector<double>& six = whole->asNumbers(6);
        return {{six[0], six[1]}, {six[2], six[3]}, {six[4], six[5]}};
    }
    const double rotation = properties.number("rotation", properties.number("rotation_degrees") *
                                                              std::numbers::pi / 180);
    const Vec2 scale = properties.vector("scale", {1, 1});
    Affine own{turnBy(rotation).x * scale.x,
               turnBy(rotation + properties.number("skew")).y * scale.y,
               properties.vector("position")};
    if (isControl(*this)) {
        const Vec2 pivot = properties.vector("pivot_offset");
        own.shift = Vec2{properties.number("offset_left"), properties.number("offset_top")} +
                    pivot - own.along(pivot);
    }
    return own;
}

const Node* Scenes::instanced(const Value& reference) {
    static const QStringList models{"glb", "gltf", "blend", "fbx", "dae", "obj"};
    if (models.contains(QFileInfo(m_project.pathOf(reference)).suffix(), Qt::CaseInsensitive)) {
        return nullptr;
    }
    const ResourceFile& file = m_project.fileOf(reference);
    const std::string name = inQuotes(QFileInfo(file.text->path).fileName().toStdString());
    if (std::ranges::count(m_beingBuilt, &file) > 0) {
        reference.fail(Message::tr("the scene %1 instances itself").arg(name));
    }
    if (m_beingBuilt.size() > longestFileChain) {
        reference.fail(Message::tr("%1 names itself, or is one of a chain of more than %2 files")
                           .arg(name, longestFileChain));
    }
    return &rootOf(file);
}

std::shared_ptr<Node> Scenes::makeNode(const Section& section) {
    auto node = std::make_shared<Node>();
    node->type = section.word("type");
    if (const auto instance = section.header.find("instance"); instance != section.header.end()) {
        if (const Node* root = instanced(instance->second)) {
            *node = *root;
            node->instanceOf =
                QFileInfo(m_project.pathOf(instance->second)).completeBaseName().toStdString();
        }
    }
    node->name = section.word("name");
    node->properties.overrideWith(section);
    return node;
}

void Scenes::attach(Node& root, const Section& section) {
    const QStringList path =
        QString::fromStdString(section.word("parent")).split('/', Qt::SkipEmptyParts);
    if (static_cast<std::size_t>(path.size()) > deepestNesting) {
        section.fail(Message::tr("nodes are nested more than %1 deep, which is the limit")
                         .arg(deepestNesting));
    }
    Node* parent = &root;
    for (const QString& name : path) {
        parent = !parent || name == "." ? parent : ownChild(*parent, name.toStdString());
    }
    const bool isNew = section.header.contains("type") || section.header.contains("instance") ||
                       section.header.contains("instance_placeholder");
    if (Node* known = parent && !isNew ? ownChild(*parent, section.word("name")) : nullptr) {
        known->properties.overrideWith(section);
    } else if (isNew) {
        if (!parent) { // Godot does the same
            m_level.warnings.add(
                Message::tr("a node's parent is gone, so it was put under the root"),
                m_project.shortPlace(section));
        }
        auto& siblings = (parent ? *parent : root).children;
        const double index = parseNumber(section.word("index")).value_or(-1);
        const bool hasPlace = index >= 0 && index < static_cast<double>(siblings.size());
        siblings.insert(hasPlace ? siblings.begin() + static_cast<std::ptrdiff_t>(index)
                                 : siblings.end(),
                        makeNode(section));
    }
}

const Node& Scenes::rootOf(const ResourceFile& file) {
    if (m_roots.contains(&file)) {
        return *m_roots[&file];
    }
    if (file.header().tag != "gd_scene") {
        file.header().fail(Message::tr("this is a Godot resource; open a scene that uses it"));
    }
    m_beingBuilt.push_back(&file);
    std::shared_ptr<Node> root;
    for (const Section& section : file.text->sections) {
        m_level.input.progress.check();
        if (section.tag == "node" && root) {
            attach(*root, section);
        } else if (section.tag == "node") {
            root = makeNode(section);
        }
    }
    m_beingBuilt.pop_back();
    if (!root) {
        file.header().fail(Message::tr("the scene has no nodes; it may have been cut short"));
    }
    return *(m_roots[&file] = root);
}

} // namespace colisa::godot
