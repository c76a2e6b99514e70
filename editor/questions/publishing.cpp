#include "questions/harness.hpp"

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

void publish(const SharedScene& shared, const Frame& frame, bool withDetails) {
    const FlatScene& shapes = frame.shapes();
    RawMembers byIndex;
    for (std::uint32_t index = 0; withDetails && index < shapes.size(); ++index) {
        if (const RawMembers details = detailsOf(frame.scene()[shapes.slot(index)]);
            !details.empty()) {
            byIndex.push_back({std::to_string(index), jsonObject(details)});
        }
    }
    const std::string details = jsonObject(byIndex);
    colisa_scene view = shapes.view();
    view.details = withDetails ? details.c_str() : nullptr;
    shared.publish(view);
}

} // namespace colisa
