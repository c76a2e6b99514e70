#include "formats/table/row_reader.hpp"

#include "formats/wkt_format.hpp"
#include "geometry/rotation.hpp"
#include "scene/json_text.hpp"
#include "scene/transform.hpp"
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
    if (trimmed(text(role)).empty()) {
        throw CellError{role, Message::tr("the cell is empty, and needs a number")};
    }
    m_used[role] = m_everUsed[role] = true;
    std::string_view typed = text(role);
    typed.remove_suffix(role == Angle && !m_anglesInRadians && typed.ends_with("°") ? 2 : 0);
    if (const std::optional<double> value = numberIn(typed, m_survey.decimalMark)) {
        return *value;
    }
    if (const Numeral numeral(typed); numeral.withPoint && numeral.withComma) {
        throw CellError{role,
                        Message::tr("%1 is ambiguous: it is %2 if the decimal mark is a point, and "
                                    "%3 if it is a comma. Say which it is (--decimal)")
                            .arg(inQuotes(text(role)), *numeral.withPoint, *numeral.withComma)};
    }
    throw CellError{role, Message::tr("%1 is not a number").arg(inQuotes(text(role)))};
}

/// Gives a whole width or height, or a radius, however the column measures it.
double RowReader::size(Role role) {
    const double value = number(role);
    if (value < 0) {
        throw CellError{role, Message::tr("a size cannot be negative, but this is %1").arg(value)};
    }
    if (role == HalfWidth || role == HalfHeight) {
        return value * 2;
    }
    return role == Diameter ? value / 2 : value;
}

double RowReader::degrees(Role role) {
    m_sawAngle = true;
    const bool radians = role == Spin ? m_spinsInRadians : m_anglesInRadians;
    return radians ? number(role) / std::numbers::pi * 180 : number(role);
}

ShapeId RowReader::id() const {
    if (m_columns.has(Id) && !isFilled(Id) && (!m_survey.idsAreText || trimmed(text(Id)).empty())) {
        throw CellError{Id, Message::tr("the row has no id")};
    }
    return m_columns.has(Id) && !m_survey.idsAreText
               ? wholeNumberIn(text(Id), m_survey.decimalMark).value()
               : 0;
}

FrameNumber RowReader::frameOf(const std::vector<std::string>& cells) {
    m_cells = &cells;
    const std::optional<FrameNumber> frame =
        m_columns.has(FrameRole) ? wholeNumberIn(text(FrameRole), m_survey.decimalMark) : 0;
    if (!frame) {
        throw CellError{
            FrameRole, Message::tr("a frame needs a whole number, and %1 is none. If this table is "
                                   "no recording, keep the column as a property (--columns "
                                   "property=frame)")
                           .arg(inQuotes(text(FrameRole)))};
    }
    return *frame;
}

bool RowReader::isStatic() const {
    if (!isFilled(Static)) {
        return false;
    }
    if (const std::string_view cell = text(Static); cell == "0" || cell == "1") {
        return cell == "1"; // what a log writes in every row
    }
    // Some programs write true as -1.
    const std::optional<double> number = Numeral(text(Static)).value(m_survey.decimalMark);
    const QString word =
        QString::fromStdString(number ? formatNumber(std::abs(*number)) : folded(text(Static)));
    static const QStringList yes{"1", "true", "t", "yes", "y", "on", "x", "si", "s", "verdadero"};
    static const QStringList no{"0", "false", "f", "no", "n", "off", "falso"};
    if (!yes.contains(word) && !no.contains(word)) {
        throw CellError{Static,
                        Message::tr("%1 is neither true nor false").arg(inQuotes(text(Static)))};
    }
    return yes.contains(word);
}

/// A code such as 007, or one too long for a double, stays text.
std::string RowReader::propertyJson(const std::string& cell) const {
    const bool isCode = cell.size() > 1 && ((cell[0] == '0' && cell[1] >= '0') || cell[0] == '+' ||
                                            cell[0] == '\'' || cell.find(' ') != std::string::npos);
    const std::optional<double> value = numberIn(cell, m_survey.decimalMark);
    if (value && !isCode && std::abs(*value) < 1e15) {
        return formatNumber(*value);
    }
    if (cell == "true" || cell == "false") {
        return cell;
    }
    return jsonString(withoutGuard(cell));
}

