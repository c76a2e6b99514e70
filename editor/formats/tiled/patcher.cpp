#include "formats/tiled/patcher.hpp"

#include "formats/text_encoding.hpp"
#include "formats/tiled/map_reader.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "scene/likeness.hpp"

namespace colisa::tiled {
namespace {

/// A scene that records its origins needs the file's objects, all of them, and nothing else. One
/// that does not is most likely from before cells were made solid by their marks.
ImportOptions optionsForComparing(const Scene& scene, const ImportOptions& given) {
    ImportOptions options = scene.source.file.empty() ? given : ImportOptions();
    if (!options.has("--auto-solid")) {
        options.add("--no-auto-solid");
    }
    return options;
}

/// Why a field did not come back as it was written.
Message whyLost(const ShapeField& field, const Shape& shape, bool isTile) {
    if (field.kind == ShapeField::Outline && isTile) {
        return Message::tr(
            "a tile object can be moved, turned, stretched and flipped, but only with all "
            "its shapes, since they belong to its tileset");
    }
    if (field.kind == ShapeField::Outline) {
        return hasHoles(shape.geometry) ? Message::tr("Tiled has no holes")
                                        : Message::tr("Tiled cannot give this object that outline");
    }
    const bool isRemoval =
        !digestsOf(shape).contains(field) || (field.kind == ShapeField::Name && shape.name.empty());
    return (isRemoval
                ? Message::tr("%1 comes from its template or its tile, and cannot be removed here")
                : Message::tr("Tiled cannot hold %1 as it is"))
        .arg(nameOfField(field));
}

} // namespace

Patcher::Patcher(const Scene& scene, const Input& input)
    : m_scene(scene), m_layers(scene), m_options(optionsForComparing(scene, input.options)),
      m_input{input.bytes, input.path, m_options, input.progress},
      m_root(parseDocument(input.bytes, input.path)), m_theirs(readDocument(m_root, m_input)),
      m_base(scene.source.file.empty() ? m_theirs.loaded.scene.source : scene.source),
      m_editor(viewOf(input.bytes), m_root, m_theirs) {
    scene.forEach([this](Slot /*slot*/, const Shape& shape) { m_unclaimed[shape.id] = &shape; });
    for (const auto& [key, place] : m_theirs.objects) {
        m_strangers[key] = &place;
    }
}

/// Written into another file, a scene could wreck it. A file under another name is taken for a copy
/// if at least half of the shapes are in it.
void Patcher::checkResemblance() const {
    if (isSameFile(QString::fromStdString(m_scene.source.file), m_input.path)) {
        return;
    }
    std::size_t alike = 0;
    std::size_t all = 0;
    const auto tally = [&](bool isAlike) {
        ++all;
        alike += isAlike ? 1 : 0;
    };
    const Scene& theirs = m_theirs.loaded.scene;
    if (m_scene.source.file.empty()) {
        theirs.forEach([&](Slot /*slot*/, const Shape& shape) {
            tally(m_unclaimed.contains(shape.id) && m_unclaimed.at(shape.id)->layer == shape.layer);
        });
    }
    for (const ImportedObject& object : m_scene.source.origins->objects) {
        const auto found = m_theirs.objects.find(object.key);
        if (object.shapes.empty()) {
            continue;
        }
        const auto ours = m_unclaimed.find(object.shapes[0].id);
        const Shape* other =
            found == m_theirs.objects.end() ? nullptr : &theirShape(found->second, 0);
        tally(other && (std::ranges::count(object.shapes[0].fields,
                                           digestsOf(*other).at({ShapeField::Outline})) > 0 ||
                        (ours != m_unclaimed.end() &&
                         isSameShape(ours->second->geometry, other->geometry))));
    }
    const bool hasItsName =
        shownName(QString::fromStdString(m_scene.source.file)) == shownName(m_input.path);
    const bool isOfItsKind = m_scene.source.file.empty() ||
                             (m_base.origins->layout != 0) == (theirs.source.origins->layout != 0);
    if (!isOfItsKind || (2 * alike < all && !(hasItsName && all == 1))) {
        throw Error(Message::tr("The scene does not seem to come from %1: only %2 of %3 shapes are "
                                "in both. Nothing was written")
                        .arg(m_input.path.toStdString(), alike, all));
    }
}

/// Also works out the scene's new origins. They have each field as the scene has it, and as the
/// file does where the two were brought to agree, since rounding may part them.
void Patcher::verify(const Markup::Written& written) {
    m_patch.after = QByteArray::fromStdString(written.text);
    const Element root = parseDocument(m_patch.after, m_input.path);
    const Reading after =
        readDocument(root, {m_patch.after, m_input.path, m_options, m_input.progress});
    std::map<std::size_t, const std::string*> keys;
    for (const auto& [key, place] : after.objects) {
        keys[place.element->position] = &key;
    }
    Origins origins{m_keptRecords, m_base.origins->cells, m_base.origins->layout};
    for (const Tracked& tracked : m_tracked) {
        const auto key = keys.find(written.positions.at(tracked.handle));
        if (key == keys.end()) {
            m_patch.problems.push_back(
                Message::tr("%1: %2").arg(tracked.label, whyLost({}, *tracked.shapes[0], false)));
            continue;
        }
        const ObjectPlace& place = after.objects.at(*key->second);
        ImportedObject& record = origins.objects.emplace_back(ImportedObject{*key->second});
        const bool wasReshaped = std::ranges::any_of(tracked.changes, [](const FieldChanges& each) {
            return std::ranges::count(each.ours, ShapeField{ShapeField::Outline}) > 0;
        });
        std::set<ShapeField> lost;
        for (std::size_t index = 0; index < tracked.shapes.size(); ++index) {
            const Shape& ours = *tracked.shapes[index];
            const Shape& theirs = after.loaded.scene[place.shapes.at(index)];
            std::vector<ShapeField> wanted = tracked.changes[index].ours;
            if (wasReshaped) { // so its other shapes must have gone with it
                wanted.push_back({ShapeField::Outline});
            }
            for (const ShapeField& field : wanted) {
                if (!cameBack(field, ours, theirs) && lost.insert(field).second) {
                    m_patch.problems.push_back(Message::tr("%1: %2").arg(
                        tracked.label, whyLost(field, ours, place.gid != 0)));
                }
            }
            wanted.insert(wanted.end(), tracked.changes[index].agreed.begin(),
                          tracked.changes[index].agreed.end());
            record.shapes.push_back(recordOfBoth(ours, theirs, wanted));
        }
    }
    m_patch.source = {absolutePath(m_input.path).toStdString(), m_base.tilesets,
                      std::move(origins)};
}

Patch Patcher::makePatch() {
    checkResemblance();
    checkCells(m_base, m_unclaimed, m_patch);
    std::map<ShapeId, const ImportedObject*> tileObjects; // by the ids of their shapes
    for (const ImportedObject& object : m_base.origins->objects) {
        m_input.progress.check();
        mergeObject(object);
        const auto found = m_theirs.objects.find(object.key);
        const bool isGone = found == m_theirs.objects.end();
        for (const ImportedShape& shape : object.shapes) {
            if (isGone ? shape.fields.empty() : found->second.gid != 0) {
                tileObjects[shape.id] = isGone ? nullptr : &object;
            }
        }
    }
    if (!m_unclaimed.empty() &&
        m_base.origins->layout != m_theirs.loaded.scene.source.origins->layout) {
        m_patch.problems.push_back(Message::tr("The tileset's tiles have changed, so it is not "
                                               "clear which of them the new shapes belong to"));
    }
    while (!m_unclaimed.empty()) {
        m_input.progress.check();
        const Shape& shape = *m_unclaimed.extract(m_unclaimed.begin()).mapped();
        const auto original = tileObjects.find(originalOf(shape));
        if (adoptTwin(shape)) {
            continue;
        }
        if (original == tileObjects.end()) {
            addShape(shape);
        } else if (original->second) {
            addCopy(shape, *original->second);
        } else {
            m_patch.problems.push_back(
                Message::tr("%1 is a copy of a tile object that is no longer in the file")
                    .arg(labelOf(shape)));
        }
    }
    verify(m_editor.finish());
    return std::move(m_patch);
}

Patch patchTiled(const Scene& scene, const Input& input) {
    return Patcher(scene, input).makePatch();
}

} // namespace colisa::tiled
