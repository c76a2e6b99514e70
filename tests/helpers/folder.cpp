#include "helpers/folder.hpp"

#include "paint/art_painter.hpp"
#include "scene/collisions.hpp"

#include <QFileInfo>

namespace colisa::test {
namespace {

const QMap<QChar, QRgb>& colorsByLetter() {
    static const QMap<QChar, QRgb> colors{{'r', 0xFFFF0000}, {'g', 0xFF00FF00}, {'b', 0xFF0000FF},
                                          {'y', 0xFFFFFF00}, {'k', 0xFF000000}, {'w', 0xFFFFFFFF},
                                          {'.', 0x00123456}};
    return colors;
}

} // namespace

QString Folder::add(const QString& name, const QByteArray& bytes) const {
    makeFolder(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
    return path(name);
}

QString Folder::addImage(const QString& name, const QString& rows) const {
    const QStringList lines = rows.split(' ');
    QImage image(static_cast<int>(lines[0].size()), static_cast<int>(lines.size()),
                 QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y, colorsByLetter()[lines[y][x]]);
        }
    }
    image.save(add(name, {}));
    return path(name);
}

LoadedScene Folder::read(const QString& name, const QByteArray& text,
                         const ImportOptions& options) const {
    Progress unwatched;
    return loadScene(add(name, text), unwatched, options);
}

QString lettersOfArt(const Scene& scene, QSize size, Vec2 corner) {
    const LiveScene live(scene);
    const Theme theme = Theme::light();
    ArtImages images;
    Progress unwatched;
    images.load(scene.info.art, unwatched);
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(colorsByLetter()['.']);
    paintArt(image,
             {live, theme, {corner + Vec2{size.width() / 2.0, size.height() / -2.0}, 1, size}},
             images);
    QStringList lines;
    for (int y = 0; y < size.height(); ++y) {
        QString& line = lines.emplace_back();
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                                          static_cast<std::size_t>(size.width()))) {
            line += colorsByLetter().key(pixel, '?');
        }
    }
    return lines.join(' ');
}

QString pairsOf(const Scene& scene) {
    std::vector<std::pair<ShapeId, ShapeId>> pairs;
    Progress unwatched;
    const auto take = [&](const Collision& each) {
        pairs.emplace_back(std::minmax(scene[each.a].id, scene[each.b].id));
        return true;
    };
    forEachCollision(
        scene, [](const Shape& /*shape*/) { return true; }, take, unwatched);
    std::ranges::sort(pairs);
    QStringList words;
    for (const auto& [a, b] : pairs) {
        words << QString("%1-%2").arg(a).arg(b);
    }
    return words.join(' ');
}

} // namespace colisa::test
