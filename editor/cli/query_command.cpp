#include "cli/command.hpp"
#include "questions/regions/regions.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

ExitStatus runQuery(const Arguments& arguments, Console& console) {
    const std::vector<double> numbers = coordinatesFrom(arguments, "--box", "X0,Y0,X1,Y1");
    const Aabb box{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (const auto problem = problemWith(Geometry(box))) {
        throw Error(Message::tr("%1: %2").arg("--box", *problem));
    }
    return askOneChain(arguments, console, [&](const ChainOnScene& asked) {
        std::vector<ShapeId> ids =
            mapped(queryRegion(asked, box), [&](const Slot slot) { return asked.scene[slot].id; });
        std::ranges::sort(ids);
        for (const ShapeId id : ids) {
            console.printRecord({id});
        }
    });
}

} // namespace

Command queryCommand() {
    return {"query", Message::tr("Print the ids of the shapes that meet a box"),
            withImportOptions(
                {fileOption(),
                 {"--box", "X0,Y0,X1,Y1",
                  Message::tr("The box's lower left and upper right corners"), Option::Required},
                 chainOption(),
                 timeOption(),
                 frameOption(),
                 timeoutOption(),
                 inProcessOption()}),
            runQuery};
}

} // namespace colisa
