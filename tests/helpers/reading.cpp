#include "helpers/reading.hpp"

#include "common/overloaded.hpp"

#include <QStringList>

namespace colisa::test {

LoadedScene readBytes(const QByteArray& bytes, const QString& path, const ImportOptions& options) {
    Progress unwatched;
    return readScene({bytes, path, options, unwatched});
}

QByteArray written(const Scene& scene, const std::string& extension, std::vector<Message>* notes) {
    QByteArray bytes;
    Progress unwatched;
    for (const Format& format : allFormats()) {
        if (format.extensions.front() == extension) {
            const std::vector<Message> said = format.write(
                scene, [&](std::string_view piece) { bytes += QByteArrayView(piece); }, unwatched);
            if (notes) {
                *notes = said;
            }
        }
    }
    return bytes;
}

QString sketchOf(const Scene& scene) {
    QStringList lines;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        std::string line = std::to_string(shape.id) + ' ' + kindName(kindOf(shape.geometry));
        const auto put = [&](double number) {
            line += ' ' + formatNumber(roundedTo(12, number) + 0.0);
        };
        const auto putPoint = [&](Vec2 point) { put(point.x), put(point.y); };
        const auto putField = Overloaded{put, putPoint, [&](const std::vector<Vec2>& points) {
                                             std::for_each(points.begin(), points.end(), putPoint);
                                         }};
        forEachField(shape.geometry,
                     [&](const char* /*key*/, const auto& field) { putField(field); });
        lines << QString::fromStdString(line);
    });
    return lines.join('\n');
}

} // namespace colisa::test
