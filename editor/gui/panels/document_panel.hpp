#pragma once

#include "gui/documents/workspace.hpp"

namespace colisa {

/// A panel that shows the current document. It is refreshed once after a burst of changes, and not
/// at all while it is hidden.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    enum Aspect : std::uint8_t { Shapes = 1, Structure = 2, Selection = 4, WholePage = 15 };

    explicit DocumentPanel(Workspace& workspace);

protected:
    /// `changed` is a set of aspects.
    virtual void refresh(unsigned changed) = 0;
    void showEvent(QShowEvent* event) override;

    Workspace& workspace() const { return m_workspace; }
    Document& document() const { return m_workspace.document(); }

private:
    void follow();
    void note(unsigned changed);

    Workspace& m_workspace;
    QPointer<Document> m_followed;
    unsigned m_changed = 0;
    QTimer m_soon;
};

} // namespace colisa
