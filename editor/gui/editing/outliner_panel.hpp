#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"

#include <QLineEdit>
#include <QTableView>

namespace colisa {

class OutlinerModel;

/// A list of the shapes, to search, select and rename.
class OutlinerPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit OutlinerPanel(Workspace& workspace);

    void focusSearch();

protected:
    void refresh(unsigned changed) override;

private:
    void showSelection();
    void takeSelection();

    OutlinerModel* m_model;
    QLineEdit* m_search = named("search", new QLineEdit);
    QTableView* m_table = new QTableView;
    bool m_syncing = false;
};

} // namespace colisa
