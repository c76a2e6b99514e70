#include "paint/theme.hpp"

namespace colisa {

Theme Theme::light() {
    return {.isDark = false,
            .background = 0xFBFBFC,
            .minorGrid = 0xEEF0F3,
            .majorGrid = 0xDDE1E7,
            .axis = 0xB3BAC4,
            .text = 0x1F2430,
            .faintText = 0x687080,
            .selection = 0x1565E0,
            .colliding = 0xD8342C,
            .good = 0x1B7F3B,
            .warning = 0xA85D00,
            .missed = 0xB01BB5};
}

Theme Theme::dark() {
    return {.isDark = true,
            .background = 0x1B1E24,
            .minorGrid = 0x23272E,
            .majorGrid = 0x30353F,
            .axis = 0x4D5563,
            .text = 0xE4E7EC,
            .faintText = 0x97A0AF,
            .selection = 0x5CA8FF,
            .colliding = 0xFF6B61,
            .good = 0x5FD081,
            .warning = 0xFFB84D,
            .missed = 0xF07BF5};
}

QColor Theme::colorOf(const LayerTable::Entry& entry) const {
    const Layer& layer = entry.layer;
    if (const QColor own(QString::fromStdString(layer.color)); own.isValid()) {
        return own;
    }
    if (layer.name.empty()) {
        return isDark ? 0x9FB2CC : 0x4F6482;
    }
    constexpr std::array hues{135, 45, 265, 185, 85, 305, 225, 160};
    const int shade = std::array{0, 45, -25}.at(entry.number / hues.size() % 3);
    return QColor::fromHsl(hues.at(entry.number % hues.size()), 150, (isDark ? 150 : 92) + shade);
}

} // namespace colisa
