#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "questions/case.hpp"
#include "questions/harness.hpp"

using namespace colisa;
using namespace colisa::test;

class WorkerTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    Progress m_progress;
    SharedScene m_shared;

    void loadPile(Worker& worker, std::size_t count) {
        const std::vector<Geometry> boxes(count, Aabb{{0, 0}, {1, 1}});
        publish(m_shared, Frame(sceneWith(numbered(boxes))), false);
        worker.loadScene();
    }

    std::string faultOf(const Chain& chain, bool defersSetUp) try {
        Worker worker(m_shared, 0.1, m_progress);
        if (defersSetUp) {
            worker.deferSetUp();
        }
        worker.setChain(chain.links);
        loadPile(worker, 2);
        worker.run();
        return {};
    } catch (const WorkerFault& fault) {
        return fault.message().english();
    }

private Q_SLOTS:
    void fewAndManyPairsComeInAnyOrder() {
        Worker worker(m_shared, 60, m_progress);
        worker.deferSetUp();
        for (const std::size_t count : {2, 1200, 0, 32, 33, 3}) {
            worker.setChain(m_detectors.chain("aabb").links);
            loadPile(worker, count);
            worker.run();
            QCOMPARE(worker.fetchPairs().size(), count * (count - 1) / 2);
        }
    }

    void aRequestAndItsAnswersMayBeLargerThanAPipe() {
        Worker worker(m_shared, 60, m_progress);
        worker.setChain(m_detectors.chain("bvh").links);
        loadPile(worker, 1);
        for (const std::size_t count : {1, 50'000, 2}) {
            worker.run(call::FindInRegions{std::vector(count, Aabb{{0, 0}, {1, 1}})});
            QCOMPARE(worker.fetch<call::FindInRegions>().size(), count);
        }
    }

    void deferringTheSetUpChangesNoFault() {
        Chain renamed = m_detectors.chain("aabb");
        renamed.links[0].detector.name = "gone";
        const std::string faulty = COLISA_TEST_PLUGINS "/faulty.so:detector=";
        for (const auto& [chain, cause] :
             {std::pair(renamed, "no longer holds this detector"),
              std::pair(m_detectors.chain(faulty + "hangs"), "no answer within 0.1 s")}) {
            VERIFY_CONTAINS(faultOf(chain, false).c_str(), cause);
            VERIFY_CONTAINS(faultOf(chain, true).c_str(), cause);
        }
    }
};

COLISA_TEST(WorkerTest)
#include "worker_test.moc"
