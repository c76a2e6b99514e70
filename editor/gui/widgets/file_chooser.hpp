#pragma once

#include <QStringList>

class QWidget;

namespace colisa {

/// A path that ends as one of the filters does, or nothing if the user backs out. Each filter has
/// one pattern, as in "PNG picture (*.png)". `suggestion` is a path without an extension.
QString chooseFileToWrite(QWidget* parent, const QString& title, const QStringList& filters,
                          const QString& suggestion);

} // namespace colisa
