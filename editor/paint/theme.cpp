#include "paint/theme.hpp"

#include "paint/layer_colors.hpp"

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
            .resting = 0xE67700,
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
            .resting = 0xFFA733,
            .good = 0x5FD081,
            .warning = 0xFFB84D,
            .missed = 0xF07BF5};
}

QColor Theme::colorOf(const LayerTable::Entry& entry) const {
    return layerColor(entry, isDark);
}

} // namespace colisa
