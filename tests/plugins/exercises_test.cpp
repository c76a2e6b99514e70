#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class ExercisesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theSkeletonFailsAndTheSolutionPasses_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("obb") << "It reports obb 1 and obb 2, which are apart";
        QTest::newRow("quadtree") << "growth";
    }

    void theSkeletonFailsAndTheSolutionPasses() {
        QFETCH(QString, said);
        const QString key = QTest::currentDataTag();
        const QString mark =
            QString("cmake --build %1/build && colisa check %1/build/%1.so").arg(key + "-mine");
        const Outcome skeleton = runShell(
            QString(
                "colisa new-plugin %1-mine --exercise %1 && cmake -S %1-mine -B %1-mine/build && ")
                    .arg(key) +
                mark,
            m_folder.path());
        QCOMPARE(skeleton.status, 1);
        VERIFY_CONTAINS(skeleton.output, said);
        VERIFY_CONTAINS(skeleton.output, "not solved");

        writeFile(m_folder.filePath(QString("%1-mine/%1-mine.cpp").arg(key)),
                  readFile(QCoreApplication::applicationDirPath() + "/examples/solution-" + key +
                           ".cpp"));
        const Outcome solved = runShell(mark, m_folder.path());
        QVERIFY2(solved.status == 0, qPrintable(solved.output + solved.errors));
        VERIFY_CONTAINS(solved.output, "is solved");

        if (key == "obb") {
            const QString source = m_folder.filePath("obb-mine/obb-mine.cpp");
            writeFile(source, readFile(source).replace("> reach(", ">= reach("));
            QCOMPARE(runShell(mark, m_folder.path()).status, 1);
        }
    }

    void aDetectorIsMarkedByTheExerciseAndNotByItsOwnClaim() {
        QCOMPARE(
            runColisa({"check", "sphere", "--exercise", "obb", "--save", m_folder.path()}).status,
            1);
        QCOMPARE(runColisa({"check", "obb-sat", "--exercise", "obb"}).status, 0);
    }
};

COLISA_TEST(ExercisesTest)
#include "exercises_test.moc"
