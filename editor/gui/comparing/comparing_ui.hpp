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
};

} // namespace colisa
