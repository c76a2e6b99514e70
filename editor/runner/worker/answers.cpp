#include "runner/worker/answers.hpp"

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

/// The shapes that a link's region query gives for the box, in order, and each once.
std::vector<std::uint32_t> shapesIn(const Aabb& box, const Instance& link,
                                    const colisa_scene& scene) {
    std::vector<std::uint32_t> found;
    const auto add = [](void* context, std::uint32_t shape) {
        static_cast<std::vector<std::uint32_t>*>(context)->push_back(shape);
    };
    link.callExtension<colisa_query>(COLISA_QUERY, [&](const colisa_query& table, void* self) {
        return table.query(self, &scene, box.min, box.max, add, &found);
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace

/// The first link gives the candidates for each box, and each later link narrows them down.
call::FindInRegions::Answers answer(const call::FindInRegions& regions, Pipeline& chain,
                                    const colisa_scene& scene) {
    std::optional<SceneWithBoxes> withBoxes;
    for (Instance& link : chain.links()) {
        if (!link.offers(COLISA_QUERY) && !withBoxes) {
            withBoxes.emplace(scene, regions.boxes);
        }
        link.prepare(link.offers(COLISA_QUERY) ? scene : withBoxes->view());
    }
    call::FindInRegions::Answers answers;
    for (std::uint32_t box = scene.count; const Aabb& region : regions.boxes) {
        std::vector<colisa_pair> pairs;
        for (Instance& link : chain.links()) {
            const bool isFirst = &link == chain.links().data();
            const std::vector<std::uint32_t> found = shapesIn(region, link, scene);
            if (!link.offers(COLISA_QUERY)) {
                for (std::uint32_t shape = 0; isFirst && shape < scene.count; ++shape) {
                    pairs.push_back({shape, box});
                }
                pairs.resize(link.filter(pairs).size());
            } else if (isFirst) {
                for (const std::uint32_t shape : found) {
                    pairs.push_back({shape, box});
                }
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

/// The last link that gives contacts answers for the chain.
call::FindContacts::Answers answer(const call::FindContacts& /*contacts*/, Pipeline& chain,
                                   const colisa_scene& scene) {
    const std::span<const colisa_pair> pairs = chain.pairs();
    call::FindContacts::Answers contacts;
    for (auto link = chain.links().rbegin(); link != chain.links().rend() && contacts.empty();
         ++link) {
        link->callExtension<colisa_contacts>(
            COLISA_CONTACTS, [&](const colisa_contacts& table, void* self) {
                int status = COLISA_OK;
                contacts.assign(pairs.size(), {{}, {}, -1});
                for (std::size_t index = 0; index < pairs.size() && status == COLISA_OK; ++index) {
                    status = table.contact(self, &scene, pairs[index], &contacts[index]);
                }
                return status;
            });
    }
    return contacts;
}

} // namespace colisa
