#include "gui/editing/commands/layer_edits.hpp"
#include "paint/layer_colors.hpp"

namespace colisa {
namespace {

std::vector<Layer>::iterator layerNamed(std::vector<Layer>& layers, const std::string& name) {
    const auto found =
        std::ranges::find_if(layers, [&](const Layer& layer) { return layer.name == name; });
    return found != layers.end() ? found : layers.insert(layers.begin(), Layer{name});
}

} // namespace

bool LayerEdits::exists(const std::string& name) const {
    return m_document.live().layers().isInUse(name);
}

std::string LayerEdits::unusedName() const {
    for (int number = 1;; ++number) {
        if (std::string name = tr("Layer %1").arg(number).toStdString(); !exists(name)) {
            return name;
        }
    }
}

Edit LayerEdits::listingAll(const QString& text) const {
    Edit edit{.text = text, .info = m_document.scene().info};
    edit.info->layers = mapped(m_document.live().layers().inOrder(), &LayerTable::Entry::layer);
    return edit;
}

void LayerEdits::changeShapes(Edit& edit, const std::string& name,
                              const std::function<void(Shape&)>& change) const {
    m_document.scene().forEach([&](Slot slot, const Shape& shape) {
        if (shape.layer == name) {
            edit.shapes.push_back({slot, shape});
            change(edit.shapes.back().shape);
        }
    });
}

Edit LayerEdits::add(const std::string& name) const {
    Edit edit{.text = tr("Add Layer"), .info = m_document.scene().info};
    edit.info->layers.push_back({name});
    return edit;
}

Edit LayerEdits::remove(const std::string& name) const {
    Edit edit{.text = tr("Delete Layer"), .info = m_document.scene().info};
    std::erase_if(edit.info->layers, [&](const Layer& layer) { return layer.name == name; });
    std::erase_if(edit.info->ignore,
                  [&](const auto& pair) { return pair[0] == name || pair[1] == name; });
    changeShapes(edit, name, [](Shape& shape) { shape.layer.clear(); });
    return edit;
}

Edit LayerEdits::rename(const std::string& from, const std::string& to) const {
    const LayerTable::Entry* entry = m_document.live().layers().find(from);
    Edit edit = modify(tr("Rename Layer"), from, [&](Layer& layer) {
        layer.name = to;
        layer.color = entry ? storedColorOf(*entry) : "";
    });
    for (auto& pair : edit.info->ignore) {
        std::ranges::replace(pair, from, to);
    }
    changeShapes(edit, from, [&](Shape& shape) { shape.layer = to; });
    return edit;
}

Edit LayerEdits::move(const std::string& name, int places) const {
    Edit edit = listingAll(tr("Reorder Layers"));
    std::vector<Layer>& layers = edit.info->layers;
    const auto from = layerNamed(layers, name);
    const std::ptrdiff_t to = from - layers.begin() + places;
    if (to < 0 || to >= std::ssize(layers)) {
        return {};
    }
    std::iter_swap(from, layers.begin() + to);
    return edit;
}

Edit LayerEdits::modify(const QString& text, const std::string& name,
                        const std::function<void(Layer&)>& change) const {
    Edit edit = listingAll(text);
    change(*layerNamed(edit.info->layers, name));
    return edit;
}

Edit LayerEdits::setStatic(const std::string& name, bool isStatic) const {
    Edit edit{isStatic ? tr("Make Layer Static") : tr("Make Layer Movable")};
    changeShapes(edit, name, [&](Shape& shape) { shape.isStatic = isStatic; });
    const LayerTable::Entry* entry = m_document.live().layers().find(name);
    if (edit.shapes.empty() || entry->layer.drawsStatic) {
        edit.info = modify({}, name, [&](Layer& layer) { layer.drawsStatic = isStatic; }).info;
    }
    return edit;
}

Edit LayerEdits::setColliding(const std::string& a, const std::string& b, bool colliding) const {
    Edit edit{.text = tr("Change Which Layers Collide"), .info = m_document.scene().info};
    if (colliding) {
        std::erase_if(edit.info->ignore, [&](const auto& pair) {
            return pair == std::array{a, b} || pair == std::array{b, a};
        });
    } else if (!m_document.live().pairRule().ignores(a, b)) {
        edit.info->ignore.push_back({a, b});
    }
    return edit;
}

} // namespace colisa
