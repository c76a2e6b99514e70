#include "formats/point_lists.hpp"
#include "formats/tiled/own_properties.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "formats/tiled/xml_writer.hpp"

#include <set>

namespace colisa::tiled {
namespace {

/// Takes the attribute out, so that it is not written twice.
std::string takeAttribute(Details& details, const std::string& name, const std::string& otherwise) {
    const auto taken = details.attributes.extract(name);
    return taken ? taken.mapped() : otherwise;
}

double takeCount(Details& details, const std::string& name, double otherwise) {
    const double count = parseNumber(takeAttribute(details, name, {})).value_or(0);
    return count >= 1 ? std::floor(count) : otherwise;
}

class MapWriter {
public:
    MapWriter(const Scene& scene, const Output& output, Progress& progress)
        : m_scene(scene), m_progress(progress), m_idsFit(tiledAllowsIdsOf(scene)),
          m_xml(output, m_warnings) {}

    std::vector<Message> write() {
        std::map<std::string, std::vector<Slot>> members;
        m_scene.forEach([&](Slot slot, const Shape& shape) {
            members[shape.layer].push_back(slot);
            if (const Aabb box = boundsOf(shape.geometry); box.max.x < 0 || box.min.y > 0) {
                m_warnings.add(Message::tr("it lies outside the map's grid, which in Tiled runs "
                                           "right and down from the origin"),
                               Message::tr("shape %1").arg(shape.id));
            }
        });
        const std::vector<Layer> layers = backToFront(members);
        const std::vector<Details> details =
            mapped(layers, [](const Layer& layer) { return detailsIn(layer.unknown); });
        Details map = detailsIn(m_scene.info.unknown);
        numberLayers(details, map);
        startMap(std::move(map));
        for (std::size_t index = 0; index < layers.size(); ++index) {
            enterGroups(details, index);
            writeLayer(layers[index], details[index], members[layers[index].name]);
        }
        m_xml.finish();
        return m_warnings.notes();
    }

private:
    std::vector<Layer> backToFront(const std::map<std::string, std::vector<Slot>>& members) const {
        std::set<std::string> listed;
        for (const Layer& layer : m_scene.info.layers) {
            listed.insert(layer.name);
        }
        std::vector<Layer> layers;
        for (const auto& entry : members) {
            if (!listed.contains(entry.first)) {
                layers.push_back({entry.first});
            }
        }
        layers.insert(layers.end(), m_scene.info.layers.begin(), m_scene.info.layers.end());
        return layers;
    }

    /// How many of a layer's groups it shares with the layer before it.
    static std::size_t groupsStillOpen(const std::vector<Details>& layers, std::size_t index) {
        const std::vector<Details>& groups = layers[index].groups;
        return index == 0
                   ? 0
                   : std::ranges::mismatch(groups, layers[index - 1].groups).in1 - groups.begin();
    }

    /// Gives an id to each group and layer, in the order in which they are written. One keeps the
    /// id that it had unless that is taken, and new ones start where the map's own count stood.
    void numberLayers(const std::vector<Details>& layers, Details& map) {
        for (std::size_t index = 0; index < layers.size(); ++index) {
            for (Details group :
                 std::span(layers[index].groups).subspan(groupsStillOpen(layers, index))) {
                m_layerIds.push_back(takeCount(group, "id", 0));
            }
            Details layer{layers[index].attributes};
            m_layerIds.push_back(takeCount(layer, "id", 0));
        }
        const double highest = m_layerIds.empty() ? 0 : std::ranges::max(m_layerIds);
        const double stored = takeCount(map, "nextlayerid", 1);
        double next = highest == 0 ? 1 : std::max(highest + 1, stored);
        std::set<double> taken{0};
        for (double& id : m_layerIds) {
            id = taken.insert(id).second ? id : next++;
        }
        map.attributes["nextlayerid"] = formatNumber(std::max(next, stored));
    }

    void putNextLayerId(Details& details) {
        details.attributes.erase("id");
        m_xml.put("id", m_layerIds.at(m_layersWritten++));
    }

    void enterGroups(const std::vector<Details>& layers, std::size_t index) {
        for (; m_openGroups > groupsStillOpen(layers, index); --m_openGroups) {
            m_xml.end();
        }
        for (; m_openGroups < layers[index].groups.size(); ++m_openGroups) {
            m_xml.start("group");
            Details group = layers[index].groups[m_openGroups];
            putNextLayerId(group);
            m_xml.putDetails(std::move(group), "class");
        }
    }

