#pragma once

#include "detectors/outline_answers.hpp"

#include <vector>

namespace colisa {

/// A bounding-volume detector: it fits a simple volume round each shape once, and keeps a pair when
/// the two volumes overlap. A volume holds its shape, so no collision is lost. It is also larger
/// than its shape, so some pairs are kept that do not collide. It answers rays and the other
/// questions for the volumes too.
template <class Volume, Volume (*Fit)(const ShapeView&),
          void (*Explain)(const Volume&, const Volume&, const Drawing&)>
class VolumeDetector : public OutlineAnswers<VolumeDetector<Volume, Fit, Explain>> {
public:
    void prepare(const Shapes& shapes) {
        m_volumes.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_volumes[index] = Fit(shapes[index]);
        }
    }

    bool keep(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b) const {
        return overlap(m_volumes[a], m_volumes[b]);
    }

    ShapeView standIn(const Shapes& /*shapes*/, std::uint32_t shape) const {
        return m_volumes[shape];
    }

    void draw(const Shapes& /*shapes*/, const Drawing& drawing) const {
        for (const Volume& volume : m_volumes) {
            if (drawing.shows(bounds(volume), 4)) {
                drawing.add(volume, COLISA_VOLUME);
            }
        }
    }

    void explain(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const {
        Explain(m_volumes[a], m_volumes[b], drawing);
    }

private:
    std::vector<Volume> m_volumes;
};

} // namespace colisa
