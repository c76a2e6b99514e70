// What each layer of a level gives, as the options and the game's own marks say.
#pragma once

#include "formats/formats.hpp"

#include <set>

namespace colisa {

std::vector<ImportOption> levelOptions();

struct LayerChoice {
    bool isSkipped = false;
    bool isSolid = false;
    bool isStatic = false;

    LayerUse use() const;
};

class LayerChoices {
public:
    explicit LayerChoices(const Input& input);

    /// With --suggest, a layer that no option names is taken as the reader suggests.
    bool takesSuggestions() const { return m_input.options.has("--suggest"); }

    /// An option applies if it names the layer, or one of the groups that it is in.
    LayerChoice choose(const std::string& name, const std::vector<std::string>& groups,
                       bool ofTiles, LayerUse suggested = LayerUse::Shapes);

    /// Lets options use a name that may belong to no layer with shapes.
    void knowGroup(const std::string& name);

    /// Throws Error if an option has a name that was neither chosen for nor known.
    void checkNames() const;

    /// Whether the game marks a tile or a layer as solid, by these properties or by this name.
    bool marksSolid(const RawMembers& properties) const;
    bool namesSolid(const std::string& layer) const;

private:
    struct Condition {
        std::string property;
        std::optional<std::string> value; ///< With none, it must be true.
    };

    const Input& m_input;
    bool m_findsSolids;
    std::vector<Condition> m_conditions;
    std::map<std::string, std::set<std::string>> m_named; ///< By option.
    std::set<std::string> m_names, m_tileNames;
};

/// Applies --static and --skip to a scene from a format that has no cells or groups. Throws Error
/// for an option that cannot apply.
void applyLayerOptions(const Input& input, Scene& scene);

} // namespace colisa
