#include "formats/image_files.hpp"
#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "paint/art_view.hpp"
#include "scene/roles.hpp"
#include "scene/scaling.hpp"
#include "scene/transform.hpp"
#include "translation/text.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

QImage drawn(const Scene& scene, const Camera& camera) {
    LiveScene live(scene);
    live.settle(std::chrono::minutes(1));
    const Theme theme = Theme::light();
    const SceneLook look{
        .live = live, .theme = theme, .camera = camera, .isOverArt = scene.info.art.isShown()};
    ArtImages images;
    Progress unwatched;
    images.load(scene.info.art, unwatched);
    QImage image(camera.size.toSize(), QImage::Format_RGB32);
    image.fill(theme.background);
    paintArt(image, look, images);
    paintShapes(image, look, 100);
    return image;
}

QSet<QRgb> colorsIn(const QImage& image) {
    const QImage whole = image.convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(whole.constBits());
    return {pixels, pixels + whole.sizeInBytes() / 4};
}

} // namespace

class ArtTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Scene withPicture(const QString& rows) const {
        Scene scene;
        addPictureFile(scene.info.art, m_folder.addImage("picture.png", rows));
        return scene;
    }

    Scene tileObject() const {
        m_folder.addImage("tile.png", "rg by");
        return m_folder
            .read("map.tmx", "<map tilewidth='2' tileheight='2'><tileset firstgid='1'><image "
                             "source='tile.png'/></tileset>"
                             "<objectgroup><object id='1' gid='1' y='2'/></objectgroup></map>")
            .scene;
    }

