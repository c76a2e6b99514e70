#include "formats/godot/scene_art.hpp"
#include "formats/godot/scene_shapes.hpp"

namespace colisa::godot {
namespace {

/// Names all that the scene holds which an export could not.
void findUnwritable(const ResourceFile& file, ImportWarnings& warnings) {
    const auto isOurs = [](const Section& section) {
        static const std::set<std::string, std::less<>> written{
            "position",       "rotation",        "collision_layer",
            "collision_mask", "linear_velocity", "angular_velocity",
            "shape",          "polygon",         "one_way_collision"};
        const bool isShape = section.word("type").starts_with("Collision");
        const auto isWritten = [](const auto& entry) {
            return written.contains(entry.first) || entry.first.starts_with(metadataPrefix);
        };
        const bool isOfOurTypes =
            section.word("type") == "Node2D" || Node{{}, section.word("type"), {}, {}, {}}.isBody();
        return (isShape ? section.properties.contains(idMetadata) : isOfOurTypes) &&
               std::ranges::all_of(section.properties, isWritten);
    };
    for (const Section& section : file.text->sections) {
        if (section.tag == "ext_resource" || section.tag == "connection" ||
            (section.tag == "node" && !isOurs(section))) {
            warnings.addUnwritable(Message::tr("nodes and settings that were made in Godot"));
        }
    }
}

} // namespace

bool isGodot(std::string_view text) {
    for (;;) { // past white space and comments
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
        if (!text.starts_with(';')) {
            return text.starts_with("[gd_scene") || text.starts_with("[gd_resource");
        }
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
}

void refuseBinary(const QByteArray& bytes, const QString& path) {
    const bool hasMark =
        (bytes.startsWith("RSRC") || bytes.startsWith("RSCC")) && bytes.left(32).contains('\0');
    if (hasMark || ((path.endsWith(".scn") || path.endsWith(".res")) && bytes.startsWith("RS"))) {
        throw Error(
            Message::tr("%1 is one of Godot's binary files. In Godot, save it as text: a scene as "
                        ".tscn, and a resource as .tres")
                .arg(path.toStdString()));
    }
}

LoadedScene readGodot(const Input& input) {
    Level level(input);
    Tree tree(level);
    SceneShapes(tree, level).read();
    if (level.wantsArt()) {
        SceneArt(tree, level).read();
    }
    findUnwritable(tree.project().mainFile(), level.warnings);
    return level.finish(Level::Walls::AreShapes);
}

} // namespace colisa::godot
