#include "gui/documents/map_saving.hpp"

#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "translation/text.hpp"

#include <ranges>

namespace colisa {
namespace {

/// Opens the tile's tileset, with the tile in view and its shapes selected.
void openTile(const SourceTile& tile, Workspace& workspace, Opener& opener) {
    std::optional<Aabb> area;
    if (!JobBar::runAndWait(&workspace, Opener::tr("Open"),
                            [&](Progress& progress) { area = areaOnSheet(tile, progress); })) {
        return;
    }
    opener.open(QString::fromStdString(tile.tileset), [area](Page& page) {
        if (!area) {
            return;
        }
        std::vector<Slot> onTile;
        page.document().scene().forEach([&](Slot slot, const Shape& shape) {
            if (const Vec2 middle = centerOf(boundsOf(shape.geometry));
                contains(*area, {middle, middle})) {
                onTile.push_back(slot);
            }
        });
        page.document().select(std::move(onTile));
        page.canvas().fit(grown(*area, sizeOf(*area) * 0.75));
    });
}

/// Returns whether the user chose to write.
bool reviewPatch(const Patch& patch, const QString& target, Workspace& workspace, Opener& opener) {
    constexpr std::size_t mostListed = 1000;
    constexpr qsizetype mostTilesets = 3;
    const bool canWrite = patch.problems.empty();
    const std::vector<Message>& all = canWrite ? patch.changes : patch.problems;
    std::vector<Message> listed(
        all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), mostListed)));
    if (all.size() > mostListed) {
        listed.push_back(Message::tr("And %1 more").arg(all.size() - mostListed));
    }
    if (canWrite) {
        listed.insert(listed.end(), patch.notes.begin(), patch.notes.end());
    }
    QDialog dialog(&workspace);
    dialog.setObjectName("saveToMap");
    dialog.setWindowTitle(Page::tr("Save to Map"));
    QLabel* heading = plainLabel(
        (canWrite ? Page::tr("These edits will be written into %1. All else in it stays as it is.")
                  : Page::tr("Nothing can be written into %1 until these are undone or fixed."))
            .arg(shownName(target)));
    auto* list = named("mapChanges", new QPlainTextEdit(linesOf(listed)));
    list->setAccessibleName(dialog.windowTitle());
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    QDialogButtonBox* buttons =
        buttonsFor(dialog, canWrite ? QDialogButtonBox::Save | QDialogButtonBox::Cancel
                                    : QDialogButtonBox::Close);
    for (const SourceTile& tile : patch.tiles | std::views::take(mostTilesets)) {
        const QString name = withoutMnemonics(shownName(QString::fromStdString(tile.tileset)));
        onClick(buttons->addButton(Page::tr("Open %1").arg(name), QDialogButtonBox::RejectRole),
                &opener, [&, tile] { openTile(tile, workspace, opener); });
    }
    layOut(dialog, columnOf({heading, list, buttons}), {10, 10, 10, 10});
    dialog.resize(40 * dialog.fontMetrics().height(), 18 * dialog.fontMetrics().height());
    buttons->button(canWrite ? QDialogButtonBox::Save : QDialogButtonBox::Close)->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

void saveToMap(Workspace& workspace, Opener& opener) {
    const QPointer<Page> page(&workspace.page());
    page->canvas().setFocus(); // so that a field that is being typed in takes effect
    page->document().interruptGesture();
    const Scene scene = page->document().scene();
    const std::uint64_t revision = page->document().revision();
    const QString target = QString::fromStdString(scene.source.file);
    const QString title = Page::tr("Save to Map");
    if (target.isEmpty()) {
        showError(&workspace, title,
                  Page::tr("This scene was not opened from a Tiled map or tileset, so it has none "
                           "to save to. For Godot, use File > Export Shapes."));
        return;
    }
    Patch patch;
    if (!JobBar::runAndWait(
            &workspace, title,
            [&](Progress& progress) { patch = planWriteBack(scene, target, progress); }) ||
        !page) {
        return;
    }
    if (patch.changes.empty() && patch.problems.empty()) {
        page->showBanner("map",
                         (Page::tr("There are no edits to write into %1.").arg(shownName(target)) +
                          ' ' + linesOf(patch.notes))
                             .trimmed());
    } else if (reviewPatch(patch, target, workspace, opener) && page &&
               page->document().revision() == revision && page->writeBack(patch)) {
        page->showBanner("map", Page::tr("The edits were written into %1.").arg(shownName(target)));
    }
}

void openTilesetOfSelection(Workspace& workspace, Opener& opener) {
    const Scene& scene = workspace.document().scene();
    const ShapeId id = scene[workspace.document().selection().front()].id;
    if (const std::optional<SourceTile> tile = scene.source.tileOf(id)) {
        openTile(*tile, workspace, opener);
        return;
    }
    workspace.canvas().showProblem(
        Message::tr("select a cell of a Tiled map whose tileset is a file of its own"));
}

} // namespace colisa
