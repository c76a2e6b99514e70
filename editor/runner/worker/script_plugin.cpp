#include "runner/worker/script_plugin.hpp"

#include "runner/protocol/detector_conventions.hpp"
#include "runner/worker/script_instance.hpp"
#include "runner/worker/script_questions.hpp"

#include <colisa/boundary.hpp>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <sstream>
#include <utility>

namespace colisa {
namespace {

/// The interface's tables for one file.
struct ScriptPlugin {
    explicit ScriptPlugin(const std::string& file);

    void addParameter(const std::string& declaration);
    void describe();

    std::string path;
    std::map<std::string, std::string> declared;
    std::string name;
    std::string summary;
    std::string conventions;
    ScriptInstance::Processes idle;
    std::deque<std::string> parameterNames;
    std::vector<colisa_parameter> parameters;
    colisa_parameters parameterTable{};
    colisa_conventions conventionTable{};
    colisa_detector detector{};
    const colisa_detector* listed = &detector;
    colisa_library library{COLISA_INTERFACE_VERSION, 1, &listed};
};

ScriptInstance& instanceAt(void* self) {
    return *static_cast<ScriptInstance*>(self);
}

const void* scriptExtensionOf(const colisa_detector* detector, const char* name) {
    static constexpr colisa_details details{};
    static constexpr ScriptCalls calls{
        [](void* self) { return std::exchange(instanceAt(self).overheadMs, 0); },
        [](void* self) { return std::exchange(instanceAt(self).returnedNothing, 0); },
        [](const colisa_detector& table) -> std::string {
            const auto& declared = static_cast<const ScriptPlugin*>(table.data)->declared;
            return declared.contains("helpers") ? declared.at("helpers") : "";
        }};
    const auto& plugin = *static_cast<const ScriptPlugin*>(detector->data);
    if (const ScriptQuestion question = scriptQuestionFor(name); question.table) {
        return plugin.declared.contains(question.function) ? question.table : nullptr;
    }
    const std::initializer_list<std::pair<std::string_view, const void*>> tables{
        {COLISA_PARAMETERS, &plugin.parameterTable},
        {COLISA_CONVENTIONS, &plugin.conventionTable},
        {COLISA_DETAILS, &details},
        {scriptExtension, &calls}};
    for (const auto& [offered, table] : tables) {
        if (offered == name) {
            return table;
        }
    }
    return nullptr;
}

void addCalls(colisa_detector& table, bool finds, bool filters) {
    table.create = [](const colisa_detector* detector) -> void* {
        auto& plugin = *static_cast<ScriptPlugin*>(detector->data);
        ScriptInstance* self = nullptr;
        detail::guarded(
            [&] { self = new ScriptInstance(plugin.path, plugin.parameters.size(), plugin.idle); });
        return self;
    };
    table.destroy = [](void* self) { delete &instanceAt(self); };
    table.prepare = [](void* self, const colisa_scene* /*scene*/) {
        instanceAt(self).prepare();
        return COLISA_OK;
    };
    if (finds) {
        table.find = [](void* self, const colisa_scene* scene, const colisa_sink* sink) {
            return detail::guarded([&] {
                const std::vector<Pair> pairs = instanceAt(self).find(*scene);
                PairSink batches(*sink);
                for (const Pair pair : pairs) {
                    batches.add(pair.a, pair.b);
                }
                batches.flush();
            });
        };
    }
    if (filters) {
        table.filter = [](void* self, const colisa_scene* scene, Pair* pairs,
                          std::uint32_t* count) {
            return detail::guarded([&] {
                *count = instanceAt(self).filter(*scene, {pairs, *count});
            });
        };
    }
    table.last_error = [](void* /*self*/) -> const char* { return detail::lastError().data(); };
    table.extension = scriptExtensionOf;
}

ScriptPlugin::ScriptPlugin(const std::string& file)
    : path(file), name(std::filesystem::path(file).stem()) {
    std::ranges::replace_if(
        name,
        [](char letter) { return std::string_view("+:,=\\").find(letter) != std::string::npos; },
        '-');
    for (const auto& [key, value] :
         idle.emplace_back(std::make_unique<ScriptProcess>(path))->declarations()) {
        if (key == "parameter") {
            addParameter(value);
        } else {
            declared[key] = value;
        }
    }
    parameterTable = {static_cast<std::uint32_t>(parameters.size()), parameters.data(),
                      [](void* self, std::uint32_t index, double value) {
                          instanceAt(self).setValue(index, value);
                          return COLISA_OK;
                      }};
    describe();
}

/// As in "whole 8 1 64 capacity".
void ScriptPlugin::addParameter(const std::string& declaration) {
    std::istringstream words(declaration);
    const auto nextWord = [&] {
        std::string word;
        words >> word;
        return word;
    };
    const auto nextNumber = [&] { // any other word is a language's own for infinity
        const std::string word = nextWord();
        return parseNumber(word).value_or(word.starts_with('-') ? -1e300 : 1e300);
    };
    const bool whole = nextWord() == "whole";
    const std::array numbers{nextNumber(), nextNumber(), nextNumber()};
    std::getline(words.ignore(), parameterNames.emplace_back());
    parameters.push_back({parameterNames.back().c_str(), nullptr, numbers[0], numbers[1],
                          numbers[2], whole ? 1U : 0U});
}

void ScriptPlugin::describe() {
    const auto valueOf = [&](const char* key, const char* otherwise = "") -> std::string {
        return declared.contains(key) ? declared.at(key) : otherwise;
    };
    const auto kindsOf = [&](const char* key, std::uint32_t otherwise) {
        return declared.contains(key) ? parseKinds(declared.at(key), key) : otherwise;
    };
    const std::string precision = valueOf("PRECISION", "double");
    if (precision != "double" && precision != "single") {
        throw Error(Message::tr("PRECISION must be \"double\" or \"single\""));
    }
    const std::uint32_t kinds = kindsOf("KINDS", COLISA_EVERY_KIND);
    const bool claimsItsKinds = (declared.contains("collide") || declared.contains("KINDS")) &&
                                !declared.contains("PAIRINGS");

    summary = valueOf("SUMMARY");
    conventions = valueOf("CONVENTIONS");
    conventions += declared.contains("KINDS") ? ",kinds=" + valueOf("KINDS") : "";
    conventions += declared.contains("PAIRINGS") ? ",pairings=" + valueOf("PAIRINGS") : "";
    conventionTable.text = conventions.c_str();
    detector.size = sizeof detector;
    detector.exact_on = kindsOf("EXACT_ON", claimsItsKinds ? kinds : 0) & kinds;
    detector.precision = precision == "single" ? COLISA_SINGLE : COLISA_DOUBLE;
    detector.name = name.c_str();
    detector.summary = summary.c_str();
    detector.data = this;
    addCalls(detector, declared.contains("pairs"), declared.contains("collide"));
}

} // namespace

const colisa_library* loadScriptPlugin(const std::string& path) {
    static std::map<std::string, ScriptPlugin> loaded;
    return &loaded.try_emplace(path, path).first->second.library;
}

} // namespace colisa
