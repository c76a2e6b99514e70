#include "gui/learn/lessons.hpp"
#include "translation/language.hpp"

#include "helpers/detector_set.hpp"
#include "helpers/user.hpp"

#include <QMenuBar>
#include <QPushButton>
#include <QTextBrowser>

using namespace colisa;
using namespace colisa::test;

class LearnTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;

    static QStringList linksIn(const QString& text) {
        QStringList links;
        for (const auto& match : QRegularExpression(R"(\]\((\S+?)\))").globalMatch(text)) {
            links << match.captured(1);
        }
        return links;
    }

    std::uint64_t falseAlarms(const QString& lesson, const std::string& chain) {
        return m_detectors.compare(load(Lesson{lesson}.scenePath()), {chain})
            .rows[0]
            .judgement.tally.extra;
    }

private Q_SLOTS:
    void eachLessonOpensItsSceneWithItsPanesAndIsTheSameInBothLanguages() {
        User user;
        user.trigger("lesson-touching");
        for (const Lesson& lesson : allLessons()) {
            QCOMPARE(user.workspace().page().name(), lesson.title());
            QCOMPARE(user.workspace().count(), 2); // each gives way to the next
            QVERIFY(
                user.find<QTextBrowser>("lessonText")->toPlainText().startsWith(lesson.title()));
            const Scene& scene = user.document().scene();
            QVERIFY(!scene.info.compare.empty());
            QCOMPARE(findings(m_detectors.compare(scene, scene.info.compare)), "");

            VERIFY_CONTAINS(lesson.text("en"), "**Try");
            QCOMPARE(lesson.text("es").count("\n\n"), lesson.text("en").count("\n\n"));
            QCOMPARE(linksIn(lesson.text("es")), linksIn(lesson.text("en")));
            for (const QString& link : linksIn(lesson.text("en")).filter("do:")) {
                QVERIFY2(user.find<QAction>(link.mid(3)), qPrintable(link));
            }
            QTest::mouseClick(user.find<QPushButton>("nextLesson"), Qt::LeftButton);
        }
    }

    void aLessonsCompareLinkTicksTheChainsOfItsPanes() {
        User user;
        user.trigger("lesson-phases");
        QTRY_VERIFY_WITH_TIMEOUT(user.workspace().detectors().generation() > 0, 30'000);
        Q_EMIT user.find<QTextBrowser>("lessonText")->anchorClicked(QUrl("do:compare"));
        QCOMPARE(user.find<ChainList>()->ticked(), user.document().scene().info.compare);
        QVERIFY(user.find<ComparePanel>()->comparing().isRunning());
    }

    void theScenesShowWhatTheirTextsSay() {
        const User user; // for the resources
        QCOMPARE(m_detectors.detect(load(Lesson{"touching"}.scenePath()), "exact"),
                 "1 2\n3 4\n5 6\n7 8\n");
        const Scene moving = load(Lesson{"tunnelling"}.scenePath());
        QCOMPARE(
            m_detectors.compare(moving, {"exact"}, {.frames = 10, .timed = false}).referencePairs,
            0U);
        QCOMPARE(falseAlarms("aabb", "aabb"), 2U);
        QCOMPARE(falseAlarms("sphere", "sphere"), 2U);
        QCOMPARE(falseAlarms("obb", "obb-sat"), 2U);
        QCOMPARE(falseAlarms("capsule", "capsule"), 2U);
        QVERIFY(falseAlarms("bsp", "bsp:capacity=2") <
                falseAlarms("bsp", "quadtree:capacity=2") / 2);
        QCOMPARE(m_detectors.detect(load(Lesson{"separating-axes"}.scenePath()), "obb-sat"), "");

        const auto captions = [&](const char* lesson, const Question& question) {
            const CompareOptions options{.timed = false, .asking = {&question}, .forDisplay = true};
            Scene scene = load(Lesson{lesson}.scenePath());
            scene.info.probes.emplace_back(PairProbe{3, 4});
            return mapped(
                m_detectors.compare(scene, scene.info.compare, options).rows,
                [](const Row& row) { return row.judgement.illustration.caption.english(); });
        };
        QVERIFY(captions("rays", raysQuestion())[0].starts_with("Ray: obb 1 at"));
        QVERIFY(captions("rays", raysQuestion())[1].starts_with("Ray: circle 2 at"));
        QCOMPARE(captions("contacts", contactsQuestion())[1], "Contact: depth 3");
    }

    void theTradeOffsAreMeasuredAndFollowTheScene() {
        User user;
        user.trigger("lesson-trade-offs");
        const auto shows = [&](std::uint64_t alarms) {
            return user.find<QTextBrowser>("lessonText")
                ->toPlainText()
                .simplified()
                .contains(QString("sphere %1 ").arg(alarms));
        };
        const std::uint64_t expected = falseAlarms("trade-offs", "sphere");
        QVERIFY(expected > 0);
        QTRY_VERIFY_WITH_TIMEOUT(shows(expected), 30'000);
        user.trigger("select-all");
        user.trigger("to-circle");
        QTRY_VERIFY_WITH_TIMEOUT(shows(0), 30'000);
    }

    void theSpanishWindowSharesNoMnemonicWithinAMenu() {
        qputenv("COLISA_LANGUAGE", "es");
        const Translation spanish;
        User user;
        qputenv("COLISA_LANGUAGE", "en");
        QCOMPARE(user.find<QAction>("quit")->iconText(), "Salir");
        QList<QWidget*> holders{user.window().menuBar()};
        for (QMenu* menu : user.window().menuBar()->findChildren<QMenu*>()) {
            holders << menu;
        }
        QStringList clashes;
        for (const QWidget* holder : holders) {
            QSet<QKeySequence> taken;
            for (const QAction* action : holder->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (!key.isEmpty() && taken.contains(key)) {
                    clashes << action->text();
                }
                taken.insert(key);
            }
        }
        QCOMPARE(clashes.join(", "), "");
    }
};

COLISA_TEST(LearnTest)
#include "learn_test.moc"
