#pragma once

#include "paint/theme.hpp"

#include <QObject>

namespace colisa {

/// The user's choices, kept between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    struct Values {
        bool dark = false;
        bool showGrid = true;
        bool showArt = true;
        bool dimArt = false;
        bool showCollisions = true;
        bool showContacts = false;
        bool snapToGrid = true;
        bool snapToShapes = true;
        double gridSize = 1;
        int frameRate = 60;
        QStringList recentFiles;
        QStringList pluginFiles; ///< Beyond those in the plugin folders.
    };

    static constexpr int highestFrameRate = 1000;

    Preferences();

    const Values& values() const { return m_values; }
    const Theme& theme() const { return m_values.dark ? m_dark : m_light; }
    double artDimming() const { return m_values.dimArt ? 0.6 : 0; }
    static bool isGridSize(double size) { return size >= 1e-30 && size <= 1e30; }

    template <class Value>
    void set(Value Values::*field, const Value& value) {
        m_values.*field = value;
        store();
    }

    void addRecentFile(const QString& path);

Q_SIGNALS:
    void changed();

private:
    void store();

    Values m_values;
    Theme m_light = Theme::light();
    Theme m_dark = Theme::dark();
};

} // namespace colisa
