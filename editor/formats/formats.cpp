#include "formats/formats.hpp"

#include "formats/colisa_format.hpp"
#include "formats/godot/godot_format.hpp"
#include "formats/ignored_layers.hpp"
#include "formats/ldtk/ldtk_format.hpp"
#include "formats/level/layer_choices.hpp"
#include "formats/table/table_format.hpp"
#include "formats/text_encoding.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "formats/under_recording.hpp"
#include "formats/wkt_format.hpp"

#include <QDir>
#include <QFileInfo>

namespace colisa {
namespace {

/// This is the limit on the size of a file whose format can hold a recording.
constexpr qint64 mostRecordedGibibytes = 8;

std::optional<Format> formatNamedBy(const QString& path) {
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    for (const Format& format : allFormats()) {
        if (std::ranges::count(format.extensions, extension) > 0) {
            return format;
        }
    }
    return std::nullopt;
}

std::string extensionsOf(const std::function<bool(const Format&)>& isWanted) {
    std::vector<std::string> extensions;
    for (const Format& format : allFormats()) {
        for (const std::string& extension : format.extensions) {
            if (isWanted(format)) {
                extensions.push_back("." + extension);
            }
        }
    }
    return listOf(extensions);
}

Error unknownType(const QString& path) {
    return Error(
        Message::tr("%1 is a type of file that colisa does not read. It reads text in "
                    "these formats: %2. If it is a table, give it a name that ends in .csv")
            .arg(path.toStdString(), extensionsOf([](const Format&) { return true; })));
}

LoadedScene readInItsFormat(const Input& input) {
    for (const Format& each : allFormats()) {
        if (each.refuseBinary) {
            each.refuseBinary(input.bytes, input.path);
        }
    }
    QByteArray text = input.bytes;
    std::optional<Format> format = formatNamedBy(input.path);
    try {
        text = unicodeToUtf8(text, input.path);
        format = formatOf(viewOf(text), input.path);
        if (format) {
            text = format->mustBeUnicode ? text : legacyToUtf8(text, input.path);
            LoadedScene loaded = format->read({text, input.path, input.options, input.progress});
            loaded.isImport = format->read != readColisa;
            // With --level, the options for layers apply to that level instead.
            if (!format->isLevel && !input.options.has(levelOptionName)) {
                applyLayerOptions(input, loaded.scene);
            }
            return loaded;
        }
    } catch (const Error&) {
        // Pictures, archives and the like have a zero among their first bytes, whatever they are
        // called. Text has one only if it is UTF-16 or UTF-32, which starts with a mark.
        const bool isBinary = text.left(32).contains('\0') && !text.startsWith("\xFF\xFE") &&
                              !text.left(4).contains("\xFE\xFF") && !text.startsWith("PK");
        if (format && !isBinary) {
            throw;
        }
    }
    throw unknownType(input.path);
}

/// Changes each path by which a scene names another file.
void changePaths(Scene& scene, const std::function<QString(const QString&)>& change) {
    const auto apply = [&](std::string& path) {
        path = path.empty() ? path : change(QString::fromStdString(path)).toStdString();
    };
    for (ArtImage& image : scene.info.art.images) {
        apply(image.path);
    }
    apply(scene.source.file);
    std::ranges::for_each(scene.source.tilesets, apply);
}

/// Wraps `output` so that it throws Error past the size that colisa will read. A recording can be
/// far longer in another format, and must not be saved as a file that could never be opened.
Output withinLimit(const Output& output, const QString& path) {
    return [&output, &path, left = mostRecordedGibibytes << 30](std::string_view piece) mutable {
        left -= std::ssize(piece);
        if (left < 0) {
            throw Error(
                Message::tr("Cannot write %1: %2")
                    .arg(path.toStdString(), Message::tr("it is larger than the limit of %1 GiB")
                                                 .arg(mostRecordedGibibytes)));
        }
        output(piece);
    };
}

QDir folderOf(const QString& path) {
    return QFileInfo(absolutePath(path)).dir();
}

} // namespace

std::vector<Format> allFormats() {
    const auto level = [](Format format) {
        format.options = levelOptions();
        format.isLevel = true;
        return format;
    };
    const auto patchable = [&](Format format) {
        format.patch = tiled::patchTiled;
        return level(std::move(format));
    };
    return {
        {.name = Message::tr("colisa scene"),
         .extensions = {"colisa"},
         .read = readColisa,
         .write = writeColisa,
         .recognises = isColisa,
         .holdsRecordings = true,
         .mustBeUnicode = true},
        patchable(
            {Message::tr("Tiled map"), {"tmx"}, tiled::readTiled, tiled::writeTmx, tiled::isTiled}),
        patchable({Message::tr("Tiled map, as JSON"), {"tmj", "json"}, tiled::readTiled, nullptr}),
        patchable({Message::tr("Tiled tileset"), {"tsx", "tsj"}, tiled::readTiled, nullptr}),
        level({Message::tr("Tiled world"), {"world"}, tiled::readWorld, nullptr}),
        level({.name = Message::tr("Godot 4 scene"),
               .extensions = {"tscn"},
               .read = godot::readGodot,
               .write = godot::writeTscn,
               .recognises = godot::isGodot,
               .refuseBinary = godot::refuseBinary}),
        level({Message::tr("LDtk project"), {"ldtk"}, ldtk::readLdtk, nullptr, ldtk::isLdtk}),
        {.name = Message::tr("Table, with commas"),
         .extensions = {"csv"},
         .read = table::readTable,
         .write = table::writeCsv,
         .options = table::tableOptions(),
         .holdsRecordings = true},
        {.name = Message::tr("Table, with tabs"),
         .extensions = {"tsv", "txt"},
         .read = table::readTable,
         .write = table::writeTsv,
         .holdsRecordings = true},
        {Message::tr("Well-known text"), {"wkt"}, readWkt, writeWkt, isWkt}};
}

std::optional<Format> formatOf(std::string_view text, const QString& path) {
    if (!path.endsWith(".colisa", Qt::CaseInsensitive)) {
        for (const Format& format : allFormats()) {
            if (format.recognises && format.recognises(text)) {
                return format;
            }
        }
    }
    return formatNamedBy(path);
}

std::vector<ImportOption> allImportOptions() {
    std::vector<ImportOption> all;
    for (const Format& format : allFormats()) {
        for (const ImportOption& option : format.options) {
            if (std::ranges::count(all, option.name, &ImportOption::name) == 0) {
                all.push_back(option);
            }
        }
    }
    all.push_back({ignoreOptionName, "LAYER,LAYER",
                   Message::tr("Make these two layers never collide with each other"), true});
    all.push_back(
        {levelOptionName, "FILE",
         Message::tr(
             "Put this level under a recording. The options for layers then apply to the level")});
    return all;
}

LoadedScene readScene(const Input& input) {
    LoadedScene loaded = readInItsFormat(input);
    if (loaded.isImport) {
        loaded.scene.info.name = QFileInfo(shownName(input.path)).completeBaseName().toStdString();
    }
    changePaths(loaded.scene, [folder = folderOf(input.path)](const QString& named) {
        return cleanPath(folder.filePath(asFilePath(named)));
    });
    if (input.options.has(levelOptionName)) {
        const QString path =
            asFilePath(QString::fromStdString(input.options.text(levelOptionName)));
        loaded.otherFiles[absolutePath(path)] = stampOf(path);
        const ImportOptions forLevel =
            input.options.without({levelOptionName, ignoreOptionName, "--columns"});
        loaded =
            withLevel(std::move(loaded), loadScene(path, input.progress, forLevel), input.progress);
    }
    ignoreLayers(input, loaded.scene);
    return loaded;
}

LoadedScene loadScene(const QString& path, Progress& progress, const ImportOptions& options) {
    progress.begin(Message::tr("Reading %1").arg(QFileInfo(path).fileName().toStdString()));
    const std::optional<Format> named = formatNamedBy(path);
    const qint64 limit =
        named && named->holdsRecordings ? mostRecordedGibibytes : usualMostGibibytes;
    return readScene({readFile(path, limit), path, options, progress});
}

Message lossesInReplacing(const QString& path, Progress& progress) {
    const std::optional<Format> format = formatNamedBy(path);
    if (!format || !format->write || !isFile(path) || stampOf(path).size == 0) {
        return {};
    }
    try {
        ImportOptions options;
        options.shapesOnly = true;
        Message list;
        for (const Message& loss : loadScene(path, progress, options).unwritable) {
            list = list.empty() ? loss : Message::tr("%1, %2").arg(list, loss);
        }
        return list;
    } catch (const Error&) {
        return Message::tr("contents that it cannot read");
    }
}

std::vector<Message> saveScene(const Scene& scene, const QString& path, Progress& progress,
                               bool keepsBackup) {
    const std::optional<Format> format = formatNamedBy(path);
    if (!format || !format->write) {
        throw Error(
            Message::tr("Cannot write %1: its extension names no format that colisa writes. "
                        "Choose from: %2")
                .arg(path.toStdString(),
                     extensionsOf([](const Format& each) { return each.write != nullptr; })));
    }
    progress.begin(Message::tr("Writing %1").arg(QFileInfo(path).fileName().toStdString()));
    Scene portable = scene;
    if (!format->holdsRecordings) {
        portable.recorded = {};
    }
    changePaths(portable, [folder = folderOf(path)](const QString& named) {
        return folder.relativeFilePath(named);
    });
    std::vector<Message> notes;
    writeFile(path, [&](const Output& output) {
        notes = format->write(portable, scene.isRecording() ? withinLimit(output, path) : output,
                              progress);
        if (scene.isRecording() && !format->holdsRecordings) {
            notes.push_back(
                Message::tr("This format holds no recording, so only frame %1 was written")
                    .arg(scene.recorded.number()));
        }
        if (!scene.info.probes.empty() && format->write != writeColisa) {
            notes.push_back(Message::tr("The scene's probes were left out"));
        }
        if (!scene.info.dismissed.empty() && format->write != writeColisa) {
            notes.push_back(Message::tr("The list of dismissed problems was left out"));
        }
        // The backup is made last, so that none is made if the scene cannot be written.
        if (keepsBackup) {
            keepBackup(path);
        }
    });
    return notes;
}

} // namespace colisa
