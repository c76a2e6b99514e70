#include "gui/documents/pictures.hpp"

#include "formats/image_files.hpp"
#include "gui/widgets/job_bar.hpp"

#include <QFileDialog>
#include <QImageReader>

namespace colisa {
namespace {

/// A pixel is a unit, unless the picture would then be larger than the view. It is halved until it
/// fits, which keeps its pixels on the grid.
void placeInView(ArtLayer& layer, Vec2 size, const Aabb& view) {
    const double fitting = std::min(sizeOf(view).x / size.x, sizeOf(view).y / size.y);
    layer.scale = std::clamp(std::exp2(std::floor(std::log2(fitting))), 0x1p-60, 1.0);
    const Vec2 corner = centerOf(view) / layer.scale + Vec2{-size.x, size.y} / 2;
    layer.shift = Vec2{std::round(corner.x), std::round(corner.y)} * layer.scale;
}

} // namespace

void addPicture(Workspace& workspace, const QString& path) {
    Art read;
    const QString title = Page::tr("Add Picture");
    if (!JobBar::runAndWait(&workspace, title,
                            [&](Progress& /*progress*/) { addPictureFile(read, path); })) {
        return;
    }
    if (workspace.showsPlaceholder()) {
        workspace.newScene();
    }
    Page& page = workspace.page();
    const Scene& scene = page.document().scene();
    const bool wasEmpty = scene.size() == 0 && scene.info.art.empty();
    const Vec2 size = sizeOf(read.boundsOfLayer(0));
    Edit edit{.text = title, .info = scene.info};
    ArtLayer& layer = edit.info->art.addPicture(read.layers[0].name, read.images[0].path, size);
    if (!wasEmpty) {
        placeInView(layer, size, page.canvas().camera().visible());
    }
    Progress unwatched;
    page.showNotes(page.document().images().load(edit.info->art, unwatched));
    page.canvas().apply(std::move(edit));
    if (wasEmpty) {
        page.canvas().fitAll();
    }
    workspace.preferences().set(&Preferences::Values::showArt, true);
    const auto lock = [&page, number = scene.info.art.layers.size() - 1] {
        Edit locking{.text = Page::tr("Lock or Unlock Art"), .info = page.document().scene().info};
        if (std::vector<ArtLayer>& layers = locking.info->art.layers; number < layers.size()) {
            layers[number].locked = true;
            page.canvas().apply(std::move(locking));
        }
    };
    page.showBanner("picture", Page::tr("Drag the picture into place, or set it under Art. Reshape "
                                        "> Trace Art gives it shapes."))
        ->addChoice(Page::tr("Lock It"), lock);
}

void askForPicture(Workspace& workspace) {
    QStringList patterns;
    for (const QByteArray& extension : QImageReader::supportedImageFormats()) {
        patterns << "*." + extension << "*." + extension.toUpper();
    }
    const QString path =
        QFileDialog::getOpenFileName(&workspace, Page::tr("Add Picture"), workspace.currentFolder(),
                                     Page::tr("Pictures (%1)").arg(patterns.join(' ')), nullptr,
                                     QFileDialog::HideNameFilterDetails);
    if (!path.isEmpty()) {
        addPicture(workspace, path);
    }
}

} // namespace colisa
