// The referee as a detector, so that it can be timed and chained like any other.
#include "reference/referee.hpp"

#include <colisa/plugin.hpp>

#include <optional>

namespace colisa::reference {
namespace {

class RefereeDetector {
public:
    void prepare(const Shapes& shapes) { m_referee.emplace(shapes.flat(), COLISA_DOUBLE); }

    void find(const Shapes& shapes, PairSink& sink) const {
        for (std::uint32_t a = 0; a < shapes.size(); ++a) {
            m_referee->forEachMeeting(
                a, [&](std::uint32_t b, Meeting /*meeting*/) { sink.add(a, b); });
        }
    }

    bool keep(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b) const {
        return m_referee->judge(a, b) != Meeting::Apart;
    }

private:
    std::optional<Referee> m_referee;
};

} // namespace
} // namespace colisa::reference

COLISA_PLUGIN(colisa::detector<colisa::reference::RefereeDetector>(
    {.name = "reference",
     .summary = colisa::Drawing::tr(
         "The referee, on Boost.Geometry, finds the pair colliding or borderline"),
     .exactOn = COLISA_EVERY_KIND,
     .conventions = "holes=true"}))
