// The colours that layers get until the user chooses others. None of them is near red.
#pragma once

#include "scene/layer_table.hpp"

#include <QColor>

#include <set>

namespace colisa {

/// The layer's own colour, or else the default for its number. A scene stores a default colour in
/// its shade for the light theme, and that too is lightened for the dark one.
QColor layerColor(const LayerTable::Entry& entry, bool onDark);

/// What to store in the layer so that it keeps the colour that it has now.
std::string storedColorOf(const LayerTable::Entry& entry);

/// Hands out default colours that no layer has yet.
class UnusedColors {
public:
    explicit UnusedColors(const LayerTable& layers);
    std::string next();

private:
    std::set<QRgb> m_used;
    std::uint32_t m_number = 0;
};

/// A layer that the scene does not describe gets its colour and its depth from the order of the
/// shapes, which edits can change. If the layers would no longer look as in `shown`, this writes
/// those into the scene.
void keepLayersAsShown(Scene& scene, const std::vector<LayerTable::Entry>& shown);

} // namespace colisa
