// What must hold of every control, found by walking through the whole window.
#include "gui/documents/examples.hpp"
#include "gui/widgets/result_table.hpp"
#include "helpers/user.hpp"
#include "translation/language.hpp"

#include <QAccessible>
#include <QApplication>
#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollBar>

using namespace colisa;
using namespace colisa::test;

namespace {

QString whereIs(const QWidget* widget) {
    QStringList path;
    for (; widget; widget = widget->parentWidget()) {
        path.prepend(widget->objectName().isEmpty() ? widget->metaObject()->className()
                                                    : widget->objectName());
    }
    return path.join('/');
}

bool isInView(const QWidget& widget) {
    return widget.isVisible() && !widget.visibleRegion().isEmpty();
}

bool lacksAName(QWidget& widget) {
    const bool isPartOfAControl = qobject_cast<QAbstractSpinBox*>(widget.parentWidget()) != nullptr;
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !isPartOfAControl &&
           !qobject_cast<QTabBar*>(&widget) && widget.accessibleName().isEmpty() &&
           QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

bool hasUnexplainedColumn(const QWidget& widget) {
    const auto* table = qobject_cast<const QTableView*>(&widget);
    for (int column = 0;
         table && table->horizontalHeader()->isVisible() && column < table->model()->columnCount();
         ++column) {
        if (table->model()
                ->headerData(column, Qt::Horizontal, Qt::ToolTipRole)
                .toString()
                .isEmpty()) {
            return true;
        }
    }
    return false;
}

/// A row of results is as tall as its last cell's lines need: no shorter, and not a line taller.
bool hasIllFittingRow(const QWidget& widget) {
    const auto* table = dynamic_cast<const ResultTable*>(&widget);
    for (int row = 0; table && row < table->rowCount(); ++row) {
        const int last = table->columnCount() - 1;
        const QFontMetrics font = table->fontMetrics();
        const int needed = std::max(
            font.height(), font.boundingRect(QRect(0, 0, table->columnWidth(last) - 8, 0),
                                             Qt::TextWordWrap, table->item(row, last)->text())
                               .height());
        if (table->rowHeight(row) < needed || table->rowHeight(row) >= needed + font.height()) {
            return true;
        }
    }
    return false;
}

bool isClipped(const QWidget& widget) {
    if (const auto* elided = dynamic_cast<const ElidedLabel*>(&widget)) {
        return elided->isCutShort();
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap()) {
        return label->heightForWidth(label->width()) > label->height();
    }
    if (const auto* line = qobject_cast<const QLineEdit*>(&widget)) {
        return line->text().isEmpty() &&
               line->fontMetrics().horizontalAdvance(line->placeholderText()) > line->width() - 8;
    }
    if (const auto* table = qobject_cast<const QTableView*>(&widget)) {
        return table->horizontalScrollBar()->isVisible();
    }
    const bool holdsText = widget.inherits("QLabel") || widget.inherits("QAbstractButton") ||
                           widget.inherits("QComboBox") || widget.inherits("QTabBar") ||
                           widget.inherits("QMenuBar");
    const bool isOnlyAnIcon =
        widget.maximumWidth() == widget.minimumWidth() ||
        (widget.inherits("QAbstractButton") && widget.property("text").toString().isEmpty());
    return widget.objectName() == "qt_toolbar_ext_button" ||
           (holdsText && !isOnlyAnIcon && widget.sizeHint().width() > widget.width());
}

/// Tab must come to each control that takes the focus. The others' commands are in the menus.
QSet<const QWidget*> reachedByTab(QWidget& window) {
    QSet<const QWidget*> reached;
    window.activateWindow();
    User::settle();
    for (int press = 0; press < 80; ++press) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        reached << QApplication::focusWidget();
    }
    return reached;
}

void noteFaults(QWidget& window, QStringList& faults) {
    QTest::qWait(30);
    const QSet<const QWidget*> reached = reachedByTab(window);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isInView(*widget) || widget->window() != &window) {
            continue;
        }
        const auto note = [&](bool isFaulty, const char* fault) {
            if (isFaulty) {
                faults << fault + whereIs(widget) + ' ' + widget->property("text").toString();
            }
        };
        note(lacksAName(*widget), "no name: ");
        note(hasUnexplainedColumn(*widget), "a column is not explained: ");
        note(isClipped(*widget), "clipped: ");
        note(hasIllFittingRow(*widget), "a row does not fit its text: ");
        note((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isEnabled() &&
                 !widget->focusProxy() && !reached.contains(widget),
             "out of Tab's reach: ");
    }
}

} // namespace

class ClarityTest : public QObject {
    Q_OBJECT

    static void startInForest(User& user) {
        openExample(user.workspace(), allExamples().front());
        QTRY_VERIFY(user.workspace().detectors().catalogue().find("aabb"));
    }

