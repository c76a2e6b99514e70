#include "gui/editing/shaping/shaping_bar.hpp"

#include "gui/widgets/layouts.hpp"
#include "scene/static_cells.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

std::vector<Slot> shapesInScope(ShapingForm::Scope scope, const Document& document) {
    if (scope == ShapingForm::Scope::None) {
        return {};
    }
    if (scope == ShapingForm::Scope::Selection || !document.selection().empty()) {
        return document.selection();
    }
    std::vector<Slot> all = document.scene().slots();
    std::erase_if(all, [&](Slot slot) { return !document.live().isEditable(slot); });
    return all;
}

Preview previewOf(const std::vector<Change>& changes) {
    std::vector<Geometry> shapes;
    for (const Change& change : changes) {
        if (change.shape.exists) {
            shapes.push_back(change.shape.geometry);
        }
    }
    return shapes;
}

} // namespace

ShapingBar::ShapingBar(WindowParts& parts, QMenu& menu) : DocumentPanel(parts.workspace()) {
    makeBold(*m_title);
    m_controls = rowOf({m_title});
    onClick(m_apply, this, &ShapingBar::apply);
    auto* cancel =
        named("shaping.cancel", onClick(new QPushButton(tr("Cancel")), this, &ShapingBar::finish));
    layOut(*this, columnOf({m_controls, rowOf({{m_summary, 1}, m_apply, cancel})}), {8, 4, 8, 4},
           4);
    m_controls->setSpacing(10);
    setSizePolicy(QSizePolicy::Ignored,
                  QSizePolicy::Preferred); // so that it never widens the window
    parts.canvasColumn().insertWidget(0, this);
    hide();

    const auto add = [&](const ActionInfo& info, ShapingForm* (*makeForm)(const Document&)) {
        parts.add(menu, info, [this, makeForm, title = QAction(info.text).iconText()] {
            workspace().document().interruptGesture();
            open(title, makeForm(workspace().document()));
        });
    };
    add({"union", tr("&Union..."), {tr("Shift+U")}}, makeUnionForm);
    add({"subtract", tr("&Subtract..."), {tr("Shift+H")}}, makeSubtractForm);
    add({"intersect", tr("&Intersect..."), {tr("Shift+I")}}, makeIntersectForm);
    add({"grow", tr("&Grow or Shrink..."), {tr("Shift+W")}}, makeGrowForm);
    menu.addSeparator();
    add({"merge", tr("&Merge Tiles..."), {tr("Shift+M")}}, makeMergeForm);
    add({"simplify", tr("Sim&plify..."), {tr("Shift+P")}}, makeSimplifyForm);
    add({"split", tr("Split into &Convex Pieces..."), {tr("Shift+X")}}, makeSplitForm);
    add({"trace", tr("&Trace Art..."), {tr("Shift+T")}}, makeTraceForm);

    connect(&m_working, &Job::failed, this, &ShapingBar::showFailure);
    connect(&workspace(), &Workspace::escaped, this, &ShapingBar::finish);
    m_enterOnCanvas = new QShortcut(&workspace());
    m_enterOnCanvas->setKeys({Qt::Key_Return, Qt::Key_Enter});
    m_enterOnCanvas->setContext(Qt::WidgetWithChildrenShortcut);
    m_enterOnCanvas->setEnabled(false);
    connect(m_enterOnCanvas, &QShortcut::activated, this, &ShapingBar::apply);
    connect(&workspace(), &Workspace::pageChanged, this, &ShapingBar::finish);
}

void ShapingBar::open(const QString& title, ShapingForm* form) {
    finish();
    m_title->setText(title);
    m_form = form;
    m_controls->addWidget(form, 1);
    connect(form, &ShapingForm::changed, this, &ShapingBar::propose);
    m_enterOnCanvas->setEnabled(true);
    show();
    refreshNow(Shapes);
    (form->focusProxy() ? form->focusProxy() : m_apply)->setFocus(Qt::TabFocusReason);
    form->setFocusProxy(nullptr); // or Tab would skip the controls before that one
}

