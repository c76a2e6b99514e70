#include "gui/editing/commands/edit_command.hpp"

namespace colisa {

EditCommand::EditCommand(Document& document, Edit edit)
    : QUndoCommand(edit.text), m_document(document), m_edit(std::move(edit)) {}

void EditCommand::redo() {
    m_document.interruptGesture();
    m_document.exchange(m_edit);
}

bool EditCommand::mergeWith(const QUndoCommand* next) {
    // This one already holds the shapes from before both, which is all that undoing needs.
    const Edit& later = static_cast<const EditCommand*>(next)->m_edit;
    return later.continuesLast && later.text == m_edit.text && !later.info &&
           std::equal(later.shapes.begin(), later.shapes.end(), m_edit.shapes.begin(),
                      m_edit.shapes.end(),
                      [](const Change& a, const Change& b) { return a.slot == b.slot; });
}

} // namespace colisa
