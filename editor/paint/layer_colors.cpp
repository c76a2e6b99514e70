#include "paint/layer_colors.hpp"

#include "common/mapped.hpp"

#include <QHash>

namespace colisa {
namespace {

constexpr std::array layerHues{135, 45, 265, 185, 85, 305, 225, 160};
constexpr std::array layerShades{0, 45, -25};
constexpr std::array layerSaturations{150, 90, 210};
constexpr std::array layerHueShifts{0, 12, -12, 6, -6, 18, -18, 3, -3, 9, -9, 15, -15, 21};
constexpr std::uint32_t defaultColorCount =
    layerHues.size() * layerShades.size() * layerSaturations.size() * layerHueShifts.size();

/// The number is read as four digits, of which the first changes the colour most.
QColor defaultLayerColor(std::uint32_t number, bool onDark) {
    const auto nextDigit = [&](const auto& values) {
        return values.at(std::exchange(number, number / values.size()) % values.size());
    };
    const int hue = nextDigit(layerHues);
    const int lightness = (onDark ? 150 : 92) + nextDigit(layerShades);
    const int saturation = nextDigit(layerSaturations);
    return QColor::fromHsl(hue + nextDigit(layerHueShifts), saturation, lightness).rgb();
}

QColor inShadeForDark(const QColor& color) {
    static const QHash<QRgb, QColor> twins = [] {
        QHash<QRgb, QColor> all;
        for (std::uint32_t number = 0; number < defaultColorCount; ++number) {
            all.insert(defaultLayerColor(number, false).rgb(), defaultLayerColor(number, true));
        }
        return all;
    }();
    return twins.value(color.rgba(), color);
}

} // namespace

QColor layerColor(const LayerTable::Entry& entry, bool onDark) {
    if (const QColor own(QString::fromStdString(entry.layer.color)); own.isValid()) {
        return onDark ? inShadeForDark(own) : own;
    }
    if (entry.layer.name.empty()) {
        return onDark ? 0x9FB2CC : 0x4F6482;
    }
    return defaultLayerColor(entry.number, onDark);
}

std::string storedColorOf(const LayerTable::Entry& entry) {
    return entry.layer.color.empty() && !entry.layer.name.empty()
               ? layerColor(entry, false).name().toStdString()
               : entry.layer.color;
}

UnusedColors::UnusedColors(const LayerTable& layers) {
    for (const LayerTable::Entry& entry : layers.inOrder()) {
        m_used.insert(layerColor(entry, false).rgb());
    }
}

std::string UnusedColors::next() {
    while (m_number < defaultColorCount &&
           m_used.contains(defaultLayerColor(m_number, false).rgb())) {
        ++m_number;
    }
    return defaultLayerColor(m_number++, false).name().toStdString();
}

void keepLayersAsShown(Scene& scene, const std::vector<LayerTable::Entry>& shown) {
    const auto described = [](const LayerTable::Entry& entry) {
        Layer layer = entry.layer;
        layer.color = storedColorOf(entry);
        return layer;
    };
    if (!std::ranges::equal(LayerTable(scene).inOrder(), shown, {}, described, described)) {
        scene.info.layers = mapped(shown, described);
    }
}

} // namespace colisa
