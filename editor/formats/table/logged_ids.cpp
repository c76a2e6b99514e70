#include "formats/table/logged_ids.hpp"

#include "formats/table/syntax.hpp"
#include "scene/recorded_scene.hpp"
#include "support/csv_text.hpp"

namespace colisa::table {

LoggedIds::LoggedIds(const Scene& scene, Progress& progress)
    : m_levelIdShift(scene.recorded.levelIdShift) {
    std::size_t named = 0;
    const auto addOwn = [&](const Shape& shape) {
        if (m_ownIds.insert(shape.id).second && !shape.name.empty()) {
            named += m_byName.try_emplace(shape.name, shape.id).second ? 1 : 0;
        }
    };
    if (scene.isRecording()) {
        forEachRecordedShape(scene, addOwn, progress);
    } else {
        scene.forEach([&](Slot /*slot*/, const Shape& shape) { addOwn(shape); });
    }

    // If any id in the game's table was text, then all its ids became names, even those that are
    // numbers.
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(
        m_byName, [](const auto& entry) { return wholeNumberIn(entry.first, '\0').has_value(); }));
    m_goesByNames = named == m_ownIds.size() && numbers > 0 && numbers < named;

    scene.forEach([&](Slot slot, const Shape& shape) {
        if (!scene.recorded.isOfLevel(slot)) {
            return;
        }
        m_levelIds.insert(shape.id);
        if (!shape.name.empty()) {
            m_byName.try_emplace(shape.name, shape.id);
        }
    });
}

void LoggedIds::learnFrom(std::string_view cell) {
    if (!m_goesByNames && !wholeNumberIn(cell, '\0')) {
        const std::optional<ShapeId> id = find(cell);
        m_goesByNames = id && m_ownIds.contains(*id);
    }
}

std::optional<ShapeId> LoggedIds::find(std::string_view cell) const {
    const std::optional<ShapeId> number = wholeNumberIn(cell, '\0');
    if (m_goesByNames || !number) {
        if (const auto named = m_byName.find(std::string(withoutGuard(cell)));
            named != m_byName.end()) {
            return named->second;
        }
    }
    if (!number || (!m_goesByNames && m_ownIds.contains(*number))) {
        return number;
    }
    if (*number <= INT64_MAX - m_levelIdShift && m_levelIds.contains(*number + m_levelIdShift)) {
        return *number + m_levelIdShift;
    }
    return m_goesByNames && !m_levelIds.contains(*number) ? std::nullopt : number;
}

} // namespace colisa::table
