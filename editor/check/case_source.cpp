#include "check/case_source.hpp"

#include "common/overloaded.hpp"
#include "questions/conforming.hpp"

namespace colisa {

std::vector<Case> CaseSource::next() {
    constexpr int mostTries = 200;
    constexpr std::array<double, 4> magnifications{8, 2, 32, 1024};
    const double magnification = magnifications.at(m_made++ % magnifications.size());
    for (int tries = 0; tries < mostTries; ++tries) {
        Case trial = m_attack.make(tries == 0 ? m_maker : m_spareMaker);
        trial.question = &m_question;
        const bool hasNoPair = trial.shapes.size() < 2;
        trial = conformed(std::move(trial), m_conventions.limits(), magnification);
        if (!trial.hasItsProbes() || (!hasNoPair && !hasTestedPair(trial))) {
            continue;
        }
        if (trial.shapes.size() != 2 ||
            (m_question.takesProbes() && !m_question.accepts(PairProbe{}))) {
            return {trial};
        }
        Case swapped = trial;
        std::swap(swapped.shapes[0].geometry, swapped.shapes[1].geometry);
        return {trial, swapped};
    }
    return {};
}

bool CaseSource::hasTestedPair(const Case& trial) const {
    std::uint32_t seen = 0;
    for (const Shape& shape : trial.shapes) {
        const std::uint32_t kind = kindOf(shape.geometry);
        for (const std::uint32_t other : everyKind) {
            if ((seen & other) != 0 && m_conventions.isTestedOn(kind, other)) {
                return true;
            }
        }
        seen |= kind;
    }
    return false;
}

std::string fingerprintOf(const Case& trial) {
    if (trial.frames > 1) { // a shape that moves may leave what is accepted
        return {};
    }
    std::string bytes = trial.chain.text;
    const auto add = [&](const auto&... values) {
        (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    };
    const Conventions conventions(trial.chain);
    const DetectorConventions& declared = conventions.links().back().declared;
    add(reinterpret_cast<std::uintptr_t>(trial.question), trial.runs, trial.chain.threads,
        trial.shapes.size(), declared.touching, declared.margin);
    for (const LinkClaims& link : conventions.links()) {
        if (trial.question == &contactsQuestion()) {
            add(link.declared.contactPoint, link.declared.margin);
        } else if (trial.question == &raysQuestion()) {
            add(link.declared.rayInside, link.declared.margin);
        }
    }
    for (const Probe& probe : trial.probes) {
        forEachProbeField(probe, [&](const char* /*key*/, const auto& field) { add(field); });
    }
    for (const std::vector<Shape>* shapes : {&trial.shapes, &trial.before}) {
        for (const Shape& shape : *shapes) {
            const std::uint32_t kind = kindOf(shape.geometry);
            add(shape.id, kind, shape.isStatic, shape.layer.size());
            const auto addPoints = [&](const std::vector<Vec2>& points) {
                for (const LinkClaims& link : conventions.links()) {
                    const auto shown = shownPoints(link.declared, points, kind == COLISA_POLYGON);
                    add(shown.size());
                    std::ranges::for_each(shown, add);
                }
            };
            forEachField(shape.geometry, [&](std::string_view /*key*/, const auto& field) {
                Overloaded{addPoints, add}(field);
            });
        }
    }
    return bytes;
}

} // namespace colisa
