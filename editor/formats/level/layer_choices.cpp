#include "formats/level/layer_choices.hpp"

#include "formats/import_checks.hpp"
#include "scene/json_text.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/roles.hpp"

namespace colisa {
namespace {

bool isSolidWord(const std::string& name) {
    static const QStringList words{"collide",    "collides", "collision",
                                   "collisions", "solid",    "blocked"};
    return words.contains(QString::fromStdString(name), Qt::CaseInsensitive);
}

/// Whether a property's value is what the user typed, as text or as a number.
bool hasValue(const RawMember& property, const std::string& typed) {
    const std::optional<double> number = parseNumber(typed);
    return property.json == typed || property.json == jsonString(typed) ||
           (number && number == parseNumber(property.json));
}

/// Leaves the shapes' pictures where they were placed, and no longer counts the shapes as imported.
/// Otherwise the pictures would go with them, and writing back would delete their objects.
void forgetShapes(Scene& scene, const std::set<ShapeId>& ids) {
    ArtPieces pieces = *scene.info.art.pieces;
    for (ArtRun& run : pieces.runs) {
        if (run.owner && ids.contains(pieces.owners[*run.owner].shape)) {
            run.owner.reset();
        }
    }
    scene.info.art.pieces = std::move(pieces);
    Origins origins = *scene.source.origins;
    std::erase_if(origins.objects, [&](const ImportedObject& object) {
        return ids.contains(object.shapes.front().id);
    });
    std::erase_if(origins.cells, [&](const ImportedCells& run) { return ids.contains(run.first); });
    scene.source.origins = std::move(origins);
}

} // namespace

std::vector<ImportOption> levelOptions() {
    return {
        {"--solid", "LAYER",
         Message::tr("In a level, make a box of each filled cell of this layer"), true},
        {"--static", "LAYER",
         Message::tr("Make this layer's shapes static, as walls are. Two static shapes never count "
                     "as colliding"),
         true},
        {"--skip", "LAYER", Message::tr("Take this layer's art, and none of its shapes"), true},
        {"--solid-where", "PROPERTY[=VALUE]",
         Message::tr("Make a static box of each cell whose tile or layer has this property"), true},
        {"--no-auto-solid", "",
         Message::tr(
             "Make no boxes for cells that are marked \"solid\", \"collides\" or the like")},
        {"--auto-solid", "",
         Message::tr("Make those boxes even with --solid, which otherwise turns them off")},
        {"--suggest", "",
         Message::tr("Guess which layers are walls and which are only art, as the window does")},
        {"--no-groups", "",
         Message::tr(
             "Let --solid, --static and --skip match only layers, and never a group of layers")}};
}

LayerUse LayerChoice::use() const {
    if (isSkipped || isSolid) {
        return isSkipped ? LayerUse::ArtOnly : LayerUse::Solid;
    }
    return isStatic ? LayerUse::Static : LayerUse::Shapes;
}

LayerChoices::LayerChoices(const Input& input)
    : m_input(input),
      m_findsSolids(!input.options.has("--no-auto-solid") &&
                    (!input.options.has("--solid") || input.options.has("--auto-solid"))) {
    for (const char* option : {"--skip", "--solid", "--static"}) {
        const std::vector<std::string> names = input.options.all(option);
        m_named[option] = {names.begin(), names.end()};
    }
    for (const std::string& text : input.options.all("--solid-where")) {
        const std::size_t equals = text.find('=');
        m_conditions.push_back({text.substr(0, equals), std::nullopt});
        if (equals != std::string::npos) {
            m_conditions.back().value = text.substr(equals + 1);
        }
    }
}

LayerChoice LayerChoices::choose(const std::string& name, const std::vector<std::string>& groups,
                                 bool ofTiles, LayerUse suggested) {
    m_names.insert(name);
    if (ofTiles) {
        m_tileNames.insert(name);
    }
    for (const std::string& group : groups) {
        knowGroup(group);
    }
    const auto isNamedBy = [&](const char* option) {
        const auto isNamed = [&](const std::string& each) {
            return m_named[option].contains(each);
        };
        return isNamed(name) ||
               (!m_input.options.has("--no-groups") && std::ranges::any_of(groups, isNamed));
    };
    const LayerChoice asked{isNamedBy("--skip"), ofTiles && isNamedBy("--solid"),
                            isNamedBy("--static")};
    if (asked.use() != LayerUse::Shapes || !takesSuggestions()) {
        return asked;
    }
    return {suggested == LayerUse::ArtOnly, suggested == LayerUse::Solid,
            suggested == LayerUse::Solid || suggested == LayerUse::Static};
}

void LayerChoices::knowGroup(const std::string& name) {
    m_names.insert(name);
    m_tileNames.insert(name);
}

void LayerChoices::checkNames() const {
    const ImportOptions& options = m_input.options;
    checkLayerNames(m_input.path, options.all("--solid"), m_tileNames,
                    Message::tr("%1 has no tile layer %2. %3"));
    checkLayerNames(m_input.path, options.all("--static"), m_names);
    checkLayerNames(m_input.path, options.all("--skip"), m_names);
}

bool LayerChoices::marksSolid(const RawMembers& properties) const {
    return std::ranges::any_of(properties, [&](const RawMember& property) {
        const auto isMet = [&](const Condition& condition) {
            return QString::fromStdString(property.key)
                           .compare(QString::fromStdString(condition.property),
                                    Qt::CaseInsensitive) == 0 &&
                   (condition.value ? hasValue(property, *condition.value) : isTrue(property));
        };
        return (m_findsSolids && isTrue(property) && isSolidWord(property.key)) ||
               std::ranges::any_of(m_conditions, isMet);
    });
}

bool LayerChoices::namesSolid(const std::string& layer) const {
    return m_findsSolids && isSolidWord(layer);
}

void applyLayerOptions(const Input& input, Scene& scene) {
    if (input.options.has("--solid") || input.options.has("--solid-where")) {
        throw Error(Message::tr("%1 is no level, so it has no tile layer to make solid")
                        .arg(input.path.toStdString()));
    }
    if (!input.options.has("--static") && !input.options.has("--skip")) {
        return;
    }
    LayerChoices choices(input);
    std::set<ShapeId> skipped;
    const auto apply = [&](Shape shape) {
        const LayerChoice choice = choices.choose(shape.layer, {}, false);
        if (choice.isSkipped) {
            skipped.insert(shape.id);
            return Shape::none();
        }
        shape.isStatic = shape.isStatic || choice.isStatic;
        return shape;
    };
    scene = withShapesChanged(std::move(scene), apply, input.progress);
    choices.checkNames();
    forgetShapes(scene, skipped);
}

} // namespace colisa
