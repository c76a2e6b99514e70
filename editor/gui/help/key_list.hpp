#pragma once

#include <QDialog>
#include <QMainWindow>

namespace colisa {

/// Lists what the mouse and the keys do on the canvas, and then every menu's shortcuts.
class KeyList : public QDialog {
    Q_OBJECT

public:
    explicit KeyList(QMainWindow& window);
};

} // namespace colisa