private Q_SLOTS:
    void pixelsAreCrispWhenLargeAndBlendedWhenSmall() {
        const Scene scene = withPicture("rg gr");
        for (const double zoom : {37.3, 1e9}) {
            QCOMPARE(colorsIn(drawn(scene, {{1, -1}, zoom, {60, 60}})),
                     (QSet<QRgb>{0xFFFF0000, 0xFF00FF00}));
        }
        const QColor mixed = drawn(scene, {{1, -1}, 0.5, {1, 1}}).pixelColor(0, 0);
        QVERIFY(std::abs(mixed.red() - 128) < 3 && std::abs(mixed.green() - 128) < 3);
    }

    void tilesLeaveNoSeamAndNeverOverlapAtAnyZoom() {
        m_folder.addImage("black.png", "kkk kkk kkk");
        const Scene scene =
            m_folder
                .read("map.tmx",
                      "<map tilewidth='3' tileheight='3'><tileset firstgid='1'><image "
                      "source='black.png'/></tileset>"
                      "<layer width='100' height='100' opacity='0.5'><data encoding='csv'>" +
                          QByteArray("1,").repeated(10'000) + "</data></layer></map>")
                .scene;
        for (const double zoom : {0.2, 1 / 3.0, 0.5, 0.7, 1.0, 1.5, 2.5, 7.1}) {
            QCOMPARE(colorsIn(drawn(scene, {{150, -150}, zoom, {51, 40}})).size(), 1);
        }
    }

    void aViewThatWasPannedIsTheSameAsOneDrawnAfresh() {
        const LiveScene live(withPicture("rgbyk wkrgb ybwkr"));
        const Theme theme = Theme::light();
        ArtImages images;
        Progress unwatched;
        images.load(live.scene().info.art, unwatched);
        ArtView panned;
        Camera camera{{2, -1}, 9.3, {40, 30}};
        for (const QPointF by :
             {QPointF(0, 0), {3, 0}, {-7, 11}, {0.25, 0}, {0, -14}, {90, 0}, {-85, 2}}) {
            camera.pan(by);
            QCOMPARE(panned.imageFor({live, theme, camera}, images, {80, 60}, 2),
                     ArtView().imageFor({live, theme, camera}, images, {80, 60}, 2));
        }
    }

    void aPictureFollowsItsShapeAndItsCopies() {
        const Scene scene = tileObject();
        const auto after = [&](const Geometry& geometry) {
            Scene edited = scene;
            edited.exchange(Slot{0}, {1, geometry});
            return lettersOfArt(edited, {4, 2});
        };
        QCOMPARE(after(Aabb{{1, -2}, {3, 0}}), ".rg. .by.");
        QCOMPARE(after(Aabb{{0, -2}, {4, 0}}), "rrgg bbyy");
        QCOMPARE(after(turned(scene[Slot{0}].geometry, {1, -1}, 90)), "gy.. rb..");
        Scene copied = scene;
        Shape copy{2, Aabb{{2, -2}, {4, 0}}};
        setOriginal(copy, 1);
        copied.add(copy);
        QCOMPARE(lettersOfArt(copied, {4, 2}), "rgrg byby");
        copied.exchange(Slot{0}, Shape::none());
        QCOMPARE(lettersOfArt(copied, {4, 2}), "..rg ..by");
    }

    void scalingASceneScalesItsArt() {
        Scene scene = tileObject();
        addPictureFile(scene.info.art, m_folder.addImage("dot.png", "k")).shift = {2, 0};
        Progress unwatched;
        QCOMPARE(lettersOfArt(scaledScene(scene, 2, unwatched), {6, 1}), "rrggkk");
        scene.info.art.removeLayer(0);
        QCOMPARE(lettersOfArt(scene, {3, 1}), "..k");
        QCOMPARE(scene.info.art.images.size(), 1U);
    }

    void imagesThatCannotBeDrawnGetOneNote() {
        Art art;
        art.images = {
            {m_folder.add("huge.pgm", "P5 30000 30000 255\n").toStdString()},
            {m_folder.add("cut.png", readFile(m_folder.addImage("whole.png", "rgb")).left(45))
                 .toStdString()},
            {m_folder.path("gone.png").toStdString()}};
        Progress unwatched;
        const std::vector<Message> notes = ArtImages().load(art, unwatched);
        QCOMPARE(notes.size(), 1U);
        VERIFY_CONTAINS(linesOf(notes), "3 images are not drawn");
        VERIFY_CONTAINS(linesOf(notes), "30000 by 30000 pixels, which is past the limit");
        VERIFY_CONTAINS(errorOf([&] { readImage(m_folder.path("cut.png")); }), "is damaged");
    }

    void webPImagesAreRead() {
        QCOMPARE(imageSizeOf(m_folder.addImage("a.webp", "rgb rgb")), (Vec2{3, 2}));
    }

    void tgaImagesAreRead() {
        const QByteArray onePixel =
            QByteArray::fromHex("000002000000000000000000010001001800 0000ff");
        const QByteArray footer = QByteArray(8, '\0') + "TRUEVISION-XFILE." + '\0';
        QCOMPARE(readImage(m_folder.add("red.TGA", onePixel + footer)).pixel(0, 0), 0xFFFF0000);
    }

    void restingSunkSensorsAndOneWayPlatformsEachLookDifferent() {
        const auto withBoxAt = [](double height, const char* role = "none") {
            Scene scene = sceneOf({Aabb{{-8, -3}, {8, 0}}});
            Shape box{2, Aabb{{-3, height}, {3, height + 4}}};
            setRole(box, role, true);
            scene.add(box);
            return drawn(scene, {{0, 0}, 10, {200, 160}});
        };
        const QRgb red = Theme::light().colliding.rgb();
        const QRgb amber = Theme::light().resting.rgb();
        QVERIFY(colorsIn(withBoxAt(0)).contains(amber) && !colorsIn(withBoxAt(0)).contains(red));
        QVERIFY(!colorsIn(withBoxAt(-1)).contains(amber) &&
                colorsIn(withBoxAt(-1, sensorKey)).contains(amber));
        QVERIFY(withBoxAt(1) != withBoxAt(1, sensorKey) && withBoxAt(1) != withBoxAt(1, oneWayKey));
    }

    void renderShowsArtShapesOrBothAndSaysOnceWhatIsMissing() {
        tileObject();
        const QString picture = m_folder.path("out.png");
        const auto rendered = [&](const QStringList& options) {
            const Outcome outcome = runColisa(
                QStringList{"render", m_folder.path("map.tmx"), "-o", picture, "--size", "100"} +
                options);
            return outcome.status == 0 ? colorsIn(QImage(picture)) : QSet<QRgb>();
        };
        QCOMPARE(rendered({"--show", "art"}).size(), 5);
        QVERIFY(rendered({}).contains(0xFFFF0000) && rendered({}).size() > 5);
        QVERIFY(rendered({"--show", "shapes"}).size() > 1 &&
                !rendered({"--show", "shapes"}).contains(0xFFFF0000));
        QVERIFY(!rendered({"--dim", "50"}).contains(0xFFFF0000));
        QCOMPARE(rendered({"--hide", ""}).size(), 1);

        const QString saved = m_folder.path("saved.colisa");
        QCOMPARE(
            runColisa({"convert", m_folder.path("map.tmx"), saved, "--picture", picture}).status,
            0);
        QVERIFY(QFile::remove(picture));
        m_folder.add("tile.png", "version 1\nsize 99\n"); // as a checkout without Git LFS has it
        const Outcome outcome = runColisa({"render", saved, "-o", m_folder.path("out.svg")});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors.count('\n'), 1);
        VERIFY_CONTAINS(outcome.errors, "2 images are not drawn");
    }
};

COLISA_TEST(ArtTest)
#include "art_test.moc"
