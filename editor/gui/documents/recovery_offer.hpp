#pragma once

#include "gui/documents/opener.hpp"

#include <QBoxLayout>

namespace colisa {

/// Puts a banner at the top of `column` for each scene that an earlier run left unsaved.
void offerRecovery(QBoxLayout& column, Opener& opener);

} // namespace colisa
