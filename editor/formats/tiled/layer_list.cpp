#include "formats/tiled/layer_list.hpp"

#include "formats/import_checks.hpp"

namespace colisa::tiled {

LayerList::LayerList(const Element& map, const Input& input, ImportWarnings& warnings)
    : m_options(input.options), m_warnings(warnings) {
    listLayers(map, {});
    checkLayerNames(input.path, m_options.solidLayers, m_tileLayerNames,
                    Message::tr("%1 has no tile layer %2. %3"));
    checkLayerNames(input.path, m_options.staticLayers, m_allNames);
}

Details LayerList::detailsOf(const MapLayer& layer) const {
    const auto own = [this](const Element* element) {
        Details details = tiled::detailsOf(*element);
        if (m_idsCountLayers) {
            details.attributes.erase("id");
        }
        return details;
    };
    Details details = own(layer.element);
    details.groups = mapped(layer.groups, own);
    return details;
}

ImportOptions LayerList::optionsForACommand() const {
    ImportOptions options = m_options;
    bool sharesAName = false;
    for (const MapLayer& layer : m_layers) {
        if (options.staticTiles && layer.element->tag == "layer") {
            options.staticLayers.push_back(layer.name);
        }
        sharesAName = sharesAName || m_groupNames.contains(layer.name);
    }
    options.namesGroups = !sharesAName || (options.namesGroups && !options.staticTiles);
    options.staticTiles = false;
    return options;
}

/// The second layer of one name gets " (2)", and so on.
std::string LayerList::uniqueName(const std::string& given) {
    std::string name = given;
    while (!m_layerNames.insert(name).second) {
        m_warnings.addUnwritable(Message::tr("layers that share a name"));
        const int repeats = ++m_copies[given];
        name = given + " (" + std::to_string(repeats + 1) + ')';
    }
    return name;
}

/// A layer inherits the offset of its group, and any --solid or --static that names the group.
void LayerList::listLayers(const Element& parent, const MapLayer& above) {
    for (const Element& child : parent.children) {
        if (child.tag == "imagelayer") {
            m_warnings.add(Message::tr("an image layer was skipped"), child.shortPlace());
        }
        if (child.tag != "layer" && child.tag != "objectgroup" && child.tag != "group") {
            continue;
        }
        const std::string place = std::to_string(++m_layersAndGroups);
        m_idsCountLayers = m_idsCountLayers && child.attribute("id", place) == place;
        const std::string given = child.attribute("name");
        MapLayer layer{&child, given,
                       above.shift + Vec2{child.number("offsetx"), child.number("offsety")}};
        if (child.tag != "group") {
            layer.name = uniqueName(given);
        }
        const auto isAsked = [&](const auto& names) {
            return std::ranges::count(names, layer.name) > 0 &&
                   (child.tag != "group" || m_options.namesGroups);
        };
        layer.solid = above.solid || isAsked(m_options.solidLayers);
        layer.isStatic = above.isStatic || isAsked(m_options.staticLayers) ||
                         (child.tag == "layer" && m_options.staticTiles);
        m_allNames.insert(layer.name);
        if (child.tag != "objectgroup") {
            m_tileLayerNames.insert(layer.name);
        }
        if (child.number("parallaxx", 1) != 1 || child.number("parallaxy", 1) != 1) {
            m_warnings.add(Message::tr("a layer's parallax was ignored"), child.shortPlace());
        }
        layer.groups = above.groups;
        if (child.tag == "group") {
            layer.groups.push_back(&child);
            m_groupNames.insert(layer.name);
            listLayers(child, layer);
        } else {
            m_layers.push_back(layer);
        }
    }
}

} // namespace colisa::tiled
