#pragma once

#include "gui/editing/tools/tool.hpp"

namespace colisa {

struct ToolInfo {
    QString id; ///< Also the name of its icon.
    QString name;
    Qt::Key key;
    QString hint;
    std::function<std::unique_ptr<Tool>(const ToolContext&)> make;
};

/// The selection tool comes first.
std::vector<ToolInfo> allTools();

std::unique_ptr<Tool> makeSelectTool(const ToolContext& context);
std::unique_ptr<Tool> makeDrawingTool(std::uint32_t kind, const ToolContext& context);
std::unique_ptr<Tool> makeMotionTool(const ToolContext& context);
std::unique_ptr<Tool> makeRegionTool(const ToolContext& context);
std::unique_ptr<Tool> makeRayTool(const ToolContext& context);
std::unique_ptr<Tool> makeCastTool(const ToolContext& context);

} // namespace colisa
