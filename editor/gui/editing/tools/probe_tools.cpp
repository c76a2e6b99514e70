// The tools that drag out probes: a box, rays, or a shape's move. None changes the scene.
#include "geometry/rotation.hpp"
#include "gui/editing/tools/tools.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

/// A press removes the last probes, and a drag makes new ones.
class ProbeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        document().setDraggedProbes({});
        m_pressedAt = pointer;
    }

    void move(const Pointer& pointer) override {
        if (m_pressedAt &&
            length(pointer.place - m_pressedAt->place) * m_context.camera.scale >= dragThreshold) {
            document().setDraggedProbes(probesFor(*m_pressedAt, pointer));
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        reset();
    }

    bool isBusy() const override { return m_pressedAt.has_value(); }
    bool worksAtAnyMoment() const override { return true; }

    void reset() override {
        Tool::reset();
        m_pressedAt.reset();
    }

protected:
    virtual std::vector<Probe> probesFor(const Pointer& from, const Pointer& to) = 0;

private:
    std::optional<Pointer> m_pressedAt;
};

class RegionTool : public ProbeTool {
public:
    using ProbeTool::ProbeTool;

private:
    std::vector<Probe> probesFor(const Pointer& from, const Pointer& to) override {
        return {RegionProbe{spanning(from.place, to.place)}};
    }
};

class RayTool : public ProbeTool {
public:
    using ProbeTool::ProbeTool;

private:
    static constexpr int raysInFan = 120;

    std::vector<Probe> probesFor(const Pointer& from, const Pointer& to) override {
        const Vec2 start = snapped(from).to;
        m_feedback.snap = snapped(to);
        const Vec2 end = m_feedback.snap->to;
        std::vector<Probe> rays{RayProbe{start, end}};
        for (int ray = 1; ray < raysInFan && to.shift(); ++ray) {
            rays.emplace_back(
                RayProbe{start, start + rotated(end - start, unitAxis(360.0 * ray / raysInFan))});
        }
        return rays;
    }

    /// Snapping is what makes it possible to aim along an edge, or through a vertex.
    Snap snapped(const Pointer& pointer) const {
        return snapPoint(document().shown(), pointer.place, m_context.snapRules(pointer));
    }
};

class CastTool : public ProbeTool {
public:
    using ProbeTool::ProbeTool;

    void press(const Pointer& pointer) override {
        ProbeTool::press(pointer);
        const std::vector<Slot> stack = m_context.shapesUnder(pointer);
        if (stack.empty()) {
            reset();
        } else {
            m_mover = document().shown().scene()[stack.front()];
        }
    }

private:
    std::vector<Probe> probesFor(const Pointer& from, const Pointer& to) override {
        const Vec2 by =
            (to.shift() ? constrainedAngle(from.place, to.place, 15) : to.place) - from.place;
        m_feedback.ghost = translated(m_mover.geometry, by);
        return {CastProbe{m_mover.id, by}};
    }

    Shape m_mover;
};

} // namespace

std::unique_ptr<Tool> makeRegionTool(const ToolContext& context) {
    return std::make_unique<RegionTool>(context);
}

std::unique_ptr<Tool> makeRayTool(const ToolContext& context) {
    return std::make_unique<RayTool>(context);
}

std::unique_ptr<Tool> makeCastTool(const ToolContext& context) {
    return std::make_unique<CastTool>(context);
}

} // namespace colisa
