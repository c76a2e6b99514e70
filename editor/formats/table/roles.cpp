#include "formats/table/roles.hpp"

#include "formats/table/table_format.hpp"

#include <QStringList>

#include <map>

namespace colisa::table {
namespace {

/// The headings of each role, starting with the one that is written. The strong ones come first,
/// then the weak after a bar, and the spare after a second.
constexpr std::array<const char*, RoleCount> spellings{
    "| frame fotograma",
    "id identificador",
    "kind | type shape tipo forma clase figura",
    "name nombre",
    "layer capa",
    "static estatico estatica isstatic",
    "wkt | geometry geom geometria wktgeom thegeom",
    "x | cx centerx centrex centrox xcentro posx positionx posicionx",
    "y | cy centery centrey centroy ycentro posy positiony posiciony",
    "width ancho anchura | w | sizex sizew sizewidth",
    "height alto altura | h | sizey sizeh sizeheight",
    "angle angulo | rotation rotacion rot theta orientation orientacion giro",
    "min_x xmin xminimo xminima minimox | | left izquierda",
    "min_y ymin yminimo yminima minimoy | | top arriba",
    "max_x xmax xmaximo xmaxima maximox | | right derecha",
    "max_y ymax ymaximo ymaxima maximoy | | bottom abajo",
    "x1",
    "y1",
    "x2",
    "y2",
    "| | half_width halfw halfx halfsizex halfextentx halfextentsx extentsx semiancho",
    "| | half_height halfh halfy halfsizey halfextenty halfextentsy extentsy semialto",
    "| | diameter diametro",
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

} // namespace

std::optional<Meaning> meaningOf(std::string_view heading) {
    static const std::map<std::string, Meaning> meanings = [] {
        std::map<std::string, Meaning> all;
        for (std::size_t role = 0; role < RoleCount; ++role) {
            const QStringList groups = QString(spellings[role]).split('|');
            for (const Meaning::Strength strength :
                 {Meaning::Strong, Meaning::Weak, Meaning::Spare}) {
                for (const QString& word : groups.value(strength).split(' ', Qt::SkipEmptyParts)) {
                    all.emplace(folded(word.toStdString()),
                                Meaning{static_cast<Role>(role), strength});
                }
            }
        }
        return all;
    }();
    const auto found =
        heading.size() > 60 ? meanings.end() : meanings.find(nameAndUnit(heading).first);
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

bool meansFrame(std::string_view heading) {
    const std::optional<Meaning> meaning = meaningOf(heading);
    return meaning && meaning->role == FrameRole;
}

std::string unitOf(std::string_view heading) {
    return nameAndUnit(heading).second;
}

std::string nameOf(Role role) {
    std::string_view names = spellings[role];
    names.remove_prefix(names.find_first_not_of("| "));
    return std::string(names.substr(0, names.find(' ')));
}

std::vector<std::string> columnMeanings() {
    std::vector<std::string> names{"property"};
    for (std::size_t role = 0; role < RoleCount; ++role) {
        names.push_back(nameOf(static_cast<Role>(role)));
    }
    names.insert(names.end(), sideNames.begin(), sideNames.end());
    return names;
}

bool namesARole(std::string_view heading) {
    const std::optional<Meaning> meaning = meaningOf(heading);
    return meaning && meaning->strength != Meaning::Spare;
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
        {{Wkt}, COLISA_POLYGON | COLISA_POLYLINE | pointKind},
        {{X, Y, Diameter}, COLISA_CIRCLE, true},
        {{X, Y, HalfWidth, HalfHeight}, COLISA_AABB | COLISA_OBB, true},
        {{MinX, MinY, Width, Height}, COLISA_AABB | COLISA_OBB, true}};
    return sets;
}

std::string namesOf(const ColumnSet& set) {
    std::string names;
    for (const Role role : set.roles) {
        names.append(names.empty() ? "" : ",").append(nameOf(role));
    }
    return names;
}

} // namespace colisa::table
