#include "questions/regions/regions.hpp"

#include "geometry/overlap.hpp"
#include "questions/shape_maker.hpp"

#include <QLocale>

namespace colisa {
namespace {

/// Each pairs a shape with a probe.
using RegionHits = call::FindInRegions::Answers;

RegionHits fetchHits(Worker& worker, std::uint32_t shapes, std::size_t probes) {
    RegionHits hits = worker.fetch<call::FindInRegions>();
    std::erase_if(hits, [&](colisa_pair hit) { return !isShapeAndProbe(hit, shapes, probes); });
    return hits;
}

/// A crowd, a shape on whole numbers that the box may touch exactly, and the box.
Case regionCase(ShapeMaker& maker) {
    std::vector<Geometry> shapes = maker.crowd(1 + maker.random().below(30), 8);
    shapes.push_back(maker.onLattice(maker.kind()));
    shapes.push_back(maker.random().chance(0.2) ? maker.degenerate(COLISA_AABB)
                                                : maker.onLattice(COLISA_AABB));
    return {.chain = maker.chain(), .shapes = numbered(shapes), .probes = 1};
}

class RegionsQuestion : public QuestionWith<RegionHits> {
    bool takesProbes() const override { return true; }
    bool accepts(const Shape& probe) const override {
        return kindOf(probe.geometry) == COLISA_AABB;
    }

    RunReport run(Worker& worker, const Frame& frame, double burstMs) const override {
        const auto boxOf = [](const Shape& probe) { return boundsOf(probe.geometry); };
        return worker.run(call::FindInRegions{mapped(frame.probes(), boxOf)}, burstMs);
    }

    RegionHits fetch(Worker& worker, const Frame& frame) const override {
        return fetchHits(worker, frame.shapes().size(), frame.probes().size());
    }

    Judgement judge(RegionHits& hits, Frame& frame, const Conventions& conventions,
                    bool listAgreed) const override {
        Judgement judgement =
            judgeMeetings(hits, frame.probeMeetings(), frame, conventions, listAgreed);
        if (std::optional<Fault>& fault = judgement.firstFault) {
            const Message pattern =
                fault->symptom == Fault::Extra || fault->symptom == Fault::KeptTouching
                    ? Message::tr(
                          "Asked for what meets the box of %2, it gives %1, which does not.")
                    : Message::tr(
                          "Asked for what meets the box of %2, it leaves out %1, which does.");
            fault->cause = pattern.arg(frame.label(fault->a), frame.label(fault->b));
        }
        return judgement;
    }

    Illustration draw(const RegionHits& hits, const Judgement& /*judgement*/,
                      Frame& frame) const override {
        Illustration picture;
        for (const colisa_pair hit : hits) {
            const auto [shape, probe] = std::minmax(hit.a, hit.b);
            if (frame.meeting(shape, probe, COLISA_DOUBLE) != reference::Meeting::Apart) {
                picture.picked.push_back(frame.slot(shape));
            }
        }
        const auto text = [](qulonglong count) { return QLocale().toString(count).toStdString(); };
        picture.caption = Message::tr("Probe: %1 reported, %2 meet it")
                              .arg(text(hits.size()), text(picture.picked.size()));
        return picture;
    }

    std::vector<Attack> attacks(const Chain& chain, const Chain* /*index*/) const override {
        if (!chain.offers(COLISA_QUERY)) {
            return {};
        }
        return {{"queries", Message::tr("region queries"), 150, regionCase}};
    }
};

} // namespace

const Question& regionsQuestion() {
    static const RegionsQuestion question;
    return question;
}

std::vector<Slot> queryRegion(const ChainOnScene& asked, const Aabb& box) {
    std::vector<Slot> meeting;
    askUnjudged(asked, [&](Worker& worker, const Frame& frame) {
        const FlatScene& shapes = frame.shapes();
        const colisa_scene flat = shapes.view();
        worker.run(call::FindInRegions{{box}});
        for (const colisa_pair hit : fetchHits(worker, shapes.size(), 1)) {
            if (const std::uint32_t shape = std::min(hit.a, hit.b);
                overlap(box, Shapes(flat)[shape])) {
                meeting.push_back(shapes.slot(shape));
            }
        }
    });
    return meeting;
}

} // namespace colisa
