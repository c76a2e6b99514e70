#include "questions/harness.hpp"

#include "runner/protocol/details_text.hpp"
#include "scene/json_text.hpp"

namespace colisa {
namespace {

RawMembers detailsOf(const Shape& shape) {
    RawMembers members;
    if (!shape.name.empty()) {
        members.push_back({"name", jsonString(shape.name)});
    }
    if (!shape.layer.empty()) {
        members.push_back({"layer", jsonString(shape.layer)});
    }
    if (shape.isStatic) {
        members.push_back({"static", "true"});
    }
    if (shape.velocity != Vec2{0, 0}) {
        members.push_back({"velocity", '[' + formatNumber(shape.velocity.x) + ',' +
                                           formatNumber(shape.velocity.y) + ']'});
    }
    if (shape.spin != 0) {
        members.push_back({"spin", formatNumber(shape.spin)});
    }
    if (!shape.properties.empty()) {
        members.push_back({"properties", jsonObject(shape.properties)});
    }
    return members;
}

} // namespace

void Harness::start(const Chain& chain) {
    if (chain.loadFault) {
        throw WorkerFault(*chain.loadFault);
    }
    if (!m_worker) {
        m_worker = std::make_unique<Worker>(*m_shared, m_timeout, *m_progress, chain.placement);
    }
    if (m_defersSetUp) {
        m_worker->deferSetUp();
    }
    m_conventions.emplace(chain);
    m_wantsDetails = chain.offers(COLISA_DETAILS);
    m_worker->setTimeout(m_timeout);
    m_worker->setChain(chain.links, chain.threads);
}

void Harness::load(const Frame& frame, std::optional<std::uint64_t> judged) {
    m_digest = judged;
    m_judgement = {};
    m_worker->loadScene(frame.loadRequest());
}

void Harness::publishAndLoad(const Frame& frame) {
    publish(*m_shared, frame, m_wantsDetails);
    load(frame);
}

RunReport Harness::runAndJudge(const Question& question, Frame& frame, double burstMs,
                               bool forDisplay) {
    if (m_question != &question) {
        m_question = &question;
        m_digest.reset();
    }
    RunReport report = question.run(*m_worker, frame, *m_conventions, burstMs);
    if (report.digest == m_digest) { // the same answers need no second look
        return report;
    }
    Judgement judgement = question.judgeLastRun(*m_worker, frame, *m_conventions, forDisplay);
    if (report.invalid > 0) {
        judgement.tally.invalid += report.invalid;
        judgement.firstFault = invalidPairFault();
    }
    judgement.tally.returnedNothing = report.returnedNothing;
    if (judgement.firstFault) {
        judgement.firstFault->returnedNothing = report.returnedNothing > 0;
    }
    if (!m_digest || judgement.tally.faults() > m_judgement.tally.faults()) {
        m_judgement = std::move(judgement);
    }
    m_wasUnsteady = m_wasUnsteady || m_digest.has_value();
    m_digest = report.digest;
    return report;
}

void Harness::stop() {
    m_earlierOutput = output();
    m_worker.reset();
}

std::string Harness::output() const {
    const std::string latest = m_worker ? m_worker->output() : "";
    return latest.empty() ? m_earlierOutput : latest;
}

Fault invalidPairFault() {
    return {.symptom = Fault::Invalid,
            .cause = Message::tr(
                "It reports a pair that names no shape, or one shape twice. Name each shape by its "
                "index in the list of shapes, counted from 0, and not by its id.")};
}

void publish(const SharedScene& shared, const Frame& frame, bool withDetails) {
    const FlatScene& shapes = frame.shapes();
    std::vector<ShapeDetails> byIndex;
    for (std::uint32_t index = 0; withDetails && index < shapes.size(); ++index) {
        if (const RawMembers details = detailsOf(frame.scene()[shapes.slot(index)]);
            !details.empty()) {
            byIndex.push_back({index, jsonObject(details)});
        }
    }
    const std::string details = detailsText(byIndex);
    colisa_scene view = shapes.view();
    view.details = withDetails ? details.c_str() : nullptr;
    shared.publish(view);
}

} // namespace colisa
