#include "formats/level/walls.hpp"

#include "scene/roles.hpp"

#include <QRegularExpression>

namespace colisa {
namespace {

/// Lists the names in quotes. If there are many, it lists only the first few.
template <class Names>
std::string someOf(const Names& names) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> quoted;
    for (const std::string& name : names) {
        if (quoted.size() <= mostNamed) {
            quoted.push_back(quoted.size() < mostNamed ? inQuotes(name) : "...");
        }
    }
    return listOf(quoted);
}

void addOnce(std::vector<std::string>& names, const std::string& name) {
    if (std::find(names.rbegin(), names.rend(), name) == names.rend()) {
        names.push_back(name);
    }
}

} // namespace

WallName wallNameOf(const std::string& name) {
    static const QRegularExpression scenery(
        "back|fore|^bg|bg$|deco|shad|detail|paper|^no[tn]?[ _-]|un(block|solid)");
    static const QRegularExpression likely(
        "coll?i[ds]|solid|wall|block|obst|barrier|platform|impass|physics|bounda|muro|pared");
    static const QRegularExpression maybe("ground|terrain|floor|meta|suelo");
    const QString lower = QString::fromStdString(name).toLower();
    if (lower.contains(scenery)) {
        return WallName::No;
    }
    if (lower.contains(likely)) {
        return WallName::Likely;
    }
    return lower.contains(maybe) ? WallName::Maybe : WallName::No;
}

LayerUse suggestionForBareTiles(const std::string& name, bool otherTilesGiveShapes,
                                bool isAllThereIs) {
    const bool isWalls =
        isAllThereIs || (!otherTilesGiveShapes && wallNameOf(name) == WallName::Likely);
    if (isWalls) {
        return LayerUse::Solid;
    }
    // A bare layer gives no shapes as Static either, but the note about likely walls then names it.
    return wallNameOf(name) == WallName::No ? LayerUse::ArtOnly : LayerUse::Static;
}

void WallNotes::addMarked(const std::string& layer) {
    addOnce(m_marked, layer);
}

void WallNotes::addBare(const std::string& layer) {
    addOnce(m_bare, layer);
}

void WallNotes::addUnusedProperties(const RawMembers& properties) {
    for (const RawMember& property : properties) {
        if (isTrue(property) && wallNameOf(property.key) == WallName::Likely) {
            m_likelyProperties.insert(property.key);
        }
    }
}

void WallNotes::addNotesTo(ImportWarnings& warnings) const {
    if (!m_marked.empty()) {
        warnings.add(Message::tr("Cells that the game marks as solid became static boxes "
                                 "(--no-auto-solid). Their layers: %1")
                         .arg(someOf(m_marked)));
    }
    // The note names those that are most like walls, or else only the first.
    WallName best = WallName::Maybe;
    for (const std::string& name : m_bare) {
        best = std::max(best, wallNameOf(name));
    }
    std::vector<std::string> likely;
    std::ranges::copy_if(m_bare, std::back_inserter(likely),
                         [&](const std::string& name) { return wallNameOf(name) == best; });
    if (!likely.empty() && m_bare.size() > 1) {
        warnings.add(Message::tr("%1 tile layers have no collision shapes. By their names, these "
                                 "may be walls: %2. Making one solid gives a box for each filled "
                                 "cell (--solid)")
                         .arg(m_bare.size(), someOf(likely)));
    } else {
        for (const std::string& name : m_bare) {
            warnings.add(Message::tr("its tiles have no collision shapes; making it solid gives a "
                                     "box for each filled cell (--solid)"),
                         Message::tr("layer %1").arg(inQuotes(name)));
        }
    }
    if (!m_likelyProperties.empty()) {
        warnings.add(
            Message::tr("Some tiles have no collision shapes, but a property that may mean "
                        "solid (--solid-where): %1")
                .arg(someOf(m_likelyProperties)));
    }
}

} // namespace colisa
