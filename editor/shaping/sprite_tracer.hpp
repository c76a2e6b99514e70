#pragma once

#include "shaping/trace.hpp"

#include <QImage>

namespace colisa {

/// From pixels to outlines. It reads each image once, and traces each sprite once however often it
/// is placed.
class SpriteTracer {
public:
    struct Traced {
        std::vector<TracedFrame> frames; ///< In the sprite's pixels.
        Affine fromPixels;
    };

    SpriteTracer(const Art& art, const TraceOptions& options, std::vector<Message>& notes,
                 Progress& progress)
        : m_art(art), m_options(options), m_notes(notes), m_progress(progress) {}

    /// Throws Error if its image cannot be read, or is past a limit.
    const Traced& traced(std::uint32_t number);

    bool hasMetClearPixels() const { return m_hasMetClearPixels; }

private:
    const QImage& alphaOf(std::uint32_t number);
    std::vector<TracedFrame> framesIn(const QImage& alpha, const QRect& part);

    const Art& m_art;
    const TraceOptions& m_options;
    std::vector<Message>& m_notes;
    Progress& m_progress;
    std::map<std::uint32_t, QImage> m_alphas;
    std::map<std::uint32_t, Traced> m_traced;
    bool m_hasMetClearPixels = false;
};

} // namespace colisa
