// An ordinary index, which takes longer by as many percent as COLISA_TEST_SLOWER says.
#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <chrono>
#include <cstdlib>
#include <vector>

namespace {

using namespace colisa;

class Paced {
public:
    void find(const Shapes& shapes, PairSink& sink) {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point start = Clock::now();
        m_items.clear();
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_items.push_back({bounds(shapes[index]), index});
        }
        std::ranges::sort(m_items, {}, [](const Item& item) { return item.box.min.x; });
        for (auto item = m_items.begin(); item != m_items.end(); ++item) {
            for (auto later = item + 1;
                 later != m_items.end() && later->box.min.x <= item->box.max.x; ++later) {
                sink.addIf(overlap(item->box, later->box), item->shape, later->shape);
            }
        }
        const auto wanted = (Clock::now() - start) * (1 + m_slower / 100);
        while (Clock::now() - start < wanted) {
        }
    }

private:
    struct Item {
        Aabb box;
        std::uint32_t shape;
    };

    static double percentSlower() {
        const char* const text = std::getenv("COLISA_TEST_SLOWER");
        return text ? std::strtod(text, nullptr) : 0;
    }

    double m_slower = percentSlower();
    std::vector<Item> m_items;
};

} // namespace

COLISA_PLUGIN(detector<Paced>({.name = "paced", .exactOn = COLISA_AABB}))
