#pragma once

#include "gui/documents/document.hpp"

#include <QCoreApplication>

namespace colisa {

/// Edits of layers, for Document::apply. A layer is known by its name, as in a shape.
class LayerEdits {
    Q_DECLARE_TR_FUNCTIONS(colisa::LayerEdits)

public:
    explicit LayerEdits(const Document& document) : m_document(document) {}

    bool exists(const std::string& name) const;

    /// "Layer 1", or the next such name that is free.
    std::string unusedName() const;

    Edit add(const std::string& name) const;

    /// Its shapes stay, on no layer.
    Edit remove(const std::string& name) const;

    /// `to` must not exist.
    Edit rename(const std::string& from, const std::string& to) const;

    /// Towards the front if `places` is positive.
    Edit move(const std::string& name, int places) const;

    Edit modify(const QString& text, const std::string& name,
                const std::function<void(Layer&)>& change) const;
    Edit setStatic(const std::string& name, bool isStatic) const;
    Edit setColliding(const std::string& a, const std::string& b, bool colliding) const;

private:
    /// An edit whose scene lists every layer, in the order in which they are drawn now.
    Edit listingAll(const QString& text) const;
    void changeShapes(Edit& edit, const std::string& name,
                      const std::function<void(Shape&)>& change) const;

    const Document& m_document;
};

} // namespace colisa
