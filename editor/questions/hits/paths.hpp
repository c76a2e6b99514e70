// Overloads that let one template treat a Ray and a Cast alike. Either is called a path.
#pragma once

#include "questions/answer_text.hpp"
#include "questions/question.hpp"
#include "reference/answers.hpp"

namespace colisa {

template <class Path>
const std::vector<Path>& pathsIn(const Frame& frame) {
    if constexpr (std::is_same_v<Path, Ray>) {
        return frame.rays();
    } else {
        return frame.casts();
    }
}

inline reference::Path forReferee(const Ray& ray) {
    return {ray.start, ray.end - ray.start};
}
inline reference::Path forReferee(const Cast& cast) {
    return {.move = cast.move, .mover = cast.shape};
}

inline Message pathText(const Ray& ray, const Frame& /*frame*/) {
    return Message::tr("the ray from %1 to %2").arg(pointText(ray.start), pointText(ray.end));
}
inline Message pathText(const Cast& cast, const Frame& frame) {
    return Message::tr("%1 cast by %2").arg(frame.label(cast.shape), pointText(cast.move));
}

template <class Path>
Answerers answerersFor(const Conventions& conventions) {
    return conventions.answerers({Extension<Path>::name}, Extension<Path>::walkName);
}

/// The worker's hits, without any that name no probe or no shape.
template <class Path>
call::Hits fetchHitsOf(Worker& worker, const Frame& frame) {
    call::Hits hits = worker.fetch<call::FindHits<Path>>();
    std::erase_if(hits.found, [&](const call::ProbeHit& hit) {
        return hit.probe >= pathsIn<Path>(frame).size() || hit.shape >= frame.shapes().size();
    });
    std::ranges::stable_sort(hits.found, {}, &call::ProbeHit::probe);
    return hits;
}

} // namespace colisa