Geometry RowReader::box(const ColumnSet& set, std::uint32_t kinds) {
    const bool isUnclear = set.roles[0] == X && set.roles[2] == Width;
    const bool fromCorner = set.roles[0] == MinX || (isUnclear && m_options.fromCorner);
    m_sawBox = m_sawBox || isUnclear;
    m_sawTopAndSize = m_sawTopAndSize || (set.roles[1] == MinY && m_columns.isSide(MinY));
    const Vec2 place = point(set.roles[0], set.roles[1]);
    const Vec2 extent{size(set.roles[2]), size(set.roles[3])};
    const bool turns = isFilled(Angle) || (kinds == COLISA_OBB && m_columns.has(Angle));
    const double angle = turns ? degrees(Angle) : 0;
    if (!turns && m_columns.has(Angle) && kinds != COLISA_AABB) {
        m_warnings.add(Message::tr("the cell has no number, so the box is an aabb"),
                       placeOf(Angle));
    }
    if (kinds == COLISA_AABB && angle != 0) {
        throw CellError{Angle, Message::tr("an aabb cannot be turned; make it an obb")};
    }
    if (kinds == COLISA_AABB || (!turns && kinds != COLISA_OBB)) {
        return fromCorner ? Aabb{place, place + extent}
                          : Aabb{place - extent * 0.5, place + extent * 0.5};
    }
    return AngledBox{fromCorner ? place + rotated(extent * 0.5, unitAxis(angle)) : place,
                     extent * 0.5, angle};
}

/// The top is above the bottom, whichever way y points.
Geometry RowReader::sides() {
    Aabb box{point(MinX, MinY), point(MaxX, MaxY)};
    if (m_columns.isSide(MinY) && m_columns.isSide(MaxY) && box.min.y > box.max.y) {
        std::swap(box.min.y, box.max.y);
    }
    return box;
}

Geometry RowReader::segment(std::uint32_t kinds) {
    const Role thickness = m_columns.has(Radius) ? Radius : Diameter;
    if (m_columns.hasUnclearPoints() && kinds == anyKind && !m_columns.has(thickness)) {
        const auto named = [&](const char* meaning, Role role) {
            return std::string(meaning) + "=#" + std::to_string(*m_columns.places[role] + 1);
        };
        const auto list = [&](std::array<const char*, 4> meanings) {
            return named(meanings[0], X1) + ',' + named(meanings[1], Y1) + ',' +
                   named(meanings[2], X2) + ',' + named(meanings[3], Y2);
        };
        throw Error(
            Message::tr("x0, y0, x1 and y1 are ambiguous. Say whether they are a box's "
                        "corners (--columns %1) or a segment's ends (--columns %2)")
                .arg(list({"min_x", "min_y", "max_x", "max_y"}), list({"x1", "y1", "x2", "y2"})));
    }
    const Vec2 a = point(X1, Y1);
    const Vec2 b = point(X2, Y2);
    if (kinds == COLISA_POLYLINE) {
        return Polyline{{a, b}};
    }
    if ((kinds & COLISA_CAPSULE) == 0) {
        return spanning(a, b);
    }
    m_sawSegment = m_sawSegment || (kinds == anyKind && !m_columns.has(thickness));
    const bool thick = isFilled(thickness) || (kinds == COLISA_CAPSULE && m_columns.has(thickness));
    if (!thick && m_columns.has(thickness) && kinds == anyKind) {
        m_warnings.add(Message::tr("the cell has no number, so the shape is a bare segment"),
                       placeOf(thickness));
    }
    return Capsule{a, b, thick ? size(thickness) : 0};
}

std::vector<Geometry> RowReader::parts(std::uint32_t kinds) {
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
        } else if (point && kinds == COLISA_POLYLINE) { // WKT has no outlines of so few points
            part = Polyline{{point->center}};
        } else if (point && kinds == COLISA_POLYGON) {
            part = Polygon{{point->center}};
        } else if (auto* line = std::get_if<Polyline>(&part);
                   line && line->points.size() == 2 && kinds == COLISA_POLYGON) {
            part = Polygon{line->points};
        }
    }
    return found;
}

void RowReader::findGeometries() {
    m_geometries.clear();
    const std::optional<std::uint32_t> kinds = isFilled(Kind) ? kindsNamed(text(Kind)) : anyKind;
    if (!kinds) {
        throw CellError{Kind, Message::tr("unknown kind %1. %2")
                                  .arg(inQuotes(text(Kind)),
                                       suggestNames(text(Kind), kindNames(COLISA_EVERY_KIND)))};
    }
    if (*kinds == pointKind && !isFilled(Wkt) && m_columns.has({{X, Y}, 0})) {
        m_budget.spend(1, 0);
        m_geometries.emplace_back(Circle{point(X, Y), 0});
        return;
    }
    const ColumnSet* set =
        m_sets.choose(*kinds, m_filled, [this](Role role) { return isZero(role); });
    if (!set) {
        throw CellError{Kind, Message::tr("the table has no columns for a shape of kind %1")
                                  .arg(inQuotes(text(Kind)))};
    }
    m_usesSpareSet = m_columns.isSpare(*set);
    if (set->roles.back() == Wkt) {
        m_geometries = parts(*kinds);
    } else {
        m_budget.spend(1, 0);
        m_geometries.push_back(basicShape(*set, *kinds));
    }
}

Geometry RowReader::basicShape(const ColumnSet& set, std::uint32_t kinds) {
    switch (const Role last = set.roles.back()) {
    case Radius:
    case Diameter:
        return Circle{point(X, Y), size(last)};
    case MaxY:
        return sides();
    case Y2:
        return segment(kinds);
    default:
        return box(set, kinds);
    }
}

