#pragma once

#include "gui/editing/shaping/form.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/window_parts.hpp"

#include <QBoxLayout>
#include <QShortcut>

namespace colisa {

/// The strip above the canvas in which an operation is set up. The canvas shows what it would give,
/// and stays free to pan, zoom and select in. Nothing changes until it is applied.
class ShapingBar : public DocumentPanel {
    Q_OBJECT

public:
    /// Adds the bar to the window, and its operations to the menu.
    static void addTo(WindowParts& parts, QMenu& menu) { new ShapingBar(parts, menu); }

protected:
    void refresh(unsigned changed) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Outcome {
        Proposal proposal;
        Edit edit;
        Message summary;
        Preview preview;
    };

    ShapingBar(WindowParts& parts, QMenu& menu);

    void open(const QString& title, ShapingForm* form);
    void finish();
    void apply();
    void propose();
    void showOutcome(Outcome outcome);
    void showFailure(const QString& cause);
    void showPreview(Preview preview);

    QLabel* m_title = new QLabel;
    QLabel* m_summary = named("shaping.summary", plainLabel());
    QPushButton* m_apply = named("shaping.apply", new QPushButton(tr("Apply")));
    QBoxLayout* m_controls;
    QShortcut* m_enterOnCanvas;
    ShapingForm* m_form = nullptr;
    QPointer<Page> m_previewed;
    std::optional<Edit> m_edit; ///< For the scene and the controls as they are now.
    std::uint64_t m_editedRevision = 0;
    std::vector<Slot> m_editedSelection;
    bool m_appliesWhenReady = false;
    Job m_working;
};

} // namespace colisa
