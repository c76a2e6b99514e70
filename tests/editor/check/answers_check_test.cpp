// `check` and the error map on rays, casts, distances and contacts.
#include "check/check.hpp"
#include "check/error_map.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/sanitizers.hpp"

using namespace colisa;
using namespace colisa::test;

class AnswersCheckTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors{{COLISA_TEST_PLUGINS "/questions"}};
    Progress m_progress;

    static const Question& questionOf(const QString& plugin) {
        const std::vector<const Question*> all = askableQuestions();
        return **std::ranges::find(all, plugin.section('-', 0, 0).toStdString() + 's',
                                   [](const Question* each) { return std::string(each->key()); });
    }

    ErrorMap mapOf(const std::string& chain, const Question& question) {
        const std::vector<Geometry> shapes = sampleShapes({}, {COLISA_CIRCLE, COLISA_CIRCLE});
        return mapErrors(m_detectors.chain(chain), {shapes[0], shapes[1], &question}, 60,
                         m_progress);
    }

private Q_SLOTS:
    void init() { sanitizeOnly({"ray-flipped", "contact-divides-by-zero"}); }

    void catchesShrinksAndExplains_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("ray-flipped") << "the normal is flipped";
        QTest::newRow("ray-has-no-end") << "which is past the end. Expected: no hit";
        QTest::newRow("ray-looks-behind") << "which is negative";
        QTest::newRow("ray-far-root") << "Expected: a hit on circle 1 at t = 0.";
        QTest::newRow("ray-skips-level-axis") << "but they never meet";
        QTest::newRow("ray-unnormalised") << "which is not of length 1";
        QTest::newRow("cast-flipped") << "out of it. Expected: a hit";
        QTest::newRow("cast-forgets-mover") << "Expected: a hit on circle";
        QTest::newRow("cast-tries-the-end") << "it misses circle";
        QTest::newRow("cast-misses-overlap") << "though it starts inside";
        QTest::newRow("distance-signed") << "which is negative";
        QTest::newRow("distance-squared") << "which is too";
        QTest::newRow("distance-larger-axis") << "is 1, which is too small. Expected: 1.414";
        QTest::newRow("distance-swaps-points") << "its points are swapped";
        QTest::newRow("contact-flipped") << "the normal is flipped";
        QTest::newRow("contact-sideways") << "there is a shorter way";
        QTest::newRow("contact-shared-width") << "has depth 1, where the least is 2";
        QTest::newRow("contact-divides-by-zero") << "the normal (NaN, NaN)";
    }

    void catchesShrinksAndExplains() {
        QFETCH(QString, said);
        const std::string plugin = QTest::currentDataTag();
        const Failure failure = m_detectors.check(plugin).failures.at(0);
        VERIFY_CONTAINS(failure.explanation().english().c_str(), said);
        QCOMPARE(failure.convention, "");
        const Case& trial = failure.example.trial;
        QCOMPARE(trial.question, &questionOf(plugin.c_str()));
        QCOMPARE(trial.shapes.size(), trial.question == &raysQuestion() ? 1U : 2U);
        QCOMPARE(trial.probes.size(), 1U);

        const Comparison again = m_detectors.compare(failure.scene(), {plugin, "textbook"},
                                                     {.timed = false, .asking = {trial.question}});
        QCOMPARE(again.rows[0].judgement.tally.wrongProbes, 1U);
        QCOMPARE(again.rows[1].verdict, Verdict::Pass);
    }

    void rightCodePassesInEitherPrecision() {
        for (const char* plugin : {"textbook", "textbook-floats"}) {
            const CheckResult result = m_detectors.check(plugin);
            QCOMPARE(result.failures.empty() ? "" : result.failures[0].explanation().english(), "");
            for (const AttackResult& attack : result.attacks) {
                QVERIFY2(attack.counts.passed > 0 || attack.counts.unanswered > 0,
                         attack.key.c_str());
            }
            QVERIFY(result.counts().passed > 500);
        }
    }

    void aRayThatMissesFromInsideIsAConvention() {
        const CheckResult result = m_detectors.check("ray-misses-inside");
        QCOMPARE(result.failures.at(0).convention, "ray_inside");
        QVERIFY(m_detectors.check("ray-misses-inside", "ray_inside=miss").passed());
        QVERIFY(!m_detectors.check("ray-has-no-end", "ray_inside=miss").passed());
    }

    void aRangeDoesNotExcuseAnEpsilonThatBitesOnOrdinaryShapes() {
        QVERIFY(!m_detectors.check("ray-fixed-epsilon", "range=0.1:100").passed());
    }

    void eachQuestionHasAMap() {
        for (const char* plugin :
             {"ray-flipped", "cast-forgets-mover", "distance-swaps-points", "contact-flipped"}) {
            const ErrorMap wrong = mapOf(plugin, questionOf(plugin));
            const ErrorMap right = mapOf("textbook", questionOf(plugin));
            QVERIFY2(wrong.count(ErrorMap::WrongValue) > 100, plugin);
            QVERIFY2(right.passed() && right.count(ErrorMap::Colliding) > 100, plugin);

            const auto cell = static_cast<int>(
                std::ranges::find(wrong.cells, ErrorMap::WrongValue) - wrong.cells.begin());
            QVERIFY(!m_detectors
                         .compare(wrong.sceneAt(cell % wrong.side, cell / wrong.side), {plugin},
                                  {.timed = false, .asking = {wrong.question}})
                         .allPass());
        }
    }
};

COLISA_TEST(AnswersCheckTest)
#include "answers_check_test.moc"
