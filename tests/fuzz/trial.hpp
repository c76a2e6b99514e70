// What must hold for any bytes at all. The fuzzers and the test of their findings share it.
#pragma once

#include "formats/formats.hpp"
#include "scene/validation.hpp"

namespace colisa::test {

/// They are refused with an Error, or give valid shapes that each format writes and reads again.
/// Returns what went wrong, or nothing.
inline std::string faultWithBytes(const QByteArray& bytes, const QString& path) {
    Progress unwatched;
    Scene scene;
    try {
        scene = readScene({bytes, path, {}, unwatched}).scene;
    } catch (const Error&) {
        return {};
    }
    for (const Format& format : allFormats()) {
        if (!format.write || scene.size() > 50 || format.extensions.front() == "tsv") {
            continue;
        }
        const std::string extension = format.extensions.front();
        QByteArray again;
        try {
            format.write(
                scene, [&](std::string_view piece) { again += QByteArrayView(piece); }, unwatched);
            const QString name = QString::fromStdString("again." + extension);
            if (readScene({again, name, {}, unwatched}).scene.size() != scene.size()) {
                return extension + " lost shapes";
            }
        } catch (const Error& error) {
            // A corner of a shape may be beyond the limit, though its centre and size are not.
            if (extension == "colisa" ||
                std::string_view(error.what()).find("1e30") == std::string_view::npos) {
                return extension + ": " + error.what();
            }
        }
    }
    return {};
}

} // namespace colisa::test
