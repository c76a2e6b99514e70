#include "runner/worker/answers.hpp"
#include "runner/worker/own_index.hpp"

namespace colisa {
namespace {

/// A copy of a scene with the boxes as its last shapes, for a link that has no region query.
class SceneWithBoxes {
public:
    SceneWithBoxes(const colisa_scene& scene, std::span<const Aabb> boxes)
        : m_view(scene), m_shapes(scene.shapes, scene.shapes + scene.count),
          m_ids(scene.ids, scene.ids + scene.count),
          m_angles(scene.angles, scene.angles + scene.count),
          m_groups(scene.groups, scene.groups + (scene.groups ? scene.count : 0)) {
        for (const Aabb& box : boxes) {
            m_ids.push_back(INT64_MAX - (&box - boxes.data()));
            m_shapes.push_back(flatten(box));
        }
        m_angles.resize(m_shapes.size());
        m_groups.resize(m_shapes.size()); // group 0 can pair with any other
        m_view.count = static_cast<std::uint32_t>(m_shapes.size());
        m_view.shapes = m_shapes.data();
        m_view.ids = m_ids.data();
        m_view.angles = m_angles.data();
        m_view.groups = scene.groups ? m_groups.data() : nullptr;
    }

    const colisa_scene& view() const { return m_view; }

private:
    colisa_scene m_view;
    std::vector<colisa_shape> m_shapes;
    std::vector<std::int64_t> m_ids;
    std::vector<double> m_angles;
    std::vector<std::uint32_t> m_groups;
};

} // namespace

std::vector<std::uint32_t> shapesIn(const Aabb& box, const Instance& link,
                                    const std::optional<OwnIndex>& ownIndex) {
    std::vector<std::uint32_t> found;
    const auto add = [](void* context, std::uint32_t shape) {
        static_cast<std::vector<std::uint32_t>*>(context)->push_back(shape);
    };
    const ShownScene& shown = link.shown();
    link.callExtension<colisa_query>(COLISA_QUERY, [&](const colisa_query& table, void* self) {
        const int status = shown.isAccepted(box)
                               ? table.query(self, &shown.view(), box.min, box.max, add, &found)
                               : COLISA_OK;
        for (std::uint32_t& shape : found) {
            shape = shown.wholeIndex(shape);
        }
        if (ownIndex && !shown.isWhole()) {
            ownIndex->forEachIn(box, [&](std::uint32_t shape) {
                if (!shown.isAskedWith(shape, box)) {
                    found.push_back(shape);
                }
            });
        }
        return status;
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

/// The first link gives the candidates for each box, and each later link narrows them down.
call::FindInRegions::Answers answer(const call::FindInRegions& regions, Pipeline& chain,
                                    const colisa_scene& scene) {
    std::optional<SceneWithBoxes> withBoxes;
    for (Instance& link : chain.links()) {
        if (!link.offers(COLISA_QUERY) && !withBoxes) {
            chain.setUp([&] { withBoxes.emplace(scene, regions.boxes); });
        }
        chain.prepare(link, link.offers(COLISA_QUERY) ? scene : withBoxes->view());
    }
    std::optional<OwnIndex> ownIndex;
    const bool startsWithAnIndex = chain.links().front().offers(COLISA_QUERY);
    if (!startsWithAnIndex || !std::ranges::all_of(chain.links(), [](const Instance& link) {
            return link.shown().isWhole();
        })) {
        chain.setUp([&] { ownIndex.emplace(scene); });
    }

    call::FindInRegions::Answers answers;
    for (std::uint32_t box = scene.count; const Aabb& region : regions.boxes) {
        std::vector<colisa_pair> pairs;
        const auto add = [&](std::uint32_t shape) { pairs.push_back({shape, box}); };
        if (ownIndex && !startsWithAnIndex) {
            ownIndex->forEachIn(region, add);
        }
        for (Instance& link : chain.links()) {
            const std::vector<std::uint32_t> found = shapesIn(region, link, ownIndex);
            if (!link.offers(COLISA_QUERY)) {
                pairs.resize(link.filter(pairs).size());
            } else if (&link == chain.links().data()) {
                std::ranges::for_each(found, add);
            } else {
                std::erase_if(pairs, [&](colisa_pair pair) {
                    return !std::ranges::binary_search(found, std::min(pair.a, pair.b));
                });
            }
            std::erase_if(pairs, [&](colisa_pair pair) {
                return !isShapeAndProbe(pair, scene.count, regions.boxes.size());
            });
        }
        answers.insert(answers.end(), pairs.begin(), pairs.end());
        ++box;
    }
    return answers;
}

} // namespace colisa
