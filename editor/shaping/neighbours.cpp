#include "shaping/neighbours.hpp"

#include "shaping/rings.hpp"

namespace colisa {

Neighbours::Neighbours(const Scene& scene, std::vector<Slot> slots, double reach,
                       Progress& progress)
    : m_scene(scene), m_slots(std::move(slots)),
      m_outlines(mapped(m_slots, [&](Slot slot) { return Outline(viewOf(scene[slot].geometry)); })),
      m_index(size(), [this](Number number) {
          return grown(outline(number).bounds(), roundingIn(outline(number).bounds()));
      }) {
    for (Number number = 0; number < size(); ++number) {
        progress.count(number, size());
        m_isBox.push_back(isUprightBox(viewOf(shape(number).geometry)));
        const Aabb& box = outline(number).bounds();
        m_index.forEachIn(grown(box, reach + roundingIn(box)),
                          [this](Number other) { m_near.push_back(other); });
        std::sort(m_near.begin() + static_cast<std::ptrdiff_t>(m_starts.back()), m_near.end());
        m_starts.push_back(m_near.size());
        if (m_near.size() > 2 * mostPairs + size()) {
            throw Error(Message::tr("more than %1 pairs of shapes are near each other, which "
                                    "is the limit")
                            .arg(mostPairs));
        }
    }
}

} // namespace colisa
