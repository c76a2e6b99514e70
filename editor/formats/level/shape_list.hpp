#pragma once

#include "formats/level/level.hpp"

namespace colisa {

/// Numbers the shapes of a level that has no ids of its own, in the order in which they are added.
/// Boxes for cells that the game marks as solid come after all others.
class ShapeList {
public:
    explicit ShapeList(Level& level) : m_level(level) {}

    /// Calls `addAll` twice: to count what it would make, so that a level past a limit is refused
    /// quickly, and then to make it.
    void fill(const std::function<void()>& addAll);
    bool isCounting() const { return m_isCounting; }

    /// Throws Error past the limit for cells.
    void claimCells(std::size_t cells);

    struct Cost {
        std::size_t vertices = 0;
        std::size_t textBytes = 0;
    };

    /// `make` gives the shape, with no id. Throws Error if that is not valid, or past a limit.
    template <class Make>
    void add(Cost cost, const Make& make, bool isMarkedCell = false) {
        if (m_isCounting) {
            count(cost);
        } else {
            keep(make(), isMarkedCell);
        }
    }

    /// Makes two layers ignore each other wherever `collide` returns false for their indices in
    /// `layers`. Throws Error if there are so many layers that the table would be huge.
    void ignoreUnless(const std::vector<std::string>& layers,
                      const std::function<bool(std::size_t, std::size_t)>& collide);

    /// Throws Error, with the level's file.
    [[noreturn]] void fail(const Message& cause) const;

private:
    void count(Cost cost);
    void keep(Shape shape, bool isMarkedCell);

    Level& m_level;
    bool m_isCounting = true;
    std::size_t m_cells = 0;
    std::size_t m_count = 0;
    std::vector<Shape> m_marked;
};

} // namespace colisa
