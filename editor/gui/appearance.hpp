// The look of the widgets. Qt 6.4 does not follow the desktop's dark mode, so we offer both.
#pragma once

#include "paint/theme.hpp"

#include <QIcon>

namespace colisa {

void applyTheme(const Theme& theme);

/// One of resources/icons, drawn in the colour that text has at the time.
QIcon themedIcon(const QString& name);

} // namespace colisa
