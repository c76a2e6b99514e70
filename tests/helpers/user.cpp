#include "helpers/user.hpp"

#include "formats/colisa_format.hpp"
#include "gui/application.hpp"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace colisa::test {

User::User() {
    QApplication::setOrganizationName("colisa-tests");
    QSettings().clear();
    m_window = std::make_unique<MainWindow>();
    m_failOnFault = QObject::connect(Application::current(), &Application::faulted, m_window.get(),
                                     [](const QString& cause) { QFAIL(qPrintable(cause)); });
    m_window->resize(1400, 900);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get())) {
        qFatal("the window did not open");
    }
    startWith({});
}

void User::watchModels() {
    for (const QAbstractItemView* view : m_window->findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        if (model && !model->findChild<QAbstractItemModelTester*>()) {
            // Qt's own models reset themselves as they die, which the tester does not survive.
            auto* tester = new QAbstractItemModelTester(model, model);
            QObject::connect(view, &QObject::destroyed, tester, [tester] { delete tester; });
        }
    }
}

void User::settle() {
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QByteArray User::bytes() {
    return QByteArray::fromStdString(sceneText(document().scene()));
}

void User::startWith(const Scene& scene) {
    workspace().addScene({LiveScene(scene)}, "test", false);
    settle();
    canvas().setCamera({{0, 0}, 16});
}

void User::open(const QString& path) {
    m_window->opener().open({path});
    if (!QTest::qWaitFor([this] { return !m_window->opener().reading().isRunning(); }, 60'000)) {
        qFatal("the file did not open");
    }
    settle();
}

QPoint User::onScreen(Vec2 place) {
    return canvas().camera().toScreen(place).toPoint();
}

void User::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    m_window->activateWindow();
    canvas().setFocus();
    settle();
    QTest::keyClick(&canvas(), key, modifiers);
}

void User::press(Vec2 place, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(&canvas(), Qt::LeftButton, modifiers, onScreen(place));
}

void User::moveTo(Vec2 place, Qt::KeyboardModifiers modifiers) {
    // QTest::mouseMove carries no modifiers.
    QMouseEvent event(QEvent::MouseMove, onScreen(place), canvas().mapToGlobal(onScreen(place)),
                      Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(&canvas(), &event);
}

void User::release(Vec2 place, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(&canvas(), Qt::LeftButton, modifiers, onScreen(place));
}

void User::click(Vec2 place, Qt::KeyboardModifiers modifiers) {
    press(place, modifiers);
    release(place, modifiers);
}

void User::doubleClick(Vec2 place) {
    click(place);
    QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, onScreen(place));
    release(place);
}

void User::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    moveTo((from + to) * 0.5, modifiers);
    moveTo(to, modifiers);
    release(to, modifiers);
}

void User::type(const QString& field, const QString& text) {
    auto* line = find<QLineEdit>(field);
    QVERIFY2(line, qPrintable(field));
    line->setFocus();
    line->selectAll();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
    settle();
}

void User::typeKeys(const QString& text) {
    for (const char letter : text.toStdString()) {
        settle();
        QTest::keyClick(m_window->windowHandle(), letter == '\n' ? '\r' : letter);
    }
    settle();
}

void User::clickCell(QAbstractItemView& view, int row, int column) {
    // Near the left, where a tick box is.
    const QRect cell = view.visualRect(view.model()->index(row, column));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {cell.left() + 9, cell.center().y()});
    settle();
}

void User::trigger(const QString& action) {
    auto* found = find<QAction>(action);
    QVERIFY2(found, qPrintable(action));
    found->trigger();
    settle();
}

void User::reveal(const QString& panel) {
    auto* found = find<QDockWidget>(panel);
    QVERIFY2(found, qPrintable(panel));
    m_window->panels().reveal(found);
    settle();
}

void User::willAnswer(int standardButton) {
    auto* poll = new QTimer(m_window.get());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, standardButton] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            poll->stop();
            QTest::mouseClick(box->button(static_cast<QMessageBox::StandardButton>(standardButton)),
                              Qt::LeftButton);
        }
    });
    poll->start(5);
}

} // namespace colisa::test
