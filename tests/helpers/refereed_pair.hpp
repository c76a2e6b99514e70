#pragma once

#include "formats/colisa_format.hpp"
#include "geometry/outline.hpp"
#include "helpers/random_shapes.hpp"
#include "reference/answers.hpp"
#include "scene/flat_scene.hpp"

#include <QString>

namespace colisa::test {

/// Two shapes, as the geometry and the referee each take them.
struct RefereedPair {
    RefereedPair(const Geometry& first, const Geometry& second) : a(first), b(second) {}
    RefereedPair(const RefereedPair&) = delete;
    RefereedPair& operator=(const RefereedPair&) = delete;

    /// For a test's message.
    QByteArray with(std::initializer_list<double> numbers) const {
        QByteArray text = sceneText(sceneOf({a, b})).c_str();
        for (const double number : numbers) {
            text += ' ' + QByteArray::number(number, 'g', 17);
        }
        return text;
    }

    Geometry a, b;
    Outline outlineOfA{viewOf(a)}, outlineOfB{viewOf(b)};
    FlatScene flat{sceneOf({a, b})};
    reference::Referee referee{flat.view(), COLISA_DOUBLE};
};

} // namespace colisa::test
