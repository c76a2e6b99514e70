#include "runner/worker/library.hpp"

#include "runner/protocol/scene_block.hpp"
#include "runner/protocol/wire.hpp"
#include "runner/worker/python_process.hpp"

#include <colisa/boundary.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <utility>

namespace colisa {
namespace {

template <class Item>
std::string_view bytesOf(const Item* items, std::size_t count) {
    return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
}

/// The interface's tables for one file.
struct PythonPlugin {
    explicit PythonPlugin(const std::string& file);

    std::string path;
    std::string name;
    /// Starting Python takes far longer than running the file again, so instances share these.
    std::vector<std::unique_ptr<PythonProcess>> idle;
    std::vector<std::string> fields; ///< As Plugin.describe gives them.
    std::uint32_t kinds = 0;         ///< Pairs with a shape of another kind are kept unasked.
    std::vector<colisa_parameter> parameters;
    colisa_parameters parameterTable{};
    colisa_detector detector{};
    const colisa_detector* listed = &detector;
    colisa_library library{COLISA_INTERFACE_VERSION, 1, &listed};
};

class PythonInstance {
public:
    explicit PythonInstance(PythonPlugin& plugin)
        : values(plugin.parameters.size()), m_plugin(plugin) {
        if (plugin.idle.empty()) {
            m_process = std::make_unique<PythonProcess>(plugin.path);
        } else {
            m_process = std::move(plugin.idle.back());
            plugin.idle.pop_back();
        }
    }

    void retire() {
        if (m_process->isIdle()) {
            m_plugin.idle.push_back(std::move(m_process));
        }
    }

    void prepare(const colisa_scene& scene) {
        if (!std::exchange(m_started, true)) {
            m_process->send(PythonProcess::Restart, {bytesOf(values.data(), values.size())});
            m_process->receive();
        }
        const std::size_t outlines = outlineCount(scene);
        m_process->send(PythonProcess::Shapes,
                        {bytesOf(scene.shapes, scene.count),
                         bytesOf(scene.points, scene.point_starts[outlines]),
                         bytesOf(scene.point_starts, outlines + 1), bytesOf(scene.ids, scene.count),
                         bytesOf(scene.angles, scene.count), scene.details ? scene.details : ""});
        m_process->receive();
    }

    void find(const colisa_scene& scene, PairSink& sink) {
        m_process->send(PythonProcess::Find);
        for (auto answer = m_process->receive(); answer.letter == PythonProcess::Pairs;
             answer = m_process->receive()) {
            wire::Reader pairs(answer.parts.at(0));
            for (std::size_t left = answer.parts[0].size() / sizeof(Pair); left > 0; --left) {
                const auto pair = pairs.take<Pair>();
                sink.add(pair.a, pair.b);
            }
        }
        for (std::uint32_t a = 0; a < scene.count; ++a) {
            for (std::uint32_t b = 0; b < scene.count && !takes(scene, a); ++b) {
                sink.addIf(takes(scene, b) || a < b, a, b);
            }
        }
        sink.flush();
    }

    std::uint32_t filter(const colisa_scene& scene, std::span<Pair> pairs) {
        const auto asked = std::partition(pairs.begin(), pairs.end(), [&](Pair pair) {
            return !takes(scene, pair.a) || !takes(scene, pair.b);
        });
        auto kept = static_cast<std::uint32_t>(asked - pairs.begin());
        if (const std::span questions(asked, pairs.end()); !questions.empty()) {
            m_process->send(PythonProcess::Keep, {bytesOf(questions.data(), questions.size())});
            const std::string flags = m_process->receive().parts.at(0);
            for (std::size_t index = 0; index < questions.size(); ++index) {
                pairs[kept] = questions[index];
                kept += flags.at(index) != 0 ? 1 : 0;
            }
        }
        return kept;
    }

    std::vector<double> values;

private:
    bool takes(const colisa_scene& scene, std::uint32_t shape) const {
        return (scene.shapes[shape].kind & m_plugin.kinds) != 0;
    }

    PythonPlugin& m_plugin;
    std::unique_ptr<PythonProcess> m_process;
    bool m_started = false;
};

PythonInstance& instanceAt(void* self) {
    return *static_cast<PythonInstance*>(self);
}

void addCalls(colisa_detector& table, bool finds, bool filters) {
    table.create = [](const colisa_detector* detector) -> void* {
        PythonInstance* self = nullptr;
        detail::guarded(
            [&] { self = new PythonInstance(*static_cast<PythonPlugin*>(detector->data)); });
        return self;
    };
    table.destroy = [](void* self) {
        const std::unique_ptr<PythonInstance> instance(&instanceAt(self));
        instance->retire();
    };
    table.prepare = [](void* self, const colisa_scene* scene) {
        return detail::guarded([&] { instanceAt(self).prepare(*scene); });
    };
    if (finds) {
        table.find = [](void* self, const colisa_scene* scene, const colisa_sink* sink) {
            PairSink pairs(*sink);
            return detail::guarded([&] { instanceAt(self).find(*scene, pairs); });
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
    table.extension = [](const colisa_detector* detector, const char* name) -> const void* {
        static constexpr colisa_details details{};
        const auto& plugin = *static_cast<const PythonPlugin*>(detector->data);
        if (std::string_view(name) == COLISA_PARAMETERS) {
            return &plugin.parameterTable;
        }
        return std::string_view(name) == COLISA_DETAILS ? &details : nullptr;
    };
}

PythonPlugin::PythonPlugin(const std::string& file)
    : path(file), name(std::filesystem::path(file).stem()) {
    std::ranges::replace_if(
        name,
        [](char letter) { return std::string_view("+:,=\\").find(letter) != std::string::npos; },
        '-');
    fields = idle.emplace_back(std::make_unique<PythonProcess>(path))->description();
    const auto number = [this](std::size_t field) {
        return parseNumber(fields.at(field)).value_or(fields[field] == "-inf" ? -1e300 : 1e300);
    };
    const auto whole = [&](std::size_t field) { return static_cast<std::uint32_t>(number(field)); };
    kinds = whole(1);
    for (std::size_t first = 6; first < fields.size(); first += 5) {
        parameters.push_back({fields[first].c_str(), nullptr, number(first + 1), number(first + 2),
                              number(first + 3), whole(first + 4)});
    }
    parameterTable = {static_cast<std::uint32_t>(parameters.size()), parameters.data(),
                      [](void* self, std::uint32_t index, double value) {
                          instanceAt(self).values[index] = value;
                          return COLISA_OK;
                      }};
    detector.size = sizeof detector;
    detector.exact_on = whole(2);
    detector.precision = whole(3);
    detector.name = name.c_str();
    detector.summary = fields[0].c_str();
    detector.data = this;
    addCalls(detector, whole(4) != 0, whole(5) != 0);
}

} // namespace

const colisa_library* loadPythonPlugin(const std::string& path) {
    static std::map<std::string, PythonPlugin> loaded;
    return &loaded.try_emplace(path, path).first->second.library;
}

} // namespace colisa
