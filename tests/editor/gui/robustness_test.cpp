#include "formats/colisa_format.hpp"
#include "gui/application.hpp"
#include "gui/documents/examples.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"
#include "scene/random.hpp"

#include <QAbstractItemView>
#include <QDialog>
#include <QTabBar>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

namespace {

/// Presses keys and clicks at random, on whatever is on show.
class Monkey {
public:
    Monkey(User& user, std::uint64_t seed) : m_user(user), m_random(seed) {
        // A dialog's own event loop would wait for ever, so the monkey carries on from a timer.
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { answerDialog(); });
        m_timer.start(1);
    }

    void actOn(QWidget& area) {
        m_user.watchModels();
        QWidgetList widgets = area.findChildren<QWidget*>();
        widgets.removeIf([&](const QWidget* each) {
            return !each->isVisible() || !each->isEnabled() || each->rect().isEmpty() ||
                   each->window() != area.window();
        });
        QWidget* widget = widgets.isEmpty() ? &area : pick(widgets);
        if (m_random.below(2) == 0) {
            click(*widget);
        } else {
            type(*widget);
        }
        User::settle();
    }

private:
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[static_cast<qsizetype>(
            m_random.below(static_cast<std::uint64_t>(list.size())))];
    }

    void click(QWidget& widget) {
        const QPoint place(static_cast<int>(m_random.below(widget.width())),
                           static_cast<int>(m_random.below(widget.height())));
        QWindow* window = widget.window()->windowHandle();
        const QPoint inWindow = widget.mapTo(widget.window(), place);
        if (m_random.below(4) == 0) {
            QTest::mouseDClick(window, Qt::LeftButton, {}, inWindow);
        } else {
            QTest::mouseClick(
                window, m_random.below(8) == 0 ? Qt::RightButton : Qt::LeftButton,
                pick(QList<Qt::KeyboardModifiers>{{}, {}, Qt::ShiftModifier, Qt::ControlModifier}),
                inWindow);
        }
    }

    void type(QWidget& widget) {
        static const QStringList keys =
            QString(
                "Tab Tab Shift+Tab Up Down Left Right Home End PgDown Return Return Esc Space F2 "
                "Del Backspace Ctrl+C Ctrl+C Ctrl+V Ctrl+X Ctrl+A Ctrl+D Ctrl+Z Ctrl+Y Ctrl+F "
                "0 1 7 - . A P S R V B Z")
                .split(' ');
        const QPointer<QWindow> window = widget.window()->windowHandle();
        widget.activateWindow();
        widget.setFocus();
        for (std::uint64_t count = 1 + m_random.below(3); count > 0 && window; --count) {
            const QKeyCombination key = QKeySequence(pick(keys))[0];
            QTest::keyClick(window, key.key(), key.keyboardModifiers());
        }
    }

    void answerDialog() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            m_user.watchModels();
            dialog->reject(); // it may be about to write a file
        }
    }

    User& m_user;
    Random m_random;
    QTimer m_timer;
};

} // namespace

class RobustnessTest : public QObject {
    Q_OBJECT

    static QString bannerText(User& user) {
        const auto* banner = user.find<Banner>();
        return banner ? banner->text() : QString();
    }

private Q_SLOTS:
    void copyingFromAnEmptyOutlineDoesNothing() {
        User user;
        user.key(Qt::Key_R);
        user.drag({0, 0}, {2, 2});
        user.key(Qt::Key_F, Qt::ControlModifier);
        user.typeKeys("no shape has this");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QVERIFY(qobject_cast<QAbstractItemView*>(QApplication::focusWidget()));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(bannerText(user), "");
    }

    void closingATabTwiceAtOnceClosesOnlyThatTab() {
        User user;
        user.startWith({});
        const int before = user.workspace().count();
        QWidget* close = user.workspace().tabBar()->tabButton(before - 1, QTabBar::RightSide);
        QTest::mouseClick(close, Qt::LeftButton);
        QTest::mouseClick(close, Qt::LeftButton);
        User::settle();
        QCOMPARE(user.workspace().count(), before - 1);
    }

    void everyModelAnswersForACellThatDoesNotExist() {
        User user;
        user.startWith(sceneOf({Polygon{{{0, 0}, {4, 0}, {4, 4}}}}));
        user.document().select({Slot{0}});
        user.trigger("layer.matrix");
        QVERIFY(user.find<QAbstractItemView>("vertices"));
        user.watchModels();
        const QByteArray before = user.bytes();
        for (const QAbstractItemView* view : user.window().findChildren<QAbstractItemView*>()) {
            for (const int role : {Qt::DisplayRole, Qt::EditRole, Qt::CheckStateRole}) {
                QVERIFY(!view->model()->data({}, role).isValid());
                QVERIFY(!view->model()->setData({}, 1, role));
            }
        }
        QCOMPARE(user.bytes(), before);
    }

    void anExceptionInAnEventIsShownAndTheWorkStays() {
        User user;
        user.allowFaults();
        user.key(Qt::Key_R);
        user.drag({0, 0}, {4, 4});
        QTimer::singleShot(0, [] { throw std::out_of_range("planted"); });
        QTRY_VERIFY(bannerText(user).contains("planted"));
        user.drag({6, 6}, {9, 9});
        QCOMPARE(user.document().scene().size(), 2U);
    }

    void anEditWhoseListenerThrowsIsStillUnsavedAndCanBeUndone() {
        User user;
        user.allowFaults();
        user.startWith(sceneOf({Circle{{0, 0}, 1}}));
        user.click({0, 0});
        connect(&user.document(), &Document::changed, [] { throw 7; });
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().scene().size(), 0U);
        QVERIFY(user.workspace().page().isModified());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.document().scene().size(), 1U);
        VERIFY_CONTAINS(bannerText(user), "Your work is still here");
    }

    void anExceptionInBackgroundWorkIsAFailureOfThatWork() {
        Job job;
        QString failure;
        connect(&job, &Job::failed, [&](const QString& cause) { failure = cause; });
        job.run([](Progress& /*progress*/) { throw std::logic_error("planted"); });
        QTRY_VERIFY(failure.contains("planted"));
    }

    void aDisplayThatCannotBeReachedIsAnErrorAndNoAbort() {
        const QTemporaryDir empty;
        const Outcome outcome =
            runColisa({}, {"WAYLAND_DISPLAY=none", "XDG_RUNTIME_DIR=" + empty.path()});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, "qt6-wayland");
    }

    void randomKeysAndClicksOnEveryPanelBreakNothing_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < qMax(3, qEnvironmentVariableIntValue("COLISA_MONKEYS")); ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void randomKeysAndClicksOnEveryPanelBreakNothing() {
        QFETCH(int, seed);
        User user;
        const auto examples = allExamples();
        openExample(user.workspace(), examples[static_cast<std::size_t>(seed) % examples.size()]);
        const QPointer<Document> document = &user.document();
        const QByteArray before = user.bytes();
        Monkey monkey(user, static_cast<std::uint64_t>(seed));
        for (QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
            for (int step = 0; step < 40 && !QTest::currentTestFailed(); ++step) {
                user.window().panels().reveal(dock);
                if (step % 8 == 0) {
                    user.document().select({static_cast<Slot>((seed + step / 8) * 5 % 17)});
                }
                monkey.actOn(step % 4 == 3 ? *user.window().centralWidget() : *dock->widget());
            }
        }
        if (document) { // the monkey may have closed its tab
            document->history().setIndex(0);
            QCOMPARE(QByteArray::fromStdString(sceneText(document->scene())), before);
        }
    }
};

COLISA_TEST(RobustnessTest)
#include "robustness_test.moc"