    static QPushButton* invitedButton(User& user, const QString& panel) {
        user.reveal(panel);
        return user.find<QDockWidget>(panel)->findChild<QPushButton*>("invited");
    }

private Q_SLOTS:
    void cleanup() { qputenv("COLISA_LANGUAGE", "en"); }

    void inSpanishInASmallWindowAllIsNamedReachableAndWhole_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1280 by 720") << QSize(1280, 720);
        QTest::newRow("1920 by 1080, at a scale factor of 2") << QSize(960, 540);
    }

    void inSpanishInASmallWindowAllIsNamedReachableAndWhole() {
        QFETCH(QSize, size);
        qputenv("COLISA_LANGUAGE", "es");
        const Translation spanish;
        User user;
        user.window().resize(size);
        startInForest(user);
        QStringList faults;
        const auto lookAtEveryPanel = [&] {
            for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
                user.reveal(dock->objectName());
                noteFaults(user.window(), faults);
                if (dock->objectName() == "lessonDock") {
                    user.trigger("show-lessonDock");
                }
            }
        };
        user.trigger("start");
        noteFaults(user.window(), faults);
        lookAtEveryPanel();
        for (const ToolInfo& tool : allTools()) {
            user.trigger(tool.id);
            noteFaults(user.window(), faults);
        }

        user.trigger("select");
        user.trigger("panes");
        user.trigger("compare");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QTableWidget>("results")->rowCount() > 0, 60'000);
        user.document().select({Slot{11}});
        lookAtEveryPanel();
        for (const char* example : {"example-motion", "example-pour"}) {
            user.trigger(example);
            user.trigger("mode-edit");
            noteFaults(user.window(), faults);
        }
        user.find<QSpinBox>("budget")->setValue(1);
        user.trigger("recommend");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QTableWidget>("evidence")->rowCount() > 0, 60'000);
        noteFaults(user.window(), faults);
        for (const char* command : {"example-forest", "trace", "lesson-tunnelling", "mode-edit",
                                    "lesson-trade-offs", "lesson-phases", "lesson-exercise-obb"}) {
            user.trigger(command);
            noteFaults(user.window(), faults);
        }
        for (const char* dialog : {"mark", "manual", "keys", "search-commands"}) {
            user.trigger(dialog);
            QWidget& opened = *QApplication::activeWindow();
            QVERIFY(&opened != &user.window());
            noteFaults(opened, faults);
            opened.close();
        }
        faults.removeDuplicates();
        for (const QString& fault : faults) {
            qWarning("%s", qUtf8Printable(fault));
        }
        QCOMPARE(faults.size(), 0);
        QCOMPARE(user.window().size(), size);
    }

    void anEmptyPanelsButtonFillsIt() {
        User user;
        startInForest(user);
        user.find<QSpinBox>("sweepMost")->setValue(100);
        user.find<QSpinBox>("budget")->setValue(1);
        for (const char* panel : {"compareDock", "whyDock", "sweepDock", "recommendDock"}) {
            QPushButton* button = invitedButton(user, panel);
            QVERIFY2(button->isVisible(), panel);
            QTest::mouseClick(button, Qt::LeftButton);
            QTRY_VERIFY2_WITH_TIMEOUT(!button->isVisible(), panel, 60'000);
        }
        auto* results = user.find<QTableWidget>("results");
        VERIFY_CONTAINS(results->item(0, ComparePanel::VerdictColumn)->toolTip(), "referee");
        QVERIFY(results->item(0, 6)->text().contains(QRegularExpression("^[\\d.]+ [nµm]s$")));

        user.startWith({});
        QTest::mouseClick(invitedButton(user, "outlineDock"), Qt::LeftButton);
        user.drag({0, 0}, {2, 2});
        QVERIFY(!invitedButton(user, "outlineDock")->isVisible());
    }

    void aShapeCanBeDrawnWithTheKeyboardAlone() {
        User user;
        user.key(Qt::Key_R);
        user.key(Qt::Key_Return, Qt::AltModifier);
        for (const Qt::Key arrow : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up}) {
            user.key(arrow, Qt::AltModifier);
        }
        user.key(Qt::Key_Return, Qt::AltModifier);
        QCOMPARE(user.document().scene().size(), 1U);
        QVERIFY(user.geometry(Slot{0}) == Geometry(Aabb{{0, 0}, {3, 1}}));

        for (const char* panel : {"propertiesDock", "layersDock"}) {
            QTest::keyClick(user.window().windowHandle(), Qt::Key_F6, Qt::ControlModifier);
            QVERIFY2(user.find<QDockWidget>(panel)->isAncestorOf(QApplication::focusWidget()),
                     panel);
        }
        QTest::keyClick(user.window().windowHandle(), Qt::Key_F6, Qt::ControlModifier);
        QVERIFY(user.canvas().hasFocus());
    }
};

COLISA_TEST(ClarityTest)
#include "clarity_test.moc"