/// Whether a spare column's cell is only a placeholder, such as 0 or NA, that says that this row
/// does not use the column. If the row names its kind and has a shape without the column, as in our
/// own exports, any text there is a property.
bool RowReader::isFiller(Role role) const {
    if (m_usesSpareSet) {
        return !isFilled(role) || isZero(role);
    }
    return !isFilled(role) && !isFilled(Kind) &&
           std::ranges::any_of(allColumnSets(), [&](const ColumnSet& set) {
               return m_columns.has(set) && std::ranges::count(set.roles, role) > 0;
           });
}

RawMembers RowReader::properties() {
    RawMembers found;
    for (const auto& [place, key, role] : m_columns.properties) {
        const bool isSpent = role && (m_used[*role] || isFiller(*role));
        if (place < m_cells->size() && !(*m_cells)[place].empty() && !isSpent) {
            found.push_back({std::string(withoutGuard(key)), propertyJson((*m_cells)[place])});
        }
    }
    keepUnused(found);
    if (m_survey.idsAreText && !text(Name).empty()) { // the id has taken the name's place
        addAsProperty(found, Name);
    }
    return found;
}

void RowReader::addAsProperty(RawMembers& properties, Role role) const {
    properties.push_back(
        {unusedKey(properties, nameOf(role)), propertyJson(std::string(text(role)))});
}

/// Keeps unused geometry cells as properties, except zeros, with which programs fill such cells.
void RowReader::keepUnused(RawMembers& properties) {
    for (std::size_t index = Wkt; index <= Radius; ++index) {
        const auto role = static_cast<Role>(index);
        if (m_used[role] || !isFilled(role) || m_columns.isSpare(role) || isZero(role)) {
            continue;
        }
        m_warnings.add(
            Message::tr("this row's shape has no use for the cell, so it was kept as a property"),
            placeOf(role));
        addAsProperty(properties, role);
    }
}

std::span<Shape> RowReader::read(const std::vector<std::string>& cells, std::size_t row) {
    m_cells = &cells;
    m_row = row;
    m_used.reset();
    m_usesSpareSet = false;
    for (std::size_t role = 0; role < RoleCount; ++role) {
        m_filled[role] = m_columns.places[role] && !isMissing(text(static_cast<Role>(role)));
    }
    m_everFilled |= m_filled;
    findGeometries();
    Shape common{.id = id(),
                 .name = std::string(withoutGuard(text(m_survey.idsAreText ? Id : Name))),
                 .layer = std::string(withoutGuard(text(LayerName))),
                 .isStatic = isStatic()};
    if (isFilled(Vx) || isFilled(Vy)) {
        common.velocity = {m_columns.has(Vx) ? number(Vx) : 0, m_columns.has(Vy) ? number(Vy) : 0};
    }
    common.spin = isFilled(Spin) ? degrees(Spin) : 0;
    common.properties = properties();
    m_budget.spend(0, 0,
                   m_geometries.size() * (ImportBudget::bytesOf(common.properties) +
                                          common.name.size() + common.layer.size()));
    m_shapes.assign(m_geometries.size(), common);
    for (std::size_t part = 0; part < m_shapes.size(); ++part) {
        Shape& shape = m_shapes[part];
        shape.geometry = std::move(m_geometries[part]);
        if (const auto problem = problemWith(shape)) {
            throw Error(*problem);
        }
        if (m_options.yIsDown) {
            shape.geometry = mirrored(std::move(shape.geometry), {0, 0}, false);
            shape.velocity.y = 0 - shape.velocity.y;
            shape.spin = 0 - shape.spin;
        }
    }
    return m_shapes;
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
    if (m_sawTopAndSize) {
        notes.push_back(Message::tr("The top was taken as a box's least y, as it is on a screen"));
    }
    if (m_sawSegment) {
        notes.push_back(Message::tr("x1, y1 and x2, y2 were taken as a segment's ends. For a box's "
                                    "corners, name them min_x, min_y, max_x and max_y"));
    }
    std::vector<std::string> keys;
    for (const auto& [place, key, role] : m_columns.properties) {
        const bool isKept = !role || (!m_everUsed[*role] && m_everFilled[*role]);
        if (isKept && !m_columns.headings[place].empty() &&
            !m_columns.headings[place].starts_with(propertyPrefix) && keys.size() < 20) {
            keys.push_back(inQuotes(key));
        }
    }
    if (!keys.empty()) {
        notes.push_back(
            Message::tr(
                "These columns do not describe a shape, so they were kept as properties: %1")
                .arg(listOf(keys)));
    }
    if (m_sawAngle && m_columns.isInRadians(Angle) != false) { // unless its heading says degrees
        notes.push_back(m_anglesInRadians
                            ? Message::tr("Angles were taken as radians, anticlockwise")
                            : Message::tr("Angles were taken as degrees, anticlockwise, and not "
                                          "radians (--angles radians)"));
    }
    return notes;
}

} // namespace colisa::table
