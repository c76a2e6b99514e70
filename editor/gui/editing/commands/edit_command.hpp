#pragma once

#include "gui/documents/document.hpp"

namespace colisa {

/// The one kind of undo command. Doing and undoing are the same swap.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, Edit edit);

    void redo() override;
    void undo() override { redo(); }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Document& m_document;
    Edit m_edit;
};

} // namespace colisa
