#pragma once

#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/window_parts.hpp"

#include <QLineEdit>
#include <QTableView>

namespace colisa {

class OutlinerModel;

/// A list of the shapes, to search, select and rename.
class OutlinerPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit OutlinerPanel(WindowParts& parts);

    void focusSearch();

protected:
    void refresh(unsigned changed) override;

private:
    void showSelection();
    void takeSelection();

    OutlinerModel* m_model;
    QLineEdit* m_search = named("search", new QLineEdit);
    QTableView* m_table = new QTableView;
    Invitation* m_invitation;
    bool m_syncing = false;
};

} // namespace colisa
