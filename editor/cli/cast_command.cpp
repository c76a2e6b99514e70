#include "cli/command.hpp"
#include "questions/hits/hits.hpp"

namespace colisa {
namespace {

ExitStatus runCast(const Arguments& arguments, Console& console) {
    const bool isRay = arguments.has("--ray");
    if (arguments.has("--shape") == isRay || arguments.has("--by") == isRay) {
        throw Error(Message::tr("Give either --ray X0,Y0,X1,Y1, or --shape ID with --by DX,DY"));
    }
    const std::vector<double> numbers = isRay ? coordinatesFrom(arguments, "--ray", "X0,Y0,X1,Y1")
                                              : coordinatesFrom(arguments, "--by", "DX,DY");
    const Vec2 first{numbers[0], numbers[1]};
    return askOneChain(arguments, console, [&](const ChainOnScene& asked) {
        const Probe probe = isRay ? Probe(RayProbe{first, {numbers[2], numbers[3]}})
                                  : CastProbe{shapeFrom(arguments, "--shape", asked.scene), first};
        for (const auto& [shape, hit, point] : findHits(asked, probe, arguments.has("--all"))) {
            console.printRecord({shape},
                                {withoutNoise(hit.t), withoutNoise(point.x), withoutNoise(point.y),
                                 withoutNoise(hit.normal.x), withoutNoise(hit.normal.y)});
        }
    });
}

} // namespace

Command castCommand() {
    return {"cast", Message::tr("Print what a ray hits first, or how far a shape can travel"),
            withImportOptions(
                {fileOption(),
                 {"--ray", "X0,Y0,X1,Y1", Message::tr("The ray's start and end")},
                 {"--shape", "ID", Message::tr("The shape that travels, in place of a ray")},
                 {"--by", "DX,DY", Message::tr("Its move")},
                 {"--all", "", Message::tr("Print every shape that is hit, in order")},
                 chainOption(),
                 assumeOption(),
                 timeOption(),
                 frameOption(),
                 timeoutOption(),
                 inProcessOption()}),
            runCast};
}

} // namespace colisa
