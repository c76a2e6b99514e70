#include "gui/editing/tools/tools.hpp"

namespace colisa {

std::vector<ToolInfo> allTools() {
    const QString pointsHint =
        Tool::tr("Click each point. Enter finishes, Backspace steps back, Esc cancels.");
    const auto drawing = [](std::uint32_t kind) { return std::bind_front(makeDrawingTool, kind); };
    return {
        {"select", Tool::tr("Select"), Qt::Key_S,
         Tool::tr("Click or drag to select. Shift adds, Alt reaches covered shapes, Ctrl turns "
                  "snapping off or on."),
         makeSelectTool},
        {"aabb", Tool::tr("Box"), Qt::Key_R,
         Tool::tr("Drag from corner to corner. Shift makes a square."), drawing(COLISA_AABB)},
        {"obb", Tool::tr("Oriented Box"), Qt::Key_O,
         Tool::tr("Drag along its length. Shift turns in steps of 15°."), drawing(COLISA_OBB)},
        {"circle", Tool::tr("Circle"), Qt::Key_C,
         Tool::tr("Drag out from the centre. Shift keeps to whole grid steps."),
         drawing(COLISA_CIRCLE)},
        {"capsule", Tool::tr("Capsule"), Qt::Key_K,
         Tool::tr("Drag along its length. Shift turns in steps of 15°."), drawing(COLISA_CAPSULE)},
        {"polygon", Tool::tr("Polygon"), Qt::Key_P, pointsHint, drawing(COLISA_POLYGON)},
        {"polyline", Tool::tr("Polyline"), Qt::Key_L, pointsHint, drawing(COLISA_POLYLINE)},
        {"motion", Tool::tr("Motion"), Qt::Key_V,
         Tool::tr(
             "Drag from a shape to where it should be in a second. Shift-drag sideways sets its "
             "spin."),
         makeMotionTool},
        {"probe", Tool::tr("Probe"), Qt::Key_B,
         Tool::tr("Drag out a box to see which shapes meet it. A click removes it."),
         makeRegionTool},
        {"ray", Tool::tr("Ray"), Qt::Key_E,
         Tool::tr("Drag out a ray to see what it hits. Shift makes a fan, for line of sight."),
         makeRayTool},
        {"cast", Tool::tr("Cast"), Qt::Key_T,
         Tool::tr("Drag a shape to see how far it can go. Shift turns in steps of 15°."),
         makeCastTool},
    };
}

} // namespace colisa
