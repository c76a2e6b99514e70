#pragma once

#include "gui/status_line.hpp"
#include "gui/window_parts.hpp"

namespace colisa {

/// The menus, the tool box and the panels for editing a scene.
class EditingUi {
    Q_DECLARE_TR_FUNCTIONS(colisa::EditingUi)

public:
    /// Fills `editMenu`, and adds the rest. Returns the action that chooses the selection tool.
    static QAction* addTo(WindowParts& parts, QMenu& editMenu, StatusLine& status);

private:
    /// `onCanvas` is the canvas's context menu, which shares some of the actions.
    static void fillEditMenu(QMenu& menu, QMenu& onCanvas, WindowParts& parts);
    static QAction* fillToolsMenu(QMenu& menu, WindowParts& parts, StatusLine& status);
    static void fillShapeMenu(QMenu& menu, WindowParts& parts);
    static DocumentPanel* makePropertiesPanel(Workspace& workspace); ///< In properties_panel.cpp.
};

} // namespace colisa
