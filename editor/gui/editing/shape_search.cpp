#include "gui/editing/shape_search.hpp"

namespace colisa {
namespace {

bool holdsText(const std::string& text, const QString& part) {
    return !text.empty() && QString::fromStdString(text).contains(part, Qt::CaseInsensitive);
}

} // namespace

ShapeSearch::ShapeSearch(const QString& typed)
    : m_text(typed.trimmed()), m_lowerCase(m_text.toLower().toStdString()) {
    bool isId = false;
    const ShapeId id = m_text.toLongLong(&isId);
    m_id = isId ? std::optional(id) : std::nullopt;
}

/// A number is taken for an id, since it would be part of far too many values.
bool ShapeSearch::findsProperty(const RawMember& property) const {
    const qsizetype equals = m_text.indexOf('=');
    if (equals < 0) {
        return !m_id && (holdsText(property.key, m_text) || holdsText(property.json, m_text));
    }
    const auto isSame = [](const QString& one, const QString& other) {
        return one.compare(other.trimmed(), Qt::CaseInsensitive) == 0;
    };
    const QString value = QString::fromStdString(property.json);
    return isSame(QString::fromStdString(property.key), m_text.left(equals)) &&
           (m_text.endsWith('=') || isSame(value.startsWith('"') ? value.mid(1).chopped(1) : value,
                                           m_text.mid(equals + 1)));
}

bool ShapeSearch::finds(const Shape& shape) const {
    return m_text.isEmpty() || shape.id == m_id ||
           std::string_view(kindName(kindOf(shape.geometry))).starts_with(m_lowerCase) ||
           holdsText(shape.name, m_text) || holdsText(shape.layer, m_text) ||
           std::ranges::any_of(shape.properties,
                               std::bind_front(&ShapeSearch::findsProperty, this));
}

} // namespace colisa
