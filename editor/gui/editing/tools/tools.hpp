#pragma once

#include "gui/editing/tools/tool.hpp"

namespace colisa {

struct ToolInfo {
    QString id; ///< Also the name of its icon.
    QString name;
    Qt::Key key;
    QString hint;
    std::unique_ptr<Tool> (*make)(const ToolContext&);
};

/// The selection tool comes first.
std::vector<ToolInfo> allTools();

std::unique_ptr<Tool> makeSelectTool(const ToolContext& context);
std::unique_ptr<Tool> makeBoxTool(const ToolContext& context);
std::unique_ptr<Tool> makeOrientedBoxTool(const ToolContext& context);
std::unique_ptr<Tool> makeCircleTool(const ToolContext& context);
std::unique_ptr<Tool> makeCapsuleTool(const ToolContext& context);
std::unique_ptr<Tool> makePolygonTool(const ToolContext& context);
std::unique_ptr<Tool> makePolylineTool(const ToolContext& context);
std::unique_ptr<Tool> makeMotionTool(const ToolContext& context);
std::unique_ptr<Tool> makeProbeTool(const ToolContext& context);

} // namespace colisa