void ShapingBar::finish() {
    if (!m_form) {
        return;
    }
    m_working.cancel();
    m_edit.reset();
    m_appliesWhenReady = false;
    m_enterOnCanvas->setEnabled(false);
    showPreview({});
    workspace().canvas().setFocus();
    hide();
    delete std::exchange(m_form, nullptr);
}

void ShapingBar::apply() {
    m_appliesWhenReady =
        m_working.isRunning() || (m_edit && m_editedRevision != document().revision());
    if (m_edit && !m_appliesWhenReady) {
        Edit edit = std::move(*m_edit);
        finish();
        page().canvas().apply(std::move(edit));
    }
}

void ShapingBar::refresh(unsigned changed) {
    if (m_form && document().selection() != m_editedSelection) {
        m_appliesWhenReady = false; // Enter was pressed for other shapes
    }
    if (m_form && (changed & (Shapes | Structure | Selection | Moment)) != 0) {
        propose();
    }
}

void ShapingBar::keyPressEvent(QKeyEvent* event) {
    // The event may have come by way of the form, which must outlive it.
    if (event->key() == Qt::Key_Escape) {
        QTimer::singleShot(0, this, &ShapingBar::finish);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        QTimer::singleShot(0, this, &ShapingBar::apply);
    } else {
        event->ignore();
    }
}

void ShapingBar::propose() try {
    m_working.cancel();
    m_edit.reset();
    if (document().isPreviewing()) {
        return;
    }
    if (const std::optional<Message> cause = document().whyNotEditable()) {
        throw Error(*cause);
    }
    const ShapingForm::Scope scope = m_form->scope();
    Message about = document().selection().empty() ? Message::tr("Whole scene. %1")
                                                   : Message::tr("Selection. %1");
    about = scope == ShapingForm::Scope::SelectionOrAll ? about : Message::tr("%1");
    m_editedRevision = document().revision();
    m_editedSelection = document().selection();
    m_working.start(
        [work = m_form->work(document()), scene = document().scene(), about,
         chosen = shapesInScope(scope, document()), text = m_title->text()](Progress& progress) {
            const Scene level = withStaticCells(scene);
            Outcome outcome{work(level, chosen, progress), {text}, {}, {}};
            SceneChanges changes = changesFor(outcome.proposal.reshaping, level);
            outcome.summary = about.arg(summaryOf(outcome.proposal.reshaping, level, chosen));
            outcome.preview = previewOf(changes.shapes);
            outcome.edit = {text, std::move(changes.shapes), std::move(changes.info),
                            std::move(changes.results)};
            return outcome;
        },
        [this](Outcome outcome) { showOutcome(std::move(outcome)); });
    m_apply->setEnabled(true);
    QTimer::singleShot(200, this, [this] {
        if (m_working.isRunning()) {
            setTextColor(*m_summary, {});
            m_summary->setText(tr("updating..."));
        }
    });
} catch (const Error& error) {
    showFailure(toQString(error.message()));
}

void ShapingBar::showOutcome(Outcome outcome) {
    QStringList lines{toQString(outcome.summary)};
    for (const Message& note : outcome.proposal.reshaping.notes) {
        lines << toQString(note) + '.';
    }
    const bool changesNothing = outcome.proposal.reshaping.isEmpty();
    if (changesNothing) {
        lines << tr("Nothing would change.");
    } else {
        m_edit = std::move(outcome.edit);
    }
    setTextColor(*m_summary, {});
    m_summary->setText(lines.join(' '));
    m_apply->setEnabled(!changesNothing);
    outcome.proposal.showDetails();
    showPreview(std::move(outcome.preview));
    if (m_appliesWhenReady) {
        apply();
    }
}

void ShapingBar::showFailure(const QString& cause) {
    setTextColor(*m_summary, m_preferences.theme().colliding);
    m_summary->setText(tr("Cannot be done: %1.").arg(cause));
    m_apply->setEnabled(false);
    m_appliesWhenReady = false;
    showPreview({});
}

void ShapingBar::showPreview(Preview preview) {
    if (m_previewed) {
        m_previewed->panes().setOverlay(Overlay::Proposed, {});
    }
    m_previewed = preview->empty() ? nullptr : &page();
    if (m_previewed) {
        page().panes().setOverlay(Overlay::Proposed, {.preview = std::move(preview)});
    }
}

} // namespace colisa
