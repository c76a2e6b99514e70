#include "report/trace_output.hpp"

#include "shaping/rings.hpp"

namespace colisa {

Message traceChoiceText(const Tracing& tracing, std::uint32_t kind) {
    if (kind != COLISA_POLYGON) {
        return Message::tr("%1% empty").arg(std::round(100 * tracing.emptinessOf(kind)));
    }
    std::size_t vertices = 0;
    for (const TracedFrame& frame : tracing.frames) {
        for (const Geometry& outline : frame.outlines) {
            vertices += vertexCountOf(outline);
        }
    }
    return Message::tr("%1 vertices").arg(vertices);
}

Table traceTable(const Tracing& tracing, std::uint32_t written) {
    Table table{{{Message::tr("kind")},
                 {Message::tr("shapes"), TableColumn::Number},
                 {{}, TableColumn::Number},
                 {}}};
    std::size_t islands = 0;
    for (const TracedFrame& frame : tracing.frames) {
        islands += frame.outlines.size();
    }
    for (const std::uint32_t kind : tracedKinds) {
        table.rows.push_back(
            {Message::verbatim(kindName(kind)),
             Message::verbatim(
                 std::to_string(kind == COLISA_POLYGON ? islands : tracing.frames.size())),
             traceChoiceText(tracing, kind), kind == written ? Message::tr("written") : Message()});
    }
    return table;
}

} // namespace colisa
