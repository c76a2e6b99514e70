#include "formats/tiled/layer_list.hpp"

namespace colisa::tiled {

LayerList::LayerList(const Element& map, Vec2 origin, Level& level) : m_level(level) {
    listLayers(map, {.shift = origin});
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

/// The second layer of one name gets " (2)", and so on.
std::string LayerList::uniqueName(const std::string& given) {
    std::string name = given;
    while (!m_layerNames.insert(name).second) {
        m_level.warnings.addUnwritable(Message::tr("layers that share a name"));
        const int repeats = ++m_copies[given];
        name = given + " (" + std::to_string(repeats + 1) + ')';
    }
    return name;
}

/// A layer inherits the offset and the parallax of its group.
void LayerList::listLayers(const Element& parent, const MapLayer& above) {
    for (const Element& child : parent.children) {
        MapLayer layer = above;
        layer.element = &child;
        const bool hasShapes = layer.ofTiles() || layer.ofObjects();
        if (!hasShapes && child.tag != "group" && child.tag != "imagelayer") {
            continue;
        }
        if (child.tag != "imagelayer") {
            const std::string place = std::to_string(++m_layersAndGroups);
            m_idsCountLayers = m_idsCountLayers && child.attribute("id", place) == place;
        }
        layer.name = hasShapes ? uniqueName(child.attribute("name")) : child.attribute("name");
        layer.shift = above.shift + Vec2{child.number("offsetx"), child.number("offsety")};
        layer.hasParallax = above.hasParallax || child.number("parallaxx", 1) != 1 ||
                            child.number("parallaxy", 1) != 1;
        if (!hasShapes) {
            m_level.choices.knowGroup(layer.name);
        }
        if (child.tag == "group") {
            layer.groups.push_back(&child);
            listLayers(child, layer);
        } else {
            m_layers.push_back(layer);
        }
    }
}

} // namespace colisa::tiled
