#include "compare/recorders.hpp"

#include "files/files.hpp"
#include "runner/host/locations.hpp"

#include <QDir>

namespace colisa {

std::vector<Recorder> allRecorders() {
    return {{{"c", "cpp"}, Message::tr("C or C++"), "colisa_recorder.h"},
            {{"python"}, Message::verbatim("Python"), "colisa_recorder.py"},
            {{"javascript"}, Message::verbatim("JavaScript"), "colisa_recorder.mjs"}};
}

QString copyRecorder(const Recorder& recorder, const QString& folder) {
    const QByteArray source = readFile(homeFolder() + "/recorders/" + recorder.fileName);
    QString path = QDir(cleanPath(folder)).filePath(recorder.fileName);
    if (pathExists(path) && readFile(path) != source) {
        throw Error(Message::tr("%1 is there already, and was left as it is. Choose another folder")
                        .arg(path.toStdString()));
    }
    makeFolder(folder);
    writeFile(path, source);
    return path;
}

bool areRecordersColumns(const std::vector<std::string>& headings) {
    return listOf(headings) == "frame, id, kind, layer, static, x, y, radius, min_x, min_y, max_x, "
                               "max_y, half_width, half_height, angle_deg, x1, y1, x2, y2, wkt";
}

Message recorderAdvice(const QString& path) {
    return Message::tr("Wrote %1. The lines to add to your game are at its top.")
        .arg(path.toStdString());
}

} // namespace colisa