    void startMap(Details details) {
        if (takeAttribute(details, "orientation", "orthogonal") != "orthogonal") {
            m_warnings.add(Message::tr("The map was not orthogonal, and the export is, with each "
                                       "shape where it was on the screen"));
            details.attributes.erase("width");
            details.attributes.erase("height");
        }
        const Vec2 cell{takeCount(details, "tilewidth", usualCellSide),
                        takeCount(details, "tileheight", usualCellSide)};
        const Vec2 grid = gridAround(m_scene, cell);
        m_xml.start("map");
        m_xml.put("version", "1.10");
        m_xml.put("orientation", "orthogonal");
        m_xml.put("renderorder", takeAttribute(details, "renderorder", "right-down"));
        m_xml.put("width", takeCount(details, "width", grid.x));
        m_xml.put("height", takeCount(details, "height", grid.y));
        m_xml.put("tilewidth", cell.x);
        m_xml.put("tileheight", cell.y);
        m_xml.put("infinite", takeAttribute(details, "infinite", "0"));
        m_xml.put("nextlayerid", takeCount(details, "nextlayerid", 1));
        const auto lastId =
            static_cast<double>(m_idsFit ? m_scene.highestId() : m_scene.slotCount());
        m_xml.put("nextobjectid", std::max(lastId + 1, takeCount(details, "nextobjectid", 1)));
        std::ranges::copy(propertiesFor(m_scene.info), std::back_inserter(details.values));
        m_xml.putDetails(std::move(details), "class");
    }

    void writeLayer(const Layer& layer, Details details, const std::vector<Slot>& members) {
        m_xml.start("objectgroup");
        putNextLayerId(details);
        m_xml.put("name", layer.name);
        details.attributes.erase("name");
        if (!layer.color.empty()) {
            m_xml.put("color", layer.color);
        }
        if (layer.hidden) {
            details.attributes["visible"] = "0";
        }
        if (layer.locked) {
            details.attributes["locked"] = "1";
        }
        m_xml.putDetails(std::move(details), "class");
        for (const Slot slot : members) {
            m_progress.count(m_written++, m_scene.size());
            writeObject(m_scene[slot], slot);
            m_xml.flush();
        }
        m_xml.end();
    }

    void writeObject(const Shape& shape, Slot slot) {
        const ObjectShape objectShape = objectShapeOf(shape.geometry);
        m_xml.start("object");
        m_xml.put("id", std::to_string(m_idsFit ? shape.id : toInteger(slot) + 1));
        if (!shape.name.empty()) {
            m_xml.put("name", shape.name);
        }
        m_xml.put("x", objectShape.position.x);
        m_xml.put("y", objectShape.position.y);
        for (const auto& [name, number] : {std::pair("width", objectShape.size.x),
                                           {"height", objectShape.size.y},
                                           {"rotation", objectShape.rotation}}) {
            if (number != 0) {
                m_xml.put(name, number);
            }
        }
        Details details = detailsIn(shape.unknown);
        std::erase_if(details.attributes, [](const auto& attribute) {
            return attribute.first != "visible" && attribute.first != "opacity";
        });
        details.values = propertiesFor(shape, objectShape, m_idsFit);
        m_xml.putDetails(std::move(details), "type");
        if (objectShape.kind != ObjectShape::Rectangle) {
            m_xml.start(objectShapeTags[objectShape.kind]);
            if (!objectShape.points.empty()) {
                m_xml.put("points", pointsText(objectShape.points, ',', " "));
            }
            m_xml.end();
        }
        if (hasHoles(shape.geometry)) {
            m_warnings.add(Message::tr("Tiled has no holes, so a polygon was cut open: its outline "
                                       "runs in to each hole and back along the same line"),
                           Message::tr("shape %1").arg(shape.id));
        }
        if (objectShape.kind == ObjectShape::Capsule) {
            m_warnings.add(Message::tr("Tiled has capsules from version 1.12; an older one shows "
                                       "their rectangles"));
        }
        m_xml.end();
    }

    const Scene& m_scene;
    Progress& m_progress;
    bool m_idsFit; ///< Whether every id is one that Tiled allows.
    std::size_t m_written = 0;
    std::vector<double> m_layerIds;
    std::size_t m_layersWritten = 0;
    std::size_t m_openGroups = 0;
    ImportWarnings m_warnings;
    XmlWriter m_xml;
};

} // namespace

std::vector<Message> writeTmx(const Scene& scene, const Output& output, Progress& progress) {
    return MapWriter(scene, output, progress).write();
}

} // namespace colisa::tiled
