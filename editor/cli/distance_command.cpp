#include "cli/command.hpp"
#include "questions/distances/distances.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

ExitStatus runDistance(const Arguments& arguments, Console& console) {
    return askOneChain(arguments, console, [&](const ChainOnScene& asked) {
        const PairProbe pair{shapeFrom(arguments, "A", asked.scene),
                             shapeFrom(arguments, "B", asked.scene)};
        if (const std::optional<Message> problem = problemWithProbe(pair)) {
            throw Error(*problem);
        }
        const auto [distance, onA, onB] = findDistance(asked, pair);
        console.printRecord({}, {withoutNoise(distance), withoutNoise(onA.x), withoutNoise(onA.y),
                                 withoutNoise(onB.x), withoutNoise(onB.y)});
    });
}

} // namespace

Command distanceCommand() {
    return {"distance", Message::tr("Print the distance between two shapes, and its two ends"),
            withImportOptions({fileOption(),
                               {"A", "", Message::tr("One shape's id"), Option::Required},
                               {"B", "", Message::tr("The other's id"), Option::Required},
                               chainOption(),
                               assumeOption(),
                               timeOption(),
                               frameOption(),
                               timeoutOption(),
                               inProcessOption()}),
            runDistance};
}

} // namespace colisa
