#include "formats/colisa_format.hpp"
#include "gui/documents/import_dialog.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "helpers/user.hpp"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QThread>

using namespace colisa;
using namespace colisa::test;

class ImportsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const QString& name, const QByteArray& text) {
        writeFile(m_folder.filePath(name), text);
        return m_folder.filePath(name);
    }

    static QString notesOf(User& user) {
        return user.find<QPlainTextEdit>("importNotes")->toPlainText();
    }

    /// Deletes the file as soon as it has been read, so that a second reading would fail.
    static void openAndDelete(User& user, const QString& path) {
        user.window().opener().open({path});
        QVERIFY(user.window().opener().reading().findChild<QThread*>()->wait());
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(user.find<ImportDialog>() && !notesOf(user).isEmpty());
    }

private Q_SLOTS:
    void aFileIsReadOnlyOnceUnlessAnOptionChanges_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<std::vector<std::string>>("staticLayers");
        QTest::newRow("table") << file("once.csv", "x,y,width,height\n1,0,2,2\n")
                               << std::vector<std::string>();
        QTest::newRow("map")
            << file("once.tmx",
                    "<map tilewidth='8' tileheight='8'><tileset firstgid='1'><image/><tile id='0'>"
                    "<objectgroup><object width='8' height='4'/></objectgroup></tile></tileset>"
                    "<objectgroup name='under'><object id='1' width='3' height='3'/></objectgroup>"
                    "<layer name='a' width='2' height='1'><data encoding='csv'>1,1</data></layer>"
                    "<objectgroup name='over'><object id='2' width='5' height='5'/></objectgroup>"
                    "<layer name='a' width='2' height='1'><data encoding='csv'>0,1</data></layer>"
                    "</map>")
            << std::vector<std::string>{"a", "a (2)"};
    }

    void aFileIsReadOnlyOnceUnlessAnOptionChanges() {
        QFETCH(QString, path);
        QFETCH(std::vector<std::string>, staticLayers);
        Progress unwatched;
        ImportOptions options;
        for (const std::string& layer : staticLayers) {
            options.add("--static", layer);
        }
        const Scene expected = loadScene(path, unwatched, options).scene;
        User user;
        openAndDelete(user, path);
        VERIFY_CONTAINS(notesOf(user), QString("Shapes: %1").arg(expected.size()));
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_COMPARE(user.bytes().toStdString(), sceneText(expected));
    }

    void anAmbiguousTableIsReadOnlyOnce() {
        User user;
        openAndDelete(user, file("unclear.csv", "x;y;width;height\n1.000;0;2;2\n"));
        VERIFY_CONTAINS(notesOf(user), "ambiguous");
    }

    void aDroppedTableIsPreviewedWithItsOptionsAndReloadedWithThem() {
        User user;
        const QString path = file("boxes.CSV", "x;y;width;height\n1.000;0;2;2\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        QTRY_VERIFY(user.find<ImportDialog>() && notesOf(user).contains("ambiguous"));

        QTest::keyClick(user.find<QComboBox>("decimal"), Qt::Key_Down);
        QTest::keyClick(user.find<QComboBox>("anchor"), Qt::Key_Down);
        QTRY_VERIFY(notesOf(user).contains("taken as a box's corner"));
        QVERIFY(!user.find<QLabel>("preview")->pixmap().isNull());
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 aabb 1 0 3 2");

        writeFile(path, "x;y;width;height\n5.000;0;2;22\n");
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 aabb 5 0 7 22");
    }

    void theColumnsOfATableAreChosenInTheDialogAndKeptForAReload() {
        User user;
        const QString path = file("odd.csv", "px,py,big\n1,2,3\n");
        user.open(path);
        VERIFY_CONTAINS(notesOf(user), "say which column is which");
        QVERIFY(!notesOf(user).contains("--"));
        const auto* table = user.find<QTableWidget>("importColumns");
        QCOMPARE(table->item(2, 1)->text(), "3");
        for (const auto& [row, meaning] : {std::pair(0, "x"), {1, "y"}, {2, "r"}}) {
            QTest::keyClicks(table->cellWidget(row, 2), meaning);
        }
        QTRY_VERIFY(notesOf(user).contains("Shapes: 1"));
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 circle 1 2 3");

        writeFile(path, "big,px,py\n30,1,2\n");
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 circle 1 2 30");
    }

    void oneChoiceSettlesWhetherTwoPointsAreABoxOrASegment() {
        User user;
        user.open(file("points.csv", "x0,y0,x1,y1\n0,0,2,3\n"));
        VERIFY_CONTAINS(notesOf(user), "ambiguous");
        QVERIFY(user.find<QComboBox>("points")->isVisible());
        QTest::keyClick(user.find<QComboBox>("points"), Qt::Key_Down);
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 aabb 0 0 2 3");
    }

    void aBareMapIsOfferedAsSolidAndStaticAndIsNeverOverwritten() {
        User user;
        const QByteArray text =
            "<map tilewidth='8' tileheight='8'><tileset firstgid='1'><image/></tileset>"
            "<layer name='a' width='2' height='1'><data encoding='csv'>1,1</data></layer></map>";
        const QString path = file("bare.tmx", text);
        user.open(path);
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 aabb 0 -8 8 0\n2 aabb 8 -8 16 0");
        QVERIFY(user.document().scene()[Slot{0}].isStatic);

        QTimer poll;
        connect(&poll, &QTimer::timeout, &poll, [&] {
            if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                poll.stop();
                chooser->setOption(QFileDialog::DontConfirmOverwrite);
                QCOMPARE(chooser->selectedFiles(),
                         QStringList(m_folder.filePath("bare-shapes.tmx")));
                chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                user.willAnswer(QMessageBox::Ok);
                static_cast<QDialog*>(chooser)->accept();
            }
        });
        poll.start(5);
        user.trigger("export-shapes");
        QCOMPARE(readFile(path), text);
    }

    void anExportOntoAMapNamesWhatIsLostAndKeepsTheOldFile() {
        const QByteArray text = "<map tilewidth='8' tileheight='8'><imagelayer/></map>";
        const QString path = file("level.tmx", text);
        User user;
        user.startWith(sceneOf({Circle{{4, -4}, 1}}));
        for (const QMessageBox::StandardButton answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            QString question;
            QTimer poll;
            connect(&poll, &QTimer::timeout, &poll, [&] {
                if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                    chooser->setOption(QFileDialog::DontConfirmOverwrite);
                    chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                    static_cast<QDialog*>(chooser)->accept();
                } else if (auto* box =
                               qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                    question = box->text();
                    QTest::mouseClick(box->button(answer), Qt::LeftButton);
                }
            });
            poll.start(5);
            user.trigger("export-shapes");
            VERIFY_CONTAINS(question, "it will lose: image layers.");
            QCOMPARE(readFile(path) == text, answer == QMessageBox::Cancel);
            QCOMPARE(pathExists(path + ".bak"), answer == QMessageBox::Yes);
        }
        QCOMPARE(readFile(path + ".bak"), text);
    }

    void onlyTheTickedLayersAreStaticThoughAGroupHasTheSameName() {
        const QByteArray text =
            "<map tilewidth='8' tileheight='8'><tileset firstgid='1'><image/></tileset>"
            "<group name='a'><layer name='a' width='1' height='1'><data encoding='csv'>1</data>"
            "</layer><objectgroup name='b'><object id='1' width='2' height='2'/></objectgroup>"
            "</group></map>";
        for (const bool solid : {false, true}) {
            User user;
            const QString path = file("group.tmx", text);
            user.open(path);
            user.find<QTableWidget>("importLayers")
                ->item(0, solid ? 4 : 3)
                ->setCheckState(Qt::Checked);
            QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
            const auto staticByLayer = [&] {
                QStringList found;
                user.document().scene().forEach([&](Slot /*slot*/, const Shape& shape) {
                    found << QString::fromStdString(shape.layer +
                                                    (shape.isStatic ? " static" : ""));
                });
                return found.join(", ");
            };
            QTRY_COMPARE(staticByLayer(), solid ? "a static, b" : "b");

            writeFile(path, QByteArray(text).replace("name='b'", "name='bb'"));
            QTRY_COMPARE(staticByLayer(), solid ? "a static, bb" : "bb");
        }
    }

    void aChangeToATilesetOrATemplateReloadsTheMap() {
        QVERIFY(QDir(m_folder.path()).mkdir("parts"));
        const QByteArray tiles = "<tileset tilewidth='8' tileheight='8'><image/></tileset>";
        const QByteArray crate = "<template><object width='2' height='2'/></template>";
        file("parts/tiles.tsx", tiles);
        file("parts/crate.tx", crate);
        User user;
        user.open(file("parts.tmx",
                       "<map tilewidth='8' tileheight='8'><tileset firstgid='1' "
                       "source='parts/tiles.tsx'/><objectgroup><object id='1' gid='1'/>"
                       "<object id='2' template='parts/crate.tx'/></objectgroup></map>"));
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 aabb 0 0 8 8\n2 aabb 0 -2 2 0");

        file("parts/tiles.tsx", QByteArray(tiles).replace("'8'", "'16'"));
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 aabb 0 0 16 16\n2 aabb 0 -2 2 0");

        QVERIFY(QFile::remove(m_folder.filePath("parts/crate.tx")));
        QTRY_VERIFY(user.workspace().page().isModified());
        file("parts/crate.tx", crate);
        QTRY_VERIFY(!user.workspace().page().isModified());

        user.document().select({Slot{0}});
        user.key(Qt::Key_Delete);
        file("parts/crate.tx", QByteArray(crate).replace("'2'", "'20'"));
        QTRY_VERIFY(user.find<Banner>());
        VERIFY_CONTAINS(user.find<Banner>()->text(), "crate.tx has changed on disk");
        QTest::mouseClick(user.find<Banner>()->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_COMPARE(sketchOf(user.document().scene()), "1 aabb 0 0 16 16\n2 aabb 0 -20 20 0");
    }

    void wktTravelsByTheClipboardWithItsNumbersUnchanged() {
        User user;
        const QString text = "POLYGON ((500000.1 0, 500001 0.3, 500000 1, 500000.1 0))";
        QGuiApplication::clipboard()->setText(text.toLower());
        user.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(overlap(user.canvas().camera().visible(), boundsOf(user.geometry(Slot{0}))));
        user.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), text);

        QGuiApplication::clipboard()->setText("POLYGON((0 0,9 0,0 9,0 0),(1 1,2 1,1 2,1 1))");
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(std::get<Polygon>(user.geometry(Slot{1})).holes.size(), 1U);

        QGuiApplication::clipboard()->setText("POLYGON((0 0,9 0,0 9,0 0),(7 7,8 7,7 8,7 7))");
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.document().scene().size(), 2U);
    }

    void pastedTextMayStartWithAByteOrderMark() {
        User user;
        QGuiApplication::clipboard()->setText(QChar(QChar::ByteOrderMark) + QString("POINT (1 2)"));
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.document().scene().size(), 1U);

        user.key(Qt::Key_C, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText(QChar(QChar::ByteOrderMark) +
                                              QGuiApplication::clipboard()->text());
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.document().scene().size(), 2U);
    }
};

COLISA_TEST(ImportsTest)
#include "imports_test.moc"
