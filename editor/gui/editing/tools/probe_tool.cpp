// Drags out the box of a region query. It is no part of the scene.
#include "gui/editing/tools/tools.hpp"

namespace colisa {
namespace {

class ProbeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        document().setProbe(std::nullopt);
        m_from = pointer.place;
    }

    void move(const Pointer& pointer) override {
        if (m_from && length(pointer.place - *m_from) * m_context.camera.scale >= dragThreshold) {
            document().setProbe(spanning(*m_from, pointer.place));
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        reset();
    }

    bool isBusy() const override { return m_from.has_value(); }
    bool worksAtAnyMoment() const override { return true; }
    void reset() override { m_from.reset(); }

private:
    std::optional<Vec2> m_from;
};

} // namespace

std::unique_ptr<Tool> makeProbeTool(const ToolContext& context) {
    return std::make_unique<ProbeTool>(context);
}

} // namespace colisa
