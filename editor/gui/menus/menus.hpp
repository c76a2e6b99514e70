// The menus that belong to no one job. Each is defined in the file of its name.
#pragma once

#include "gui/documents/opener.hpp"
#include "gui/window_parts.hpp"

namespace colisa {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(colisa::Menus)

public:
    static void fillFile(QMenu& menu, WindowParts& parts, Opener& opener);

    static void fillHelp(QMenu& menu, WindowParts& parts);

    /// An entry, and a button in the tool bar, for each of the user's three jobs.
    static void addModes(QMenu& menu, WindowParts& parts);

    /// `restart` reopens the window in a new language. It returns false if the user backs out.
    static void fillView(QMenu& menu, WindowParts& parts, const std::function<bool()>& restart);
};

} // namespace colisa
