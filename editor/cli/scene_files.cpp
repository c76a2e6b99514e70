// How commands read and write scenes.
#include "cli/command.hpp"

#include "formats/import_checks.hpp"
#include "formats/under_recording.hpp"
#include "scene/static_cells.hpp"

namespace colisa {
namespace {

LoadedScene openWith(const ImportOptions& options, const QString& path, Console& console) {
    LoadedScene loaded = loadScene(path, console.progress(), options);
    for (const Message& note : loaded.notes) {
        console.note(note);
    }
    return loaded;
}

void refuseToOverwrite(const Arguments& arguments, const std::string& input, const char* output) {
    for (const std::string& read : arguments.all(input)) {
        if (isSameFile(arguments.path(output), pathFromTyped(read))) {
            const bool isScene = !input.starts_with("--") || input == "--scene";
            throw Error(isScene ? Message::tr("%1 would overwrite the scene, %2")
                                      .arg(output, arguments.text(output))
                                : Message::tr("%1 would overwrite the file of %2, %3")
                                      .arg(output, input, read));
        }
    }
}

} // namespace

std::vector<Option> withImportOptions(std::vector<Option> options) {
    for (const ImportOption& option : allImportOptions()) {
        options.push_back({option.name, option.value, option.help,
                           option.repeats ? Option::Repeated : Option::Optional,
                           Message::tr("How to read a level or a table")});
    }
    return options;
}

ImportOptions importOptionsFrom(const Arguments& arguments) {
    ImportOptions options;
    for (const ImportOption& option : allImportOptions()) {
        if (!arguments.has(option.name)) {
            continue;
        }
        if (option.value.empty()) {
            options.add(option.name);
        } else if (!option.choices.empty()) {
            options.add(option.name, arguments.choice(option.name, option.choices));
        } else {
            for (const std::string& value : arguments.all(option.name)) {
                options.add(option.name, value);
            }
        }
    }
    return options;
}

LoadedScene openFile(const Arguments& arguments, const std::string& key, Console& console,
                     bool shapesOnly) {
    ImportOptions options = importOptionsFrom(arguments);
    options.shapesOnly = shapesOnly;
    return openWith(options, arguments.path(key), console);
}

LoadedScene openLevel(const Arguments& arguments, const std::string& key, Console& console,
                      bool shapesOnly) {
    ImportOptions options = importOptionsFrom(arguments);
    options.shapesOnly = shapesOnly;
    options.tilesAreStatic = true;
    LoadedScene loaded = openWith(options, arguments.path(key), console);
    refuseRecording(arguments, key, loaded.scene);
    loaded.scene = withStaticCells(std::move(loaded.scene)); // for a scene saved from a map
    return loaded;
}

Scene openScene(const Arguments& arguments, const std::string& key, Console& console) {
    return openFile(arguments, key, console, true).scene;
}

void writeScene(const Scene& scene, const QString& path, Console& console) {
    const Message losses = lossesInReplacing(path, console.progress());
    for (const Message& note : saveScene(scene, path, console.progress(), !losses.empty())) {
        console.note(note);
    }
    if (!losses.empty()) {
        console.note(
            Message::tr("The old file is kept as %1, since it held what colisa cannot write: %2")
                .arg(backupOf(path).toStdString(), losses));
    }
}

void checkOutputs(const Arguments& arguments, const std::string& input,
                  std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (!arguments.has(key)) {
            continue;
        }
        refuseToOverwrite(arguments, input, key);
        refuseToOverwrite(arguments, levelOptionName, key);
        checkWritable(arguments.path(key));
    }
}

void checkSceneOutput(const Arguments& arguments, const LoadedScene& loaded,
                      const std::string& input, const char* output) {
    checkOutputs(arguments, loaded.isImport ? input : levelOptionName, {output});
}

} // namespace colisa
