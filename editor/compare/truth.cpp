#include "compare/truth.hpp"

#include "protocol/pairs.hpp"

namespace colisa {

Truth askReferee(const FlatScene& scene, std::uint32_t precision, Progress& progress) {
    progress.begin(Message::tr("Asking the referee"));
    const auto start = std::chrono::steady_clock::now();
    const reference::Referee referee(scene.view(), precision);
    Truth truth;
    for (std::uint32_t a = 0; a < scene.size(); ++a) {
        progress.count(a, scene.size());
        referee.forEachMeeting(a, [&](std::uint32_t b, reference::Meeting meeting) {
            truth.entries.push_back({a, b, meeting});
            truth.borderline += meeting == reference::Meeting::Borderline ? 1 : 0;
            if (truth.entries.size() % 4096 == 0) {
                progress.check();
            }
        });
        if (truth.entries.size() > mostPairs) {
            throw Error(
                Message::tr("The scene has more than %1 colliding pairs, which is the limit")
                    .arg(mostPairs));
        }
    }
    truth.ms =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    return truth;
}

} // namespace colisa
