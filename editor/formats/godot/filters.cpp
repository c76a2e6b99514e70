#include "formats/godot/filters.hpp"

#include "formats/json_parser.hpp"

namespace colisa::godot {
namespace {

using Ignored = std::map<std::string, std::set<std::string>>;

std::map<std::string, Filter> storedFilters(const SceneInfo& info) {
    std::map<std::string, Filter> filters;
    for (const Layer& layer : info.layers) {
        const RawMember* stored = findMember(layer.unknown, filterKey);
        if (!stored) {
            continue;
        }
        try {
            const Vec2 bits = JsonParser().parse(stored->json).asPoint();
            const auto whole = [](double value) {
                return static_cast<std::uint32_t>(std::clamp<double>(value, 0, UINT32_MAX));
            };
            filters[layer.name] = {whole(bits.x), whole(bits.y)};
        } catch (const PlacedError&) {
            // A user may have edited the stored filters into nonsense.
            return {};
        }
    }
    return filters;
}

bool saySame(const std::map<std::string, Filter>& filters, const Ignored& ignored) {
    return std::ranges::all_of(ignored, [&](const auto& entry) {
        return filters.contains(entry.first) &&
               std::ranges::all_of(filters, [&](const auto& other) {
                   return !ignored.contains(other.first) ||
                          filters.at(entry.first).meets(other.second) !=
                              entry.second.contains(other.first);
               });
    });
}

} // namespace

std::map<std::string, Filter> filtersFor(const SceneInfo& info, const std::set<std::string>& layers,
                                         ImportWarnings& warnings) {
    constexpr std::size_t mostBits = 32;
    Ignored ignored;
    for (const std::string& layer : layers) {
        ignored[layer];
    }
    for (const auto& [a, b] : info.ignore) {
        if (layers.contains(a) && layers.contains(b)) {
            ignored[a].insert(b);
            ignored[b].insert(a);
        }
    }
    std::map<std::string, Filter> filters = storedFilters(info);
    if (saySame(filters, ignored)) {
        return filters;
    }
    // Layers that ignore the same others are alike, and share a bit.
    std::map<std::set<std::string>, std::size_t> bits;
    for (const auto& [layer, others] : ignored) {
        const std::size_t bit = bits.try_emplace(others, bits.size()).first->second;
        filters[layer] = {1U << std::min(bit, mostBits - 1), 0};
    }
    if (bits.size() > mostBits) {
        warnings.add(
            Message::tr("Godot has 32 collision layers, and the scene needs %1. Some that ignore "
                        "each other will collide there")
                .arg(bits.size()));
    }
    for (const auto& [others, bit] : bits) {
        std::uint32_t mask = 0;
        for (const std::string& layer : layers) {
            mask |= others.contains(layer) ? 0 : filters[layer].layer;
        }
        for (const auto& [layer, own] : ignored) {
            filters[layer].mask = own == others ? mask : filters[layer].mask;
        }
    }
    return filters;
}

} // namespace colisa::godot
