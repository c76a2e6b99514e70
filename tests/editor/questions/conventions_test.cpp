#include "check/error_map.hpp"
#include "compare/recommendation.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "questions/common_cases.hpp"
#include "questions/conforming.hpp"
#include "report/wording.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class ConventionsTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors{{COLISA_TEST_PLUGINS "/conventional"}};
    Progress m_progress;

    Row rowOf(const Scene& scene, const std::string& chain, const std::string& assumed = {}) {
        return compare(scene, {assuming(m_detectors.chain(chain), assumed)}, {.timed = false},
                       m_progress)
            .rows.at(0);
    }

    static DetectorConventions read(const std::string& text) {
        DetectorConventions conventions;
        applyConventions(text, conventions);
        return conventions;
    }

private Q_SLOTS:
    void badTextIsRefusedWithItsCause() {
        VERIFY_CONTAINS(errorOf([] { read("convex"); }), "KEY=VALUE");
        VERIFY_CONTAINS(errorOf([] { read("marjin=1"); }), "Did you mean \"margin\"?");
        VERIFY_CONTAINS(errorOf([] { read("touching=no"); }), "one of collides, apart, either");
        VERIFY_CONTAINS(errorOf([] { read("range=5:1"); }), "a least size and a greatest");
        VERIFY_CONTAINS(errorOf([] { read("max_vertices=2"); }), "3 or more");
        const Outcome outcome = runColisa({"check", "exact", "--assume", "margin=wide"});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, "--assume: the convention margin must be");
    }

    void aValueMayBeWrittenAsPythonWouldWriteIt() {
        QCOMPARE(
            conventionsText(entriesOf(read("range=(0.5, 1e3), convex=True,winding='clockwise'"))),
            "winding=clockwise,convex=true,range=0.5:1000");
    }

    void whatIsDeclaredIsShown() {
        VERIFY_CONTAINS(
            claimsOf(*m_detectors.catalogue().find("declared-in-cpp")).english().c_str(),
            "exact on circle against aabb; conventions: integers=true, holes=true, "
            "ray_inside=miss;");
        DetectorInfo several;
        several.conventions = read("pairings=aabb:aabb,aabb:circle,obb:aabb,obb:circle,circle:obb");
        VERIFY_CONTAINS(claimsOf(several).english().c_str(),
                        "exact on aabb/obb against aabb/circle, circle against obb;");
    }

    void pairsThatAreNotAcceptedAreKeptAndCountedButNeverAsked() {
        // The plugin fails if it is asked about anything but a whole circle and then a whole box.
        const Scene scene = sceneOf(
            {Aabb{{0, 0}, {2, 2}}, Circle{{3, 1}, 1}, Circle{{1, 1}, 1}, Circle{{50, 0}, 0.5}});
        QCOMPARE(m_detectors.detect(scene, "declared-in-c"), "1 3\n1 4\n2 3\n2 4\n3 4\n");
        const Row row = rowOf(scene, "declared-in-c");
        QCOMPARE(row.verdict, Verdict::Pass);
        QCOMPARE(row.judgement.tally.skipped, 4U);
        QCOMPARE(row.judgement.tally.agreed, 1U);
        QCOMPARE(row.judgement.tally.extra, 0U);
        VERIFY_CONTAINS(row.caveats.at(0).english().c_str(), "skipped");
        QCOMPARE(rowOf(scene, "declared-in-c+exact").judgement.tally.skipped, 0U);
        QVERIFY(m_detectors.check("declared-in-c").passed());
    }

    void aRowWithSkippedPairsIsNotRanked() {
        const Scene scene = sceneOf({Circle{{0, 0}, 0.5}, Aabb{{0, 0}, {2, 2}}});
        const Comparison comparison =
            m_detectors.compare(scene, {"declared-in-c", "exact", "bvh"}, {});
        QCOMPARE(comparison.rows[0].rank, Row::Unranked);
    }

    void everyCommandSaysThatPairsWereSkipped() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& command) {
            return runShell("colisa " + command, folder.path());
        };
        writeFile(folder.filePath("never.py"),
                  "CONVENTIONS = {'range': (1e6, 1e9)}\ncollide = max\n");
        writeFile(folder.filePath("two.csv"), "x,y,radius\n0,0,1\n9,0,1\n");
        const Outcome detected = run("detect two.csv -d never.py");
        QCOMPARE(detected.output, "1 2\n");
        VERIFY_CONTAINS(detected.errors, "do not accept them: 1");
        QCOMPARE(run("compare two.csv -d never.py --junit out.xml").status, 0);
        VERIFY_CONTAINS(readFile(folder.filePath("out.xml")), "<skipped/>");
        const Outcome swept = run("sweep uniform -d never.py -n 30");
        VERIFY_CONTAINS(swept.output + swept.errors, "at 10, pairs that were skipped");
    }

    void touchingMustGoTheWayThatIsDeclared() {
        const Scene scene = sceneOf({Aabb{{0, 0}, {1, 1}}, Aabb{{1, 0}, {2, 1}}});
        QCOMPARE(rowOf(scene, "strict").verdict, Verdict::Wrong);
        QCOMPARE(rowOf(scene, "strict", "touching=apart").verdict, Verdict::Pass);
        QCOMPARE(rowOf(scene, "bvh+strict+exact", "touching=apart").verdict, Verdict::Pass);
        QCOMPARE(rowOf(scene, "aabb", "touching=apart").verdict, Verdict::Wrong);
        QCOMPARE(rowOf(scene, "aabb", "touching=either").verdict, Verdict::Pass);
        QCOMPARE(rowOf(scene, "strict", "touching=either").verdict, Verdict::Pass);
    }

    void aMarginAllowsAPairWithinItAndNoOther() {
        const Scene scene = sceneOf({Circle{{0, 0}, 1}, Circle{{2.04, 0}, 1}});
        const Tally within = rowOf(scene, "with-margin", "margin=0.041").judgement.tally;
        QCOMPARE(std::tuple(within.extra, within.wrongExtra, within.unjudged),
                 std::tuple(1U, 0U, 0U));
        QCOMPARE(rowOf(scene, "with-margin", "margin=0.039").verdict, Verdict::Wrong);
    }

    void extraPairsThatAreNotJudgedAreSaidToBe() {
        const Scene scene = sceneOf({Circle{{0, 0}, 1}, Aabb{{1.5, 0}, {3, 1}}});
        VERIFY_CONTAINS(rowOf(scene, "doubled-radius").caveats.at(0).english().c_str(),
                        "not judged");
        QCOMPARE(rowOf(scene, "doubled-radius", "pairings=circle:aabb").verdict, Verdict::Wrong);
    }

    void whatIsAssumedLeavesTheBuiltInsBesideItAlone() {
        const std::vector<Chain> chains = assuming(
            {m_detectors.chain("bvh+strict"), m_detectors.chain("exact")}, "touching=apart");
        QVERIFY(entriesOf(chains[0].links[0].detector.conventions).empty());
        QCOMPARE(entriesOf(chains[0].links[1].detector.conventions).size(), 1U);
        QVERIFY(entriesOf(chains[1].links[0].detector.conventions) ==
                entriesOf(m_detectors.chain("exact").links[0].detector.conventions));
    }

    void conformedCasesKeepNearlyAllTheirShapes() {
        for (const char* text : {"convex=true,max_vertices=5", "integers=true,zero_sizes=false",
                                 "range=0.01:1000", "integers=true,convex=true,range=1:30000"}) {
            const Chain chain = assuming(m_detectors.chain("exact"), text);
            ShapeMaker maker(chain, 3);
            std::size_t made = 0;
            std::size_t kept = 0;
            for (int turn = 0; turn < 400; ++turn) {
                const Case trial = placed(anyHardCase(maker), std::pow(10, turn % 13 - 6), {0, 0});
                const Case fitted = conformed(trial, read(text), 8);
                QVERIFY2(fitted.isValid() && isWhollyAccepted(fitted), text);
                made += trial.shapes.size();
                kept += fitted.shapes.size();
            }
            QVERIFY2(kept > made * 9 / 10, text);
        }
    }

    void theErrorMapUsesShapesAndPlacesThatAreAccepted() {
        const Chain chain = m_detectors.chain("declared-in-c");
        const std::vector<Geometry> shapes = sampleShapes(chain, kindsToMap(chain));
        const ErrorMap map = mapErrors(chain, {shapes.at(0), shapes.at(1)}, 60, m_progress);
        QVERIFY(map.passed() && map.count(ErrorMap::Colliding) > 1000);
        QCOMPARE(map.count(ErrorMap::Skipped), 0U);
        const ErrorMap other = mapErrors(chain, {shapes[0], shapes[0]}, 60, m_progress);
        QCOMPARE(other.count(ErrorMap::Skipped), other.cells.size());
    }

    void aRecommendationIsExactWhateverItsLinksDeclare() {
        Catalogue catalogue = m_detectors.catalogue();
        std::erase_if(catalogue.detectors, [](const DetectorInfo& detector) {
            return !QStringList{"bvh", "exact", "with-margin", "strict"}.contains(
                detector.name.c_str());
        });
        for (DetectorInfo& detector : catalogue.detectors) {
            const std::map<std::string, std::string> declared{{"with-margin", "margin=0.05"},
                                                              {"strict", "touching=apart"}};
            applyConventions(declared.contains(detector.name) ? declared.at(detector.name) : "",
                             detector.conventions);
        }
        const Recommendation advice =
            recommend(sceneOf({Circle{{0, 0}, 1}, Circle{{5, 0}, 1}}), catalogue, 20, m_progress);
        QStringList tried;
        for (const auto* rows : {&advice.finalists, &advice.others}) {
            for (const Row& row : *rows) {
                tried << row.name.c_str();
            }
        }
        QVERIFY(tried.contains("with-margin+exact") && !tried.contains("with-margin"));
        QVERIFY(tried.filter("strict").isEmpty());
    }
};

COLISA_TEST(ConventionsTest)
#include "conventions_test.moc"
