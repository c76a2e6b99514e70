#include "geometry/orientation.hpp"

#include <array>

namespace colisa {
namespace {

/// A sum with no rounding error, held as doubles of rising size whose bits do not overlap. This is
/// Shewchuk's expansion. Its last part outweighs all the others, and so gives the sign.
class ExactSum {
public:
    void addProduct(double a, double b) {
        const double product = a * b;
        add(std::fma(a, b, -product)); // exactly what rounding took from the product
        add(product);
    }

    int sign() const {
        if (m_count == 0) {
            return 0;
        }
        return m_parts[m_count - 1] > 0 ? 1 : -1;
    }

private:
    void add(double value) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < m_count; ++i) {
            const double sum = value + m_parts[i];
            const double error = sumError(value, m_parts[i], sum);
            value = sum;
            if (error != 0) {
                m_parts[kept++] = error;
            }
        }
        if (value != 0) {
            m_parts[kept++] = value;
        }
        m_count = kept;
    }

    std::array<double, 12> m_parts{};
    std::size_t m_count = 0;
};

} // namespace

int exactOrientation(Vec2 a, Vec2 b, Vec2 point) {
    if (a == b || a == point || b == point) {
        return 0;
    }
    // Scaling by a power of two is exact, and keeps the products clear of underflow.
    const double largest = std::max({magnitude(a), magnitude(b), magnitude(point)});
    const double scale = largest < 0x1p-400 ? 0x1p800 : 0x1p350;
    const std::array<Vec2, 3> triangle{a * scale, b * scale, point * scale};

    ExactSum twiceArea;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2 from = triangle[i];
        const Vec2 to = triangle[(i + 1) % 3];
        twiceArea.addProduct(from.x, to.y);
        twiceArea.addProduct(-from.y, to.x);
    }
    return twiceArea.sign();
}

} // namespace colisa
