#include "gui/panels/document_panel.hpp"

namespace colisa {

DocumentPanel::DocumentPanel(Workspace& workspace) : m_workspace(workspace) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            refresh(std::exchange(m_changed, 0));
        }
    });
    connect(&workspace, &Workspace::pageChanged, this, &DocumentPanel::follow);
    follow();
}

void DocumentPanel::follow() {
    if (m_followed) {
        m_followed->disconnect(this);
    }
    m_followed = &document();
    connect(m_followed, &Document::changed, this, [this] { note(Shapes); });
    connect(m_followed, &Document::structureChanged, this, [this] { note(Structure); });
    connect(m_followed, &Document::selectionChanged, this, [this] { note(Selection); });
    note(WholePage);
}

void DocumentPanel::note(unsigned changed) {
    m_changed |= changed;
    m_soon.start(0);
}

void DocumentPanel::showEvent(QShowEvent* /*event*/) {
    note(0);
}

} // namespace colisa
