#pragma once

#include "gui/comparing/compare_panel.hpp"
#include "gui/window_parts.hpp"

namespace colisa {

/// The menus, the timeline and the panels for comparing chains of detectors.
struct ComparingUi {
    ComparePanel* compare;
    DocumentPanel* pairs;
    DocumentPanel* why;

    static ComparingUi addTo(WindowParts& parts);

    Q_DECLARE_TR_FUNCTIONS(colisa::ComparingUi)

    static void addPanel(WindowParts& parts, const QString& name, const QString& title,
                         const QString& manualPage, const QKeySequence& key, QWidget* content);

    // Each of these is defined beside the panel that it makes.
    static void addTimeline(WindowParts& parts);
    static DocumentPanel* makeWhyPanel(Workspace& workspace);
    static void addSweep(WindowParts& parts, QMenu& menu, const ChainList& chains);
    static void addRecommend(WindowParts& parts, QMenu& menu);
};

} // namespace colisa
