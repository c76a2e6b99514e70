#include "formats/image_files.hpp"

#include "files/files.hpp"
#include "support/message.hpp"

#include <QFileInfo>
#include <QImageReader>

namespace colisa {
namespace {

/// Goes by the file's contents. Only its extension shows a TGA, which begins with no mark.
template <class Use>
auto withImageReader(const QString& path, const Use& use) {
    const std::unique_ptr<QFile> file = isFile(path) ? openToRead(path) : nullptr;
    QImageReader reader(file.get(), path.endsWith(".tga", Qt::CaseInsensitive) ? "tga" : "");
    return use(reader);
}

} // namespace

std::optional<Vec2> imageSizeOf(const QString& path) {
    const QSize size = withImageReader(path, [](QImageReader& reader) { return reader.size(); });
    if (size.isEmpty()) {
        return std::nullopt;
    }
    return Vec2{static_cast<double>(size.width()), static_cast<double>(size.height())};
}

QImage readImage(const QString& path) {
    const std::string name = path.toStdString();
    if (!isFile(path)) {
        throw Error(Message::tr("%1 is missing").arg(name));
    }
    const std::optional<Vec2> size = imageSizeOf(path);
    if (size && size->x * size->y > mostImagePixels) {
        throw Error(Message::tr("%1 is %2 by %3 pixels, which is past the limit of %4 in all")
                        .arg(name, size->x, size->y, mostImagePixels));
    }
    // Qt's own limit, in MiB, would refuse some that are within ours.
    QImageReader::setAllocationLimit(static_cast<int>((8 * mostImagePixels) >> 20U));
    QImage image = withImageReader(path, [](QImageReader& reader) { return reader.read(); });
    if (image.isNull()) {
        throw Error(
            Message::tr("%1 is damaged, or is no kind of image that colisa reads").arg(name));
    }
    return image;
}

QImage readArtImage(const ArtImage& image) {
    QImage pixels = readImage(QString::fromStdString(image.path))
                        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image.clearColor) {
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(pixels.bits()),
                                       static_cast<std::size_t>(pixels.sizeInBytes()) / 4),
                             *image.clearColor, QRgb{0});
    }
    return pixels;
}

QRect partOf(const Sprite& sprite, const QRect& image) {
    if (!sprite.part) {
        return image;
    }
    const auto whole = [](double value) { return qRound(std::clamp(value, -1e8, 1e8)); };
    const QRect part(QPoint(whole(sprite.part->min.x), whole(sprite.part->min.y)),
                     QPoint(whole(sprite.part->max.x) - 1, whole(sprite.part->max.y) - 1));
    const bool isTooLarge =
        part.width() > 2 * image.width() + 64 || part.height() > 2 * image.height() + 64;
    return part.isEmpty() || isTooLarge ? QRect() : part;
}

bool isPicture(const QString& path) {
    return QImageReader::supportedImageFormats().contains(
        QFileInfo(path).suffix().toLower().toUtf8());
}

ArtLayer& addPictureFile(Art& art, const QString& path) {
    const QSizeF size = readImage(path).size();
    return art.addPicture(shownName(path).toStdString(), absolutePath(path).toStdString(),
                          {size.width(), size.height()});
}

} // namespace colisa
