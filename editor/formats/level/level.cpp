#include "formats/level/level.hpp"

#include "formats/text_encoding.hpp"
#include "geometry/self_crossing.hpp"
#include "scene/layer_table.hpp"

#include <QDir>

namespace colisa {
namespace {

void checkLevelFileSize(qint64 size, const QString& path) {
    constexpr qint64 largestFile = 256 << 20;
    if (size > largestFile) {
        throw Error(Message::tr("%1: it is larger than the limit for a level's files, 256 MiB")
                        .arg(path.toStdString()));
    }
}

} // namespace

QString Level::pathFrom(const QString& namer, const std::string& name) {
    QString path = cleanPath(QFileInfo(namer).dir().filePath(
        asFilePath(QString::fromStdString(name).replace('\\', '/'))));
    if (!loaded.otherFiles.contains(path)) {
        loaded.otherFiles.emplace(path, stampOf(path));
    }
    return path;
}

QByteArray Level::textOf(const QString& path) {
    checkLevelFileSize(stampOf(path).size, path);
    return anyToUtf8(readFile(path), path);
}

void Level::checkSize(const QByteArray& text, const QString& path) {
    checkLevelFileSize(text.size(), path);
}

LayerChoice Level::chooseLayer(const std::string& name, const std::vector<std::string>& groups,
                               bool ofTiles, LayerUse suggested) {
    const LayerChoice choice = choices.choose(name, groups, ofTiles, suggested);
    const auto [row, isNew] = m_rows.try_emplace(name, loaded.layers.size());
    if (isNew) {
        loaded.layers.push_back({name, ofTiles, choice.use()});
    } else if (SourceLayer& known = loaded.layers[row->second]; known.use == LayerUse::ArtOnly) {
        known.use = choice.use(); // one of that name in another map gives more
    }
    return choice;
}

void Level::listLayer(Layer layer) {
    if (m_listed.insert(layer.name).second) {
        loaded.scene.info.layers.push_back(std::move(layer));
    }
}

bool Level::openIfSelfCrossing(Geometry& geometry, const std::function<Message()>& place) {
    auto* polygon = std::get_if<Polygon>(&geometry);
    if (!polygon || problemWith(Polyline{polygon->points}) || !findSelfCrossing(polygon->points)) {
        return false;
    }
    warnings.add(Message::tr("a polygon crosses itself, so it became a closed polyline"), place());
    polygon->points.push_back(polygon->points.front());
    geometry = Polyline{std::move(polygon->points)};
    return true;
}

void Level::noteArtLeftOut(const Error& error) {
    warnings.add(Message::tr("Some art was left out. %1").arg(error.message()));
}

LoadedScene Level::finish(Walls usual) {
    choices.checkNames();
    const LayerTable table(loaded.scene);
    for (SourceLayer& layer : loaded.layers) {
        const LayerTable::Entry* entry = table.find(layer.name);
        layer.shapes = entry ? entry->shapes : 0;
        const bool mayBeWalls = usual == Walls::MayBeBareTiles || loaded.scene.size() == 0 ||
                                wallNameOf(layer.name) == WallName::Likely;
        if (layer.ofTiles && layer.shapes == 0 && layer.use < LayerUse::Solid && mayBeWalls) {
            walls.addBare(layer.name);
        }
    }
    walls.addNotesTo(warnings);
    loaded.scene.info.art = art.finish(warnings);
    loaded.unwritable = warnings.unwritable();
    loaded.notes = warnings.notes();
    return std::move(loaded);
}

Message tooManyCells() {
    return Message::tr("the map has more than %1 cells, which is the limit").arg(mostCells);
}

} // namespace colisa
