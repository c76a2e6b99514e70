// What must hold for any bytes at all. The fuzzers and the test of their findings share it.
#pragma once

#include "formats/colisa_format.hpp"
#include "formats/text_encoding.hpp"
#include "formats/write_back.hpp"
#include "scene/json_text.hpp"
#include "scene/transform.hpp"
#include "scene/validation.hpp"

namespace colisa::test {

/// WKT has only outlines, so round shapes come back a little smaller, and obbs by their corners.
inline bool isAlikeInWkt(const Geometry& before, const Geometry& after) {
    const Aabb was = boundsOf(before);
    const Aabb is = boundsOf(after);
    if (pointsOf(before) || kindOf(before) == COLISA_AABB) {
        return was == is;
    }
    const double slack = 0.01 * magnitude(sizeOf(was)) +
                         1e-12 * std::max(magnitude(was.min), magnitude(was.max)) + 1e-300;
    return magnitude(was.min - is.min) <= slack && magnitude(was.max - is.max) <= slack;
}

/// Whether a table and a map both hold the text as it is.
inline bool isPlainText(const std::string& text) {
    return !text.starts_with(' ') &&
           std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

inline bool isAlikeInATableOrAMap(const Shape& before, const Shape& after) {
    const bool wasCutOpen = hasHoles(before.geometry) && !hasHoles(after.geometry);
    return before.id == after.id && (wasCutOpen || before.geometry == after.geometry) &&
           before.isStatic == after.isStatic && before.velocity == after.velocity &&
           before.spin == after.spin && (before.name == after.name || !isPlainText(before.name)) &&
           (before.layer == after.layer || !isPlainText(before.layer));
}

/// What a trip through that format changed, beyond what the format cannot hold. Empty if nothing.
inline std::string changeAfterTrip(const std::string& extension, const Scene& before,
                                   const Scene& after) {
    if (extension == "colisa") {
        return sceneText(before) == sceneText(after) ? "" : "colisa changed the scene";
    }
    std::vector<Shape> was;
    std::vector<Shape> is;
    before.forEach([&](Slot /*slot*/, const Shape& shape) { was.push_back(shape); });
    after.forEach([&](Slot /*slot*/, const Shape& shape) { is.push_back(shape); });
    if (was.size() != is.size()) {
        return extension + " lost shapes";
    }
    if (extension == "tscn") { // it has them by body, and about their middles, which rounds them
        return {};
    }
    const auto speaksForUs = [](const Shape& shape) { // a map would take it for one of our own
        return jsonObject(shape.properties).find("\"colisa:") != std::string::npos;
    };
    if (extension == "tmx") { // a map has them by layer
        if (std::ranges::any_of(was, speaksForUs)) {
            return {};
        }
        std::ranges::sort(was, {}, &Shape::id);
        std::ranges::sort(is, {}, &Shape::id);
    }
    for (std::size_t index = 0; index < was.size(); ++index) {
        if (extension == "wkt" ? !isAlikeInWkt(was[index].geometry, is[index].geometry)
                               : !isAlikeInATableOrAMap(was[index], is[index])) {
            return extension + " changed shape " + std::to_string(was[index].id);
        }
    }
    return {};
}

/// Written back with no edits, a file keeps every byte. With some, it can still be read.
inline std::string faultInWritingBack(Scene scene, const QByteArray& bytes, const QString& path) {
    Progress unwatched;
    const QByteArray text = legacyToUtf8(unicodeToUtf8(bytes, path), path);
    const std::optional<Format> format = formatOf(viewOf(text), path);
    if (!format || !format->patch) {
        return {};
    }
    try {
        if (const Patch patch = format->patch(scene, {text, path, {}, unwatched});
            patch.after != text || !patch.problems.empty()) {
            return "writing back no edits changed the file";
        }
    } catch (const Error&) { // such as for a next id that is no number, which only writing needs
        return {};
    }
    scene.forEach([&](Slot slot, Shape shape) {
        shape.geometry = turned(shape.geometry, {1, 2}, toInteger(slot) % 2 == 0 ? 30 : 0);
        shape.properties = {{"added", "[1]"}, {"class", "\"<'>\""}};
        shape.layer = toInteger(slot) % 3 == 1 ? "new" : shape.layer;
        scene.exchange(slot, toInteger(slot) % 4 == 3 ? Shape::none() : shape);
    });
    scene.add({.id = 987'654'321, .geometry = Polyline{{{0, 0}, {1, 1}}}});
    try {
        format->patch(scene, {text, path, {}, unwatched});
    } catch (const Error& error) {
        const bool isMalformed =
            std::string_view(error.what()).find("malformed") != std::string_view::npos;
        return isMalformed ? error.what() : "";
    }
    return {};
}

/// They are refused with an Error, or give valid shapes that each format writes and gives back.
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
            const Scene back = readScene({again, name, {}, unwatched}).scene;
            if (std::string change = changeAfterTrip(extension, scene, back); !change.empty()) {
                return change;
            }
        } catch (const Error& error) {
            // A corner of a shape may be beyond the limit, though its centre and size are not.
            if (extension == "colisa" ||
                std::string_view(error.what()).find("1e30") == std::string_view::npos) {
                return extension + ": " + error.what();
            }
        }
    }
    return scene.size() > 50 ? "" : faultInWritingBack(scene, bytes, path);
}

} // namespace colisa::test
