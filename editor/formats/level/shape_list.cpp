#include "formats/level/shape_list.hpp"

namespace colisa {

void ShapeList::fill(const std::function<void()>& addAll) {
    addAll();
    m_isCounting = false;
    addAll();
    for (Shape& shape : std::exchange(m_marked, {})) {
        m_level.walls.addMarked(shape.layer);
        keep(std::move(shape), false);
    }
}

void ShapeList::fail(const Message& cause) const {
    throw Error(Message::tr("%1: %2").arg(m_level.input.path.toStdString(), cause));
}

void ShapeList::claimCells(std::size_t cells) {
    m_level.input.progress.check();
    m_cells += m_isCounting ? cells : 0;
    if (m_cells > static_cast<std::size_t>(mostCells)) {
        fail(tooManyCells());
    }
}

void ShapeList::count(Cost cost) try {
    ++m_count;
    m_level.budget.spend(1, cost.vertices, cost.textBytes);
} catch (const Error& error) {
    fail(error.message());
}

void ShapeList::keep(Shape shape, bool isMarkedCell) {
    Scene& scene = m_level.loaded.scene;
    m_level.input.progress.count(scene.size(), m_count);
    if (isMarkedCell) {
        m_marked.push_back(std::move(shape));
        return;
    }
    if (const std::optional<Message> problem = problemWith(shape)) {
        fail(Message::tr("%1: %2").arg(inQuotes(shape.name.empty() ? shape.layer : shape.name),
                                       *problem));
    }
    shape.id = static_cast<ShapeId>(scene.size()) + 1;
    scene.add(std::move(shape));
}

void ShapeList::ignoreUnless(const std::vector<std::string>& layers,
                             const std::function<bool(std::size_t, std::size_t)>& collide) {
    constexpr std::size_t mostLayers = 2000;
    if (layers.size() > mostLayers) {
        fail(Message::tr("it needs more than %1 layers, which is the limit").arg(mostLayers));
    }
    for (std::size_t a = 0; a < layers.size(); ++a) {
        for (std::size_t b = a; b < layers.size(); ++b) {
            if (!collide(a, b)) {
                m_level.budget.spend(0, 0, layers[a].size() + layers[b].size());
                m_level.loaded.scene.info.ignore.push_back({layers[a], layers[b]});
            }
        }
    }
}

} // namespace colisa
