#include "questions/regions/regions.hpp"

#include "geometry/overlap.hpp"
#include "questions/answer_text.hpp"
#include "questions/probe_maker.hpp"
#include "questions/shape_maker.hpp"

#include <QLocale>

namespace colisa {
namespace {

/// Each pairs a shape with a region.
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
    const Geometry box =
        maker.random().chance(0.2) ? maker.degenerate(COLISA_AABB) : maker.onLattice(COLISA_AABB);
    return {maker.chain(), numbered(shapes), {RegionProbe{boundsOf(box)}}};
}

/// Records one outcome for each region, which is that of its worst pair.
void recordRegions(Judgement& judgement, const Frame& frame) {
    constexpr std::array<ProbeOutcome, JudgedPair::kindCount> byKind{
        ProbeOutcome::Missed, ProbeOutcome::Phantom, ProbeOutcome::WrongValue,
        ProbeOutcome::Loose,  ProbeOutcome::Right,   ProbeOutcome::Unanswered,
        ProbeOutcome::Right};
    std::vector outcomes(frame.regions().size(), ProbeOutcome::Nothing);
    for (const JudgedPair& pair : judgement.listed) {
        ProbeOutcome& worst = outcomes.at(toInteger(pair.b) - frame.scene().slotCount());
        worst = std::max(worst, byKind.at(pair.kind));
    }
    for (const ProbeOutcome outcome : outcomes) {
        judgement.record(outcome);
    }
    judgement.listed.clear(); // they are no pairs of the scene's
}

class RegionsQuestion : public QuestionWith<RegionHits> {
    const char* key() const override { return "regions"; }
    Message title() const override { return Message::tr("Regions"); }

    /// A link with no region query is given each box as one more shape.
    bool isAnsweredBy(const Conventions& conventions) const override {
        return pairsQuestion().isAnsweredBy(conventions);
    }

    bool takesProbes() const override { return true; }
    bool accepts(const Probe& probe) const override {
        return std::holds_alternative<RegionProbe>(probe);
    }

    std::vector<Probe> makeProbes(ProbeMaker& maker, std::size_t count) const override {
        return ProbeMaker::many(count, [&] {
            const Vec2 corner = maker.placeNearAShape();
            return RegionProbe{spanning(corner, corner + maker.moveOfUpTo(4))};
        });
    }

    std::optional<Probe> probeToMap(const Shape& swept, Vec2 /*move*/) const override {
        return RegionProbe{boundsOf(swept.geometry)};
    }

    RunReport run(Worker& worker, const Frame& frame, const Conventions& /*conventions*/,
                  double burstMs) const override {
        return worker.run(call::FindInRegions{frame.regions()}, burstMs);
    }

    RegionHits fetch(Worker& worker, const Frame& frame) const override {
        return fetchHits(worker, frame.shapes().size(), frame.regions().size());
    }

    Judgement judge(RegionHits& hits, Frame& frame, const Conventions& conventions,
                    bool listAgreed) const override {
        Judgement judgement =
            judgeMeetings(hits, frame.probeMeetings(), frame, conventions, listAgreed);
        if (std::optional<Fault>& fault = judgement.firstFault) {
            const Message pattern =
                fault->symptom == Fault::Extra || fault->symptom == Fault::KeptTouching
                    ? Message::tr("Asked for what meets the box from %2 to %3, it gives %1, which "
                                  "does not.")
                    : Message::tr("Asked for what meets the box from %2 to %3, it leaves out %1, "
                                  "which does.");
            fault->probe = fault->b - frame.shapes().size();
            const Aabb& box = frame.regions().at(fault->probe);
            fault->cause =
                pattern.arg(frame.label(fault->a), pointText(box.min), pointText(box.max));
        }
        recordRegions(judgement, frame);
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
        picture.caption = Message::tr("In the box: %1 reported, %2 really meet it")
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
    requireAnswer(regionsQuestion(), asked.chain);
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
    std::ranges::sort(meeting);
    return meeting;
}

} // namespace colisa
