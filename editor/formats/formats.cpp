#include "formats/formats.hpp"

#include "formats/colisa_format.hpp"

#include <QFileInfo>

namespace colisa {
namespace {

std::optional<Format> formatOf(const QString& path) {
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    for (const Format& format : allFormats()) {
        if (std::count(format.extensions.begin(), format.extensions.end(), extension) > 0) {
            return format;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Format> allFormats() {
    return {{Message::tr("colisa scene"), {"colisa"}, readColisa, writeColisa}};
}

LoadedScene loadScene(const QString& path, Progress& progress) {
    progress.begin(Message::tr("Reading %1").arg(QFileInfo(path).fileName().toStdString()));
    // A scene says what it is, so one that has been renamed still opens.
    return formatOf(path).value_or(allFormats().front()).read(readFile(path), path, progress);
}

void saveScene(const Scene& scene, const QString& path, Progress& progress) {
    const std::optional<Format> format = formatOf(path);
    if (!format) {
        std::vector<std::string> known;
        for (const Format& each : allFormats()) {
            for (const std::string& extension : each.extensions) {
                known.push_back("." + extension);
            }
        }
        throw Error(Message::tr("Cannot write %1: its extension names no format. Choose from: %2")
                        .arg(path.toStdString(), listOf(known)));
    }
    progress.begin(Message::tr("Writing %1").arg(QFileInfo(path).fileName().toStdString()));
    writeFile(path, [&](const Output& output) { format->write(scene, output, progress); });
}

} // namespace colisa
