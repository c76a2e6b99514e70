#pragma once

#include "scene/layer_table.hpp"

#include <QColor>

namespace colisa {

/// The colours of scenes and charts.
struct Theme {
    static Theme light();
    static Theme dark();

    QColor colorOf(const LayerTable::Entry& entry) const;

    bool isDark = false;
    QColor background;
    QColor minorGrid;
    QColor majorGrid;
    QColor axis;
    QColor text;
    QColor faintText;
    QColor selection;
    QColor colliding;
    QColor resting; ///< Colliding, but no more than touching.
    QColor good;
    QColor warning;
    QColor missed;
};

inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace colisa
