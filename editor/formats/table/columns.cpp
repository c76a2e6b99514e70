#include "formats/table/columns.hpp"

#include "support/message.hpp"

#include <QStringList>

#include <map>
#include <set>

namespace colisa::table {
namespace {

/// The headings of each role, starting with the one that is written. Those after the bar are weak:
/// they count only if no other column has the role.
constexpr std::array<const char*, RoleCount> spellings{
    "id identificador",
    "kind | type shape tipo forma clase figura",
    "name nombre",
    "layer capa",
    "static estatico estatica isstatic",
    "wkt | geometry geom geometria wktgeom thegeom",
    "x | cx centerx centrex centrox xcentro posx positionx posicionx",
    "y | cy centery centrey centroy ycentro posy positiony posiciony",
    "width ancho anchura | w",
    "height alto altura | h",
    "angle angulo | rotation rotacion rot theta orientation orientacion giro",
    "min_x xmin xminimo xminima minimox",
    "min_y ymin yminimo yminima minimoy",
    "max_x xmax xmaximo xmaxima maximox",
    "max_y ymax ymaximo ymaxima maximoy",
    "x1",
    "y1",
    "x2",
    "y2",
    "radius radio | r",
    "vx | velx velocityx velocidadx",
    "vy | vely velocityy velocidady",
    "spin"};

constexpr std::array<std::pair<const char*, std::uint32_t>, 9> kindSpellings{
    {{"aabb", COLISA_AABB},
     {"obb", COLISA_OBB},
     {"box rect rectangle caja rectangulo", COLISA_AABB | COLISA_OBB},
     {"circle sphere circulo esfera", COLISA_CIRCLE},
     {"capsule capsula", COLISA_CAPSULE},
     {"segment segmento line linea", COLISA_CAPSULE | COLISA_POLYLINE},
     {"polygon poligono", COLISA_POLYGON},
     {"polyline polilinea linestring", COLISA_POLYLINE},
     {"point punto", pointKind}}};

struct Meaning {
    Role role;
    bool isWeak;
};

/// Splits a heading such as "x (px)" or "angle_rad" into its name and its unit.
std::pair<std::string, std::string> nameAndUnit(std::string_view heading) {
    const std::size_t bracket = std::min(heading.find_first_of("(["), heading.size());
    std::string name = folded(heading.substr(0, bracket));
    for (const std::string_view unit : {"radians", "radianes", "rad", "degrees", "grados", "deg"}) {
        if ((name.starts_with("ang") || name.starts_with("rot") || name.starts_with("theta")) &&
            name.ends_with(unit)) {
            return {name.substr(0, name.size() - unit.size()), std::string(unit)};
        }
    }
    return {std::move(name), folded(heading.substr(bracket))};
}

std::optional<Meaning> meaningOf(std::string_view heading) {
    static const std::map<std::string, Meaning> meanings = [] {
        std::map<std::string, Meaning> all;
        for (std::size_t role = 0; role < RoleCount; ++role) {
            bool isWeak = false;
            for (const QString& word : QString(spellings[role]).split(' ')) {
                isWeak = isWeak || word == "|";
                all.emplace(folded(word.toStdString()), Meaning{static_cast<Role>(role), isWeak});
            }
        }
        all.erase("");
        return all;
    }();
    const auto found =
        heading.size() > 60 ? meanings.end() : meanings.find(nameAndUnit(heading).first);
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

/// Lengths are taken as they stand, which is wrong if their headings give different units.
void refuseMixedUnits(const Columns& columns) {
    std::map<std::string, std::string> headings;
    for (std::size_t role = X; role <= Radius; ++role) {
        if (const std::optional<std::size_t>& place = columns.places[role];
            place && role != Angle) {
            const std::string unit = nameAndUnit(columns.headings[*place]).second;
            if (QStringList{"mm", "cm", "dm", "m", "km", "px", "in", "ft"}.contains(unit.c_str())) {
                headings.emplace(unit, columns.headings[*place]);
            }
        }
    }
    if (headings.size() > 1) {
        throw Error(
            Message::tr("%1 and %2 are in different units. Put all lengths in one")
                .arg(inQuotes(headings.begin()->second), inQuotes(headings.rbegin()->second)));
    }
}

} // namespace

std::string nameOf(Role role) {
    const std::string_view names = spellings[role];
    return std::string(names.substr(0, names.find(' ')));
}

bool namesARole(std::string_view heading) {
    return meaningOf(heading).has_value();
}

std::string folded(std::string_view text) {
    QString letters;
    for (const QChar letter : QString::fromUtf8(text).normalized(QString::NormalizationForm_KD)) {
        if (letter.isLetterOrNumber()) {
            letters += letter.toLower();
        }
    }
    return letters.toStdString();
}

std::optional<std::uint32_t> kindsNamed(std::string_view word) {
    static const auto kinds = [] {
        std::map<std::string, std::uint32_t, std::less<>> all;
        for (const auto& [words, bits] : kindSpellings) {
            for (const QString& each : QString(words).split(' ')) {
                all.emplace(each.toStdString(), bits);
            }
        }
        return all;
    }();
    auto found = kinds.find(word);
    found = found == kinds.end() ? kinds.find(folded(word)) : found;
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<ColumnSet>& allColumnSets() {
    static const std::vector<ColumnSet> sets{
        {{X, Y, Radius}, COLISA_CIRCLE},
        {{X, Y, Width, Height}, COLISA_AABB | COLISA_OBB},
        {{MinX, MinY, MaxX, MaxY}, COLISA_AABB},
        {{X1, Y1, X2, Y2}, COLISA_CAPSULE | COLISA_POLYLINE | COLISA_AABB},
        {{Wkt}, COLISA_POLYGON | COLISA_POLYLINE | pointKind}};
    return sets;
}

std::string namesOf(const ColumnSet& set) {
    std::string names;
    for (const Role role : set.roles) {
        names.append(names.empty() ? "" : ",").append(nameOf(role));
    }
    return names;
}

Columns::Columns(std::vector<std::string> header, const std::vector<std::string>& firstRow)
    : headings(std::move(header)) {
    const auto hasHeading = [&](const char* name) {
        return std::ranges::count(headings, name, folded) > 0;
    };
    const bool hasColours = hasHeading("g") && hasHeading("b"); // then r is red
    for (const bool weak : {false, true}) {
        for (std::size_t place = 0; place < headings.size(); ++place) {
            const std::optional<Meaning> meaning = meaningOf(headings[place]);
            if (!meaning || meaning->isWeak != weak ||
                (weak && hasColours && meaning->role == Radius)) {
                continue;
            }
            std::optional<std::size_t>& own = places[meaning->role];
            if (own && !weak) {
                throw Error(Message::tr("columns %1 and %2 are both %3. Rename one")
                                .arg(columnLetters(*own), columnLetters(place),
                                     inQuotes(nameOf(meaning->role))));
            }
            const bool holdsKinds = place < firstRow.size() && kindsNamed(firstRow[place]);
            if (!own && (meaning->role != Kind || !weak || holdsKinds)) {
                own = place;
            }
        }
    }
    refuseMixedUnits(*this);
    std::set<std::string> keys;
    for (std::size_t place = 0; place < headings.size(); ++place) {
        std::string key = headings[place].substr(
            headings[place].starts_with(propertyPrefix) ? propertyPrefix.size() : 0);
        if (std::ranges::count(places, std::optional(place)) == 0) {
            key = headings[place].empty() ? "column " + columnLetters(place) : key;
            while (!keys.insert(key).second) {
                key.append(" ").append(columnLetters(place));
            }
            properties.emplace_back(place, std::move(key));
        }
    }
}

bool Columns::has(const ColumnSet& set) const {
    return std::ranges::all_of(set.roles, [&](Role role) { return has(role); });
}

std::optional<bool> Columns::isInRadians(Role role) const {
    const std::optional<std::size_t>& place = places[role];
    const std::string unit = place ? nameAndUnit(headings[*place]).second : "";
    const bool named =
        unit.starts_with("rad") || unit.starts_with("deg") || unit.starts_with("gra");
    return named ? std::optional(unit.starts_with("rad")) : std::nullopt;
}

HeaderScore scoreAsHeader(const std::vector<std::string>& cells) {
    std::set<Role> roles;
    for (const std::string& cell : cells) {
        if (const std::optional<Meaning> meaning = meaningOf(cell)) {
            roles.insert(meaning->role);
        }
    }
    const auto isThere = [&](const ColumnSet& set) {
        return std::ranges::all_of(set.roles, [&](Role role) { return roles.contains(role); });
    };
    return {std::ranges::any_of(allColumnSets(), isThere) || isThere({{Kind, X, Y}, pointKind}),
            roles.size()};
}

std::string columnLetters(std::size_t place) {
    return (place < 26 ? "" : columnLetters(place / 26 - 1)) + static_cast<char>('A' + place % 26);
}

} // namespace colisa::table
