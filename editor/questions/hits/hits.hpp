// What rays and casts share: each asks what is hit first along a straight path.
#pragma once

#include "questions/asking.hpp"
#include "questions/shape_maker.hpp"

namespace colisa {

/// `Path` is a Ray or a Cast.
template <class Path>
class HitsQuestion : public QuestionWith<call::Hits> {
protected:
    /// The attacks to try on a chain that has a link under test which answers this question.
    virtual std::vector<Attack> ownAttacks() const = 0;

private:
    bool isAnsweredBy(const Conventions& conventions) const override;
    bool takesProbes() const override { return true; }
    RunReport run(Worker& worker, const Frame& frame, const Conventions& conventions,
                  double burstMs) const override;
    call::Hits fetch(Worker& worker, const Frame& frame) const override;
    Judgement judge(call::Hits& hits, Frame& frame, const Conventions& conventions,
                    bool listAgreed) const override;
    Illustration draw(const call::Hits& hits, const Judgement& judgement,
                      Frame& frame) const override;
    Message describe(const Fault& fault, const Frame& frame) const override;
    Message expectation(const Fault& fault, const Frame& frame) const override;
    std::vector<Attack> attacks(const Chain& chain, const Chain* index) const override;
};

struct FoundHit {
    ShapeId shape;
    Hit hit;
    Vec2 point; ///< Where they touch.
};

/// The chain's first hit for a RayProbe or a CastProbe, or all its hits in order; unjudged. Throws
/// Error if it does not answer, and WorkerFault if a hit has a number that none can have.
std::vector<FoundHit> findHits(const ChainOnScene& asked, const Probe& probe, bool all);

/// How the chain's index walks along such a probe, and what is made of each shape that it names.
std::vector<Step> explainWalk(const ChainOnScene& asked, const Probe& probe);

} // namespace colisa
