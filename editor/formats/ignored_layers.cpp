#include "formats/ignored_layers.hpp"

#include "formats/import_checks.hpp"
#include "scene/layer_table.hpp"

namespace colisa {
namespace {

/// A layer's name may itself hold a comma, so each comma is tried.
std::array<std::string, 2> twoLayersIn(const std::string& text,
                                       const std::set<std::string>& known) {
    std::optional<std::array<std::string, 2>> names;
    for (std::size_t comma = 0; (comma = text.find(',', comma)) != std::string::npos; ++comma) {
        names = {text.substr(0, comma), text.substr(comma + 1)};
        if (known.contains(names->front()) && known.contains(names->back())) {
            break;
        }
    }
    if (!names) {
        throw Error(
            Message::tr("--ignore takes two layers, as in bullets,walls or bullets,bullets"));
    }
    return *names;
}

} // namespace

void ignoreLayers(const Input& input, Scene& scene) {
    if (!input.options.has(ignoreOptionName)) {
        return;
    }
    std::set<std::string> known;
    for (const LayerTable::Entry& entry : LayerTable(scene).inOrder()) {
        known.insert(entry.layer.name);
    }
    for (const std::string& text : input.options.all(ignoreOptionName)) {
        const std::array<std::string, 2> names = twoLayersIn(text, known);
        checkLayerNames(input.path, {names.begin(), names.end()}, known);
        if (std::ranges::count(scene.info.ignore, names) == 0) {
            scene.info.ignore.push_back(names);
        }
    }
}

} // namespace colisa
