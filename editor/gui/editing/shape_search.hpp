#pragma once

#include "scene/shape.hpp"

#include <QString>

namespace colisa {

/// What the user typed to find shapes by.
class ShapeSearch {
public:
    explicit ShapeSearch(const QString& typed);

    /// True if the text is its id or the start of its kind; if its name, its layer, or a property's
    /// name or value holds the text; or if the text is NAME=VALUE for a property. Case is ignored.
    bool finds(const Shape& shape) const;

private:
    bool findsProperty(const RawMember& property) const;

    QString m_text;
    std::string m_lowerCase;
    std::optional<ShapeId> m_id;
};

} // namespace colisa
