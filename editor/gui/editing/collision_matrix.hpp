#pragma once

#include "gui/documents/document.hpp"

#include <QDialog>

namespace colisa {

/// The table of which layers collide. Each tick takes effect at once, and can be undone.
/// It deletes itself when it is closed.
class CollisionMatrix : public QDialog {
    Q_OBJECT

public:
    CollisionMatrix(Document& document, QWidget* parent);
};

} // namespace colisa
