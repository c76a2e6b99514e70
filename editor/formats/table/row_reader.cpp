#include "formats/table/row_reader.hpp"

#include "formats/wkt_format.hpp"
#include "geometry/rotation.hpp"
#include "scene/json_text.hpp"
#include "support/csv_text.hpp"

#include <QStringList>
#include <numbers>

namespace colisa::table {

std::string_view RowReader::text(Role role) const {
    const std::size_t place = m_columns.places[role].value_or(SIZE_MAX);
    return place < m_cells->size() ? std::string_view((*m_cells)[place]) : "";
}

Message RowReader::placeOf(Role role) const {
    return Message::tr("row %1, column %2").arg(m_row, inQuotes(nameOf(role)));
}

double RowReader::number(Role role) {
    if (!isFilled(role)) {
        throw CellError{role, Message::tr("the cell is empty, and needs a number")};
    }
    m_used[role] = true;
    std::string_view typed = text(role);
    typed.remove_suffix(role == Angle && !m_anglesInRadians && typed.ends_with("°") ? 2 : 0);
    const Numeral numeral(typed);
    if (const std::optional<double> value = numeral.value(m_options.decimalMark)) {
        return *value;
    }
    if (numeral.withPoint && numeral.withComma) {
        throw CellError{role,
                        Message::tr("%1 is ambiguous: it is %2 if the decimal mark is a point, and "
                                    "%3 if it is a comma. Say which it is (--decimal)")
                            .arg(inQuotes(text(role)), *numeral.withPoint, *numeral.withComma),
                        true};
    }
    throw CellError{role, Message::tr("%1 is not a number").arg(inQuotes(text(role)))};
}

double RowReader::size(Role role) {
    const double value = number(role);
    if (value < 0) {
        throw CellError{role, Message::tr("a size cannot be negative, but this is %1").arg(value)};
    }
    return value;
}

double RowReader::degrees(Role role) {
    m_sawAngle = true;
    const bool radians = role == Spin ? m_spinsInRadians : m_anglesInRadians;
    return radians ? number(role) / std::numbers::pi * 180 : number(role);
}

ShapeId RowReader::id() const {
    const std::string_view typed = trimmed(text(Id));
    const std::optional<ShapeId> value =
        wholeNumber(typed, Numeral(typed).value(m_options.decimalMark));
    if (!value) {
        throw CellError{Id, Message::tr("%1 is not a number").arg(inQuotes(typed))};
    }
    return *value;
}

bool RowReader::isStatic() const {
    const QString word = QString::fromStdString(isFilled(Static) ? folded(text(Static)) : "0");
    const bool isTrue = QStringList{"1", "true", "yes", "y", "x", "si", "verdadero"}.contains(word);
    if (!isTrue && !QStringList{"0", "false", "no", "n", "falso"}.contains(word)) {
        throw CellError{Static,
                        Message::tr("%1 is neither true nor false").arg(inQuotes(text(Static)))};
    }
    return isTrue;
}

/// A code such as 007, or one too long for a double, stays text.
std::string RowReader::propertyJson(const std::string& cell) const {
    const bool isCode = cell.size() > 1 && ((cell[0] == '0' && cell[1] >= '0') || cell[0] == '+' ||
                                            cell[0] == '\'' || cell.find(' ') != std::string::npos);
    const std::optional<double> value = Numeral(cell).value(m_options.decimalMark);
    if (value && !isCode && std::abs(*value) < 1e15) {
        return formatNumber(*value);
    }
    if (cell == "true" || cell == "false") {
        return cell;
    }
    return jsonString(withoutGuard(cell));
}

/// Picks the set whose cells are all filled, or else the fullest, so that an error names its gap.
const ColumnSet& RowReader::columnSetFor(std::uint32_t kinds) const {
    const ColumnSet* nearest = nullptr;
    std::pair<bool, std::ptrdiff_t> best{false, -1};
    for (const ColumnSet& set : allColumnSets()) {
        if ((set.kinds & kinds) == 0 || !m_columns.has(set)) {
            continue;
        }
        const auto filled =
            std::ranges::count_if(set.roles, [&](Role role) { return isFilled(role); });
        const std::pair likeness(filled == std::ssize(set.roles), filled);
        if (nearest && best.first && likeness.first && kinds == anyKind) {
            throw Error(Message::tr("it is ambiguous, since it has both %1 and %2. Empty one set, "
                                    "or add a column \"kind\"")
                            .arg(namesOf(*nearest), namesOf(set)));
        }
        if (!best.first && likeness > best) {
            best = likeness;
            nearest = &set;
        }
    }
    if (!nearest) {
        throw CellError{Kind, Message::tr("the table has no columns for a shape of kind %1")
                                  .arg(inQuotes(text(Kind)))};
    }
    return *nearest;
}

Geometry RowReader::box(std::uint32_t kinds) {
    m_sawBox = true;
    const Vec2 place = point(X, Y);
    const Vec2 extent{size(Width), size(Height)};
    const bool turns = isFilled(Angle) || (kinds == COLISA_OBB && m_columns.has(Angle));
    const double angle = turns ? degrees(Angle) : 0;
    if (!turns && m_columns.has(Angle) && kinds != COLISA_AABB) {
        m_warnings.add(Message::tr("the cell is empty, so the box is an aabb"), placeOf(Angle));
    }
    if (kinds == COLISA_AABB && angle != 0) {
        throw CellError{Angle, Message::tr("an aabb cannot be turned; make it an obb")};
    }
    if (kinds == COLISA_AABB || (!turns && kinds != COLISA_OBB)) {
        return m_options.fromCorner ? Aabb{place, place + extent}
                                    : Aabb{place - extent * 0.5, place + extent * 0.5};
    }
    return AngledBox{m_options.fromCorner ? place + rotated(extent * 0.5, unitAxis(angle)) : place,
                     extent * 0.5, angle};
}

Geometry RowReader::segment(std::uint32_t kinds) {
    const Vec2 a = point(X1, Y1);
    const Vec2 b = point(X2, Y2);
    if (kinds == COLISA_POLYLINE) {
        return Polyline{{a, b}};
    }
    if ((kinds & COLISA_CAPSULE) == 0) {
        return spanning(a, b);
    }
    m_sawSegment = m_sawSegment || (kinds == anyKind && !m_columns.has(Radius));
    const bool thick = isFilled(Radius) || (kinds == COLISA_CAPSULE && m_columns.has(Radius));
    if (!thick && m_columns.has(Radius) && kinds == anyKind) {
        m_warnings.add(Message::tr("the cell is empty, so the shape is a bare segment"),
                       placeOf(Radius));
    }
    return Capsule{a, b, thick ? size(Radius) : 0};
}

std::vector<Geometry> RowReader::parts() {
    if (!isFilled(Wkt)) {
        throw CellError{Wkt, Message::tr("the cell is empty, and needs a geometry")};
    }
    std::vector<Geometry> found;
    try {
        parseWkt(text(Wkt), m_budget, m_warnings,
                 [&](Geometry part, std::size_t /*offset*/) { found.push_back(std::move(part)); });
    } catch (const PlacedError& error) {
        throw CellError{Wkt, error.message()};
    }
    m_used[Wkt] = true;
    for (Geometry& part : found) {
        if (auto* point = std::get_if<Circle>(&part); point && isFilled(Radius)) {
            point->radius = size(Radius);
        }
    }
    return found;
}

std::vector<Geometry> RowReader::geometries() {
    const std::optional<std::uint32_t> kinds = isFilled(Kind) ? kindsNamed(text(Kind)) : anyKind;
    if (!kinds) {
        throw CellError{Kind, Message::tr("unknown kind %1. %2")
                                  .arg(inQuotes(text(Kind)),
                                       suggestNames(text(Kind), kindNames(COLISA_EVERY_KIND)))};
    }
    const bool isPoint = *kinds == pointKind && !isFilled(Wkt) && m_columns.has({{X, Y}, 0});
    const Role last = isPoint ? Y : columnSetFor(*kinds).roles.back();
    if (last == Wkt) {
        return parts();
    }
    m_budget.spend(1, 0);
    switch (last) {
    case Y:
        return {Circle{point(X, Y), 0}};
    case Radius:
        return {Circle{point(X, Y), size(Radius)}};
    case Height:
        return {box(*kinds)};
    case MaxY:
        return {Aabb{point(MinX, MinY), point(MaxX, MaxY)}};
    default:
        return {segment(*kinds)};
    }
}

/// Keeps unused geometry cells as properties, except zeros, with which programs fill such cells.
void RowReader::keepUnused(RawMembers& properties) {
    for (std::size_t index = Wkt; index <= Radius; ++index) {
        const auto role = static_cast<Role>(index);
        if (m_used[role] || !isFilled(role) ||
            Numeral(text(role)).value(m_options.decimalMark) == 0) {
            continue;
        }
        m_warnings.add(
            Message::tr("the cell means nothing to this row's shape, and was kept as a property"),
            placeOf(role));
        std::string key = nameOf(role);
        while (std::ranges::count(properties, key, &RawMember::key) > 0) {
            key += '_';
        }
        properties.push_back({key, propertyJson(std::string(text(role)))});
    }
}

std::vector<Shape> RowReader::read(const std::vector<std::string>& cells, std::size_t row) {
    m_cells = &cells;
    m_row = row;
    m_used = {};
    std::vector<Geometry> found = geometries();
    Shape common{.id = m_columns.has(Id) ? id() : 0,
                 .name = std::string(withoutGuard(text(Name))),
                 .layer = std::string(withoutGuard(text(LayerName))),
                 .isStatic = isStatic()};
    if (isFilled(Vx) || isFilled(Vy)) {
        common.velocity = {m_columns.has(Vx) ? number(Vx) : 0, m_columns.has(Vy) ? number(Vy) : 0};
    }
    common.spin = isFilled(Spin) ? degrees(Spin) : 0;
    for (const auto& [place, key] : m_columns.properties) {
        if (place >= cells.size()) {
            break;
        }
        if (!cells[place].empty()) {
            common.properties.push_back(
                {std::string(withoutGuard(key)), propertyJson(cells[place])});
        }
    }
    keepUnused(common.properties);
    m_budget.spend(0, 0,
                   found.size() * (ImportBudget::bytesOf(common.properties) + common.name.size() +
                                   common.layer.size()));
    std::vector<Shape> shapes(found.size(), common);
    for (std::size_t part = 0; part < found.size(); ++part) {
        shapes[part].geometry = std::move(found[part]);
        if (const auto problem = problemWith(shapes[part])) {
            throw Error(*problem);
        }
    }
    return shapes;
}

std::vector<Message> RowReader::assumptions() const {
    std::vector<Message> notes;
    if (m_sawBox) {
        notes.push_back(
            m_options.fromCorner
                ? Message::tr("x and y were taken as a box's corner, about which it turns")
                : Message::tr("x and y were taken as a box's centre, and not its "
                              "corner (--anchor corner)"));
    }
    if (m_sawSegment) {
        notes.push_back(Message::tr("x1, y1 and x2, y2 were taken as a segment's ends. For a box's "
                                    "corners, name them min_x, min_y, max_x and max_y"));
    }
    std::vector<std::string> keys;
    for (const auto& [place, key] : m_columns.properties) {
        if (!m_columns.headings[place].empty() &&
            !m_columns.headings[place].starts_with(propertyPrefix) && keys.size() < 20) {
            keys.push_back(inQuotes(key));
        }
    }
    if (!keys.empty()) {
        notes.push_back(Message::tr("These columns were kept as properties, and shape nothing: %1")
                            .arg(listOf(keys)));
    }
    if (m_sawAngle) {
        notes.push_back(m_anglesInRadians
                            ? Message::tr("Angles were taken as radians, anticlockwise")
                            : Message::tr("Angles were taken as degrees, anticlockwise, and not "
                                          "radians (--angles radians)"));
    }
    return notes;
}

} // namespace colisa::table
