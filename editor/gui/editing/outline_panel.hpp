#pragma once

#include "gui/documents/document_panel.hpp"

class QLineEdit;
class QTableView;

namespace colisa {

class OutlineModel;

/// A list of the shapes, to search, select and rename.
class OutlinePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit OutlinePanel(Workspace& workspace);

    void focusSearch();

protected:
    void refresh(unsigned changed) override;

private:
    void showSelection();
    void takeSelection();

    OutlineModel* m_model;
    QLineEdit* m_search;
    QTableView* m_table;
    bool m_syncing = false;
};

} // namespace colisa
