#pragma once

#include "common/change_lists.hpp"
#include "runner/protocol/detector_conventions.hpp"

#include <colisa/shapes.hpp>

#include <optional>

namespace colisa {

/// The part of a scene that a detector's conventions let it see, as a scene of its own. A *whole*
/// index counts all the shapes, and a *shown* index counts those that the detector sees.
class ShownScene {
public:
    explicit ShownScene(const DetectorConventions& conventions);

    /// Whether these conventions hide no shape and turn none round, so both indices are the same.
    bool isWhole() const { return m_isWhole; }

    /// Takes a new scene, which must outlive its use here. If `changes` says how it differs from
    /// the last scene, this returns the same for the shown shapes. Otherwise it returns null.
    const ChangeLists* show(const colisa_scene& whole, const ChangeLists* changes = nullptr);

    const DetectorConventions& conventions() const { return m_conventions; }
    const colisa_scene& view() const { return m_view; }

    /// None for a shape that is hidden.
    std::optional<std::uint32_t> shownIndex(std::uint32_t whole) const;

    /// An index that names no shown shape gives one that names no shape at all.
    std::uint32_t wholeIndex(std::uint32_t shown) const;
    colisa_pair wholePair(colisa_pair shown) const {
        return {wholeIndex(shown.a), wholeIndex(shown.b)};
    }

    /// A pair of whole indices as the detector is asked about it: by shown indices, and in the
    /// order of its pairing. None if it is not asked.
    std::optional<colisa_pair> asked(colisa_pair whole) const;

    /// Whether the detector may be given that box in a region query; and whether it then answers
    /// for that shape.
    bool isAccepted(const Aabb& box) const;
    bool isAskedWith(std::uint32_t whole, const Aabb& box) const;

    /// Calls `visit` with every pair of whole indices that the detector is not asked about.
    void forEachUnasked(const std::function<void(colisa_pair)>& visit) const;

private:
    void add(std::uint32_t whole);
    void addRing(std::span<const Vec2> points);
    void addHoles();
    void copyDetails();
    void findShownChanges(const ChangeLists& changes,
                          const std::vector<std::uint32_t>& shownBefore);

    DetectorConventions m_conventions;
    bool m_isWhole;
    const colisa_scene* m_whole = nullptr;
    colisa_scene m_view{};
    std::vector<std::uint32_t> m_wholeIndices; ///< By shown index.
    std::vector<std::uint32_t> m_shownIndices; ///< By whole index.
    std::vector<colisa_shape> m_shapes;
    std::vector<Vec2> m_points;
    std::vector<std::uint32_t> m_pointStarts;
    std::vector<std::uint32_t> m_holeStarts;
    std::vector<std::int64_t> m_ids;
    std::vector<double> m_angles;
    std::vector<std::uint32_t> m_groups;
    std::string m_details;
    ChangeLists m_changes;
};

} // namespace colisa
